package algebra

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// These are the steps that put an earlier line into a formula, or into an equation.

func (s *stepSearch) tryPuttingIn() {
	for _, st := range s.pairs() {
		hasSimpleReason := s.best != nil && s.best.Rules.Count() <= 1
		if hasSimpleReason {
			return
		}
		for _, changed := range s.withFactsPutIn(st) {
			s.rewrite(changed)
			s.tryValues(changed)
		}
	}
}

// tryValues goes on to put in the value of an unknown: u + v, then 2u, then twice the value of u.
func (s *stepSearch) tryValues(st start) {
	if s.best != nil || !s.link.isLocal {
		return
	}
	for _, f := range s.facts {
		if !f.IsLocal || !s.isSolved(f.Equation) {
			continue
		}
		changed := s.putIn(st, f)
		if changed.Left != st.Left && changed.Right == st.Right {
			s.rewrite(changed)
		}
	}
}

// isSolved reports whether an equation gives the value of an unknown.
func (c *checker) isSolved(e rule.Equation) bool {
	return c.isUnknown(e.Left) && len(c.Unknowns(c.asUnknowns(e.Right))) == 0
}

// isUnknown reports whether a formula is the name of an unknown, or of its estimate.
func (c *checker) isUnknown(formula *syntax.Node) bool {
	name := c.Of(c.asUnknowns(formula))
	return name != nil && name.Is(shape.Unknown)
}

// mostToPutInto is how many of the latest equations may have a line put in before a move.
const mostToPutInto = 8

func (s *stepSearch) tryMovesWithPuttingIn() {
	for i, st := range s.equations() {
		origin := st.from[0]
		isOld := i >= mostToPutInto && !origin.isUnworked
		isEarlierIdentity := i > 0 && !st.IsLocal && !origin.isDefinition
		if s.best != nil || isOld || isEarlierIdentity {
			continue
		}
		for _, changed := range s.withFactsPutIn(st) {
			changed.IsRaw = changed.IsRaw || origin.isDefinition // nobody has seen this equation yet
			s.follow(changed)
		}
	}
}

// withFactsPutIn returns the starts that come of putting one fact into a start, either way round,
// and last the one that comes of putting in all that fit.
func (s *stepSearch) withFactsPutIn(st start) []start {
	var starts []start
	withAll := st
	for _, f := range s.facts {
		sharesSide := func(used fact) bool { return used.Right == f.Right || used.Left == f.Right }
		if f.isDefinition || slices.ContainsFunc(st.from, sharesSide) {
			continue
		}
		if f.IsImplied { // 0 may stand for a gradient, but no gradient for 0
			changed := s.putIn(st, f)
			if changed.Equation != st.Equation && !s.givesAnswerAway() {
				starts = append(starts, changed)
			}
			continue
		}
		for _, oneWay := range []fact{f, f.reversed()} {
			changed := s.putIn(st, oneWay)
			if changed.Equation == st.Equation {
				continue
			}
			starts = append(starts, changed)
			if changed.Left != st.Left && changed.Right != st.Right { // it may be meant for the left side alone
				changed.Right = st.Right
				starts = append(starts, changed)
			}
		}
		withAll = s.putIn(withAll, f)
	}
	if len(withAll.from) > len(st.from)+1 {
		starts = append(starts, withAll)
	}
	return starts
}

// putIn puts a fact into both sides of a start. Another formula for a defined name counts as little
// as its definition.
func (s *stepSearch) putIn(st start, f fact) start {
	by := rule.PuttingIn
	name := s.Of(f.Left)
	if name != nil && name.Formula != nil {
		by = 0
		f.IsLocal = f.IsLocal && !s.link.isLocal // J with the best b may be differentiated by w
	}
	changed := st.using(f, by)
	changed.isPutIn = true
	changed.Left = s.prover.PutIn(st.Left, f.Equation)
	changed.Right = s.prover.PutIn(st.Right, f.Equation)
	if changed.Equation == st.Equation {
		return st
	}
	return changed
}
