package algebra

import (
	"math"
	"slices"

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
	left   int // of the budget
	// gaveUpAt is the first line whose reason took too much computing, or 0.
	gaveUpAt int
}

// The work that reasons may take, in the units of package rule.
const (
	reasoningBudget = 1_500_000
	stepBudget      = 150_000
)

func newReasoner(c *checker) *reasoner {
	r := &reasoner{checker: c, prover: rule.NewProver(c.Scope), left: reasoningBudget}
	r.prover.Allowed = c.setting.Rules()
	for _, s := range shape.With(shape.Defined, c.Symbols[1:]) {
		if s.IsSet || s.IsAssumed {
			r.facts = append(r.facts, fact{Equation: equation(s.Name, s.Formula), isDefinition: true})
		}
	}
	for _, l := range c.links {
		r.take(l)
	}
	return r
}

// take finds the reason for a link, and learns what it says.
func (r *reasoner) take(l link) {
	before := r.chainUpTo(l).footing
	switch {
	case l.Verdict == Wrong:
		slip := footing{slip: l.line, slips: 1}
		if !l.hasRepair() && !slices.ContainsFunc(r.facts, func(f fact) bool { return f.isFirm() && !f.isDefinition }) {
			slip.slips = 2 // it is near nothing that is right, and so more than a slip
		}
		r.learn(l, slip, slip.and(before))
		return
	case l.isGiven:
		r.show(l, &step{isGiven: true}, footing{})
		r.learn(l, footing{}, before)
		return
	}

	// The last side may come from the one before it, or better from an earlier one.
	shown := r.find(l, equation(l.left, l.right))
	own := shown.footingAt(l)
	whole := own.and(before)
	if l.first != l.left && !whole.isFirm() {
		other := r.find(l, equation(l.first, l.right))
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

// A step is how an equation comes from some facts.
type step struct {
	rule.Reason
	footing
	from        []fact
	gathers     bool // what might be multiplying out goes the other way
	hasProducts bool // of matrices, so that its sums may have turned into those
	isPutIn     bool
	isGiven     bool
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
	r.prover.EstimatesAreApart, to.IsLocal = l.isMixed, l.isLocal
	leastFlaws := 0
	if l.Verdict == Follows {
		leastFlaws = 1
	}
	tried := -1
	for _, mostFlaws := range []int{leastFlaws, math.MaxInt} {
		usable := r.usableBy(l, mostFlaws)
		if len(usable) == tried {
			break
		}
		tried = len(usable)
		allowed := min(r.left, stepBudget)
		r.prover.Budget = allowed
		s := (&stepSearch{reasoner: r, link: l, to: to, facts: usable}).run()
		r.left -= allowed - max(r.prover.Budget, 0)
		if s != nil {
			return s
		}
		if r.prover.Budget < 0 && r.gaveUpAt == 0 {
			r.gaveUpAt = l.line
		}
	}
	return nil
}

// isSetToZero reports whether an equation says no more than that a derivative is 0.
func isSetToZero(e rule.Equation) bool {
	return e.Left.Op == syntax.Derivative && isZero(e.Right) || e.Right.Op == syntax.Derivative && isZero(e.Left)
}
