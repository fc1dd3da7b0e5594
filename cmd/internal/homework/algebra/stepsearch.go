package algebra

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A stepSearch looks for one step from some facts to an equation.
type stepSearch struct {
	*reasoner
	link  link
	to    rule.Equation
	facts []fact // the latest first
	best  *step
}

// run tries the likelier kinds of step first. It returns nil if there is none.
func (s *stepSearch) run() *step {
	if s.link.isLocal && isSetToZero(s.to) {
		return &step{from: []fact{{Equation: rule.Equation{IsImplied: true}}}}
	}
	s.tryPlainly()
	if s.best == nil {
		s.tryUnwrittenFacts()
	}
	if s.best == nil || !s.link.isLocal { // an earlier line may make for a simpler reason
		s.tryPuttingIn()
	}
	if !s.link.isLocal {
		s.tryMoves()
	}
	s.tryCombining()
	s.tryMovesWithPuttingIn()
	s.tryStacking()
	s.tryPicking()
	return s.best
}

func (s *stepSearch) tryPlainly() {
	s.tryRewriting()
	if s.link.isLocal {
		s.tryMoves()
	}
}

func (s *stepSearch) tryUnwrittenFacts() {
	unwritten := s.specialCases(s.facts, s.to.Left)
	if !hasZeroSide(s.to) { // that is a gradient, and no formula for the minimum
		unwritten = append(unwritten, s.knownMinima(s.facts)...)
	}
	if s.link.isLocal {
		unwritten = append(unwritten, s.completedSquares(s.facts, s.link)...)
	}
	if unwritten != nil {
		s.facts = append(unwritten, s.facts...)
		s.tryPlainly()
	}
	// To put the formula for the minimum into another, a line must state it first.
	isKnownMinimum := func(f fact) bool { return f.by.Has(rule.KnownMinimum) }
	s.facts = slices.DeleteFunc(slices.Clone(s.facts), isKnownMinimum)
}

// A start is an equation that is known, with the facts that make it so.
type start struct {
	rule.Equation
	from    []fact
	by      rule.Set // the rules that it took to get this far
	isPutIn bool     // one of the facts was put in, though that may not count
}

// startAt returns the start that is one fact.
func startAt(f fact) start { return start{Equation: f.Equation}.using(f, 0) }

// using returns the start with one more fact among those that it rests on.
func (st start) using(f fact, by rule.Set) start {
	st.from = append(slices.Clip(st.from), f)
	st.by |= by | f.by
	if f.isDefinition {
		st.by |= rule.Definition
	}
	return st
}

// room says how many more rules a step from a start may use, if it is to be the best so far. To
// put in an earlier line takes no room, as the work for that has been shown.
func (s *stepSearch) room(st start) int {
	if !s.prover.Allowed.Has(rule.PuttingIn) && st.by.Has(rule.PuttingIn) {
		return -1
	}
	if s.best != nil {
		return s.best.Rules.Count() - 1 - st.by.Count()
	}
	return rule.MostInStep - (st.by &^ rule.PuttingIn).Count()
}

// keep takes a step as the best so far. The formulas are what it changes, before and after.
func (s *stepSearch) keep(st start, reason rule.Reason, before, after *syntax.Node) {
	reason.Rules |= st.by
	if reason.Rules.Has(rule.KnownMinimum) && reason.Rules.Has(rule.Blocks) {
		return // the formula serves for blocks only once the objective has been written with them
	}
	s.best = &step{Reason: reason, from: st.from, isPutIn: st.isPutIn, before: before, after: after}
	for _, f := range st.from {
		s.best.footing = s.best.and(f.footing)
	}
}

func hasZeroSide(e rule.Equation) bool { return isZero(e.Left) || isZero(e.Right) }

func bothSides(e rule.Equation) *syntax.Node { return syntax.New(syntax.List, e.Left, e.Right) }

// isSetToZero reports whether an equation says no more than that a derivative is 0.
func isSetToZero(e rule.Equation) bool {
	return e.Left.Op == syntax.Derivative && isZero(e.Right) || e.Right.Op == syntax.Derivative && isZero(e.Left)
}
