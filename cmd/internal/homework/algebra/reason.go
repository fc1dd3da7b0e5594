package algebra

import (
	"math"
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/eval"
	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A reasoner goes through the links of a checked working, and finds how each comes from the facts
// above it.
type reasoner struct {
	*checker
	prover *rule.Prover
	facts  []fact
	leaps  []leap
	budget int // what is left of it
	// gaveUpAt is the first line whose reason took too much computing, or 0.
	gaveUpAt int
}

// The work that reasons may take, in the units of package rule.
const (
	reasoningBudget = 1_500_000
	stepBudget      = 150_000
)

// A leap names an equation that no step leads to, in a way that lasts from one check to the next.
type leap struct {
	line        int
	left, right string
}

// reasonAbout gives each line of a judged working its reason, and then each goal its mark. If the
// working's start has been checked before, its leaps need not be searched again.
func reasonAbout(c *checker, knownLeaps []leap) *reasoner {
	r := &reasoner{checker: c, prover: rule.NewProver(c.Scope), budget: reasoningBudget}
	r.leaps = slices.Clip(knownLeaps)
	r.prover.Allowed = c.setting.Rules()
	for _, s := range shape.With(shape.Defined, c.Symbols[1:]) {
		if s.IsSet || s.IsAssumed {
			r.facts = append(r.facts, fact{Equation: equation(s.Name, s.Formula), isDefinition: true})
		}
	}
	for _, l := range c.links {
		r.take(l)
	}
	for _, g := range r.goals {
		r.mark(g)
	}
	return r
}

// take finds the reason for a link, and learns what it says.
func (r *reasoner) take(l link) {
	before := r.chainUpTo(l).footing
	switch {
	case l.Verdict == Wrong:
		slip := footing{slip: l.line, slips: oneSlip}
		isRightWork := func(f fact) bool { return f.isFirm() && !f.isDefinition }
		if !l.isNearMiss() && !slices.ContainsFunc(r.facts, isRightWork) {
			slip.slips = severalSlips // it is near nothing that is right, and so more than a slip
		}
		r.learn(l, slip, slip.and(before))
		return
	case l.isGiven:
		r.show(l, &step{isGiven: true}, footing{})
		r.learn(l, footing{}, before)
		return
	}

	// The last side may come from the one before it, or better from an earlier one.
	shown := r.stepFrom(l.left, l)
	own := shown.footingAt(l)
	whole := own.and(before)
	if l.first != l.left && !whole.isFirm() {
		other := r.stepFrom(l.first, l)
		if other != nil && (shown == nil || other.flaws() < whole.flaws()) {
			shown, whole = other, other.footing
		}
	}
	if l.Verdict == Follows && whole.slip == 0 {
		whole.leap = l.line
	}
	l.isRaw = shown != nil && shown.setsToZero() && shown.Move == rule.NoMove
	r.show(l, shown, whole)
	r.learn(l, own, whole)
}

// stepFrom returns the step from an earlier side of a link's chain to its last, or nil.
func (r *reasoner) stepFrom(side *syntax.Node, l link) *step {
	sought := leap{l.line, side.String(), l.right.String()}
	if slices.Contains(r.leaps, sought) {
		return nil
	}
	found := r.find(l, equation(side, l.right))
	if found == nil {
		r.leaps = append(r.leaps, sought)
	}
	return found
}

// A step is how an equation comes from some facts.
type step struct {
	rule.Reason
	footing
	from          []fact
	before, after *syntax.Node // what the rules have changed
	isPutIn       bool
	isGiven       bool
}

// setsToZero reports whether the step starts from a gradient set to 0.
func (s *step) setsToZero() bool {
	return slices.ContainsFunc(s.from, func(f fact) bool { return f.IsImplied })
}

// footingAt returns the footing of a link that is reached by the step, or by none.
func (s *step) footingAt(l link) footing {
	if s == nil {
		return footing{leap: l.line}
	}
	return s.footing
}

// find returns the step to an equation that has the firmest footing, or nil if it is a leap.
func (r *reasoner) find(l link, to rule.Equation) *step {
	r.prover.EstimatesAreApart = l.isMixed
	to.IsLocal = l.isLocal
	leastFlaws := noFlaw
	if l.Verdict == Follows {
		leastFlaws = oneSlip
	}
	tried := -1 // how many facts the last search had
	for _, mostFlaws := range []int{leastFlaws, math.MaxInt} {
		usable := r.usableBy(l, mostFlaws)
		if len(usable) == tried {
			break
		}
		tried = len(usable)
		search := stepSearch{reasoner: r, link: l, to: to, facts: usable}
		allowed := min(r.budget, stepBudget)
		r.prover.Budget = allowed
		found := search.run()
		r.budget -= allowed - max(r.prover.Budget, 0)
		if found != nil {
			return found
		}
		if r.prover.Budget < 0 && r.gaveUpAt == 0 {
			r.gaveUpAt = l.line
		}
	}
	return nil
}

// agreeQuietly compares two formulas once the verdicts are in, at the cost of the explanations.
func (r *reasoner) agreeQuietly(left, right *syntax.Node, conditions ...*eval.Condition) (agree bool) {
	r.spend(&r.explaining, repairBudget, func() { agree = r.agree(left, right, conditions...) })
	return agree
}
