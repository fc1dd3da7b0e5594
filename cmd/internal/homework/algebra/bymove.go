package algebra

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// These are the steps that do the same to both sides of an equation.

// How many of the latest facts a move may start from, besides definitions.
const (
	mostEquations  = 12 // that hold only at a minimum, under an assumption or after a slip
	mostIdentities = 4
)

// equations returns the starts for a move on both sides.
func (s *stepSearch) equations() []start {
	var starts, unworked []start
	var equations, identities int
	for _, f := range s.facts {
		if s.link.isLocal && !s.mayLeadToMinimum(f) {
			continue
		}
		var isRecent bool
		if f.IsLocal || f.isAssumed || f.slip > 0 {
			equations++
			isRecent = equations <= mostEquations
		} else {
			identities++
			isRecent = identities <= mostIdentities
		}
		switch {
		case !isRecent && !f.isDefinition:
		case f.IsLocal && isSetToZero(f.Equation):
			f.isUnworked = true
			unworked = append(unworked, startAt(f))
		default:
			starts = append(starts, startAt(f))
		}
	}
	// Where no line says ∇J = 0, to differentiate and to set that to 0 is one step. To move terms
	// as well is more.
	if s.link.isLocal && hasZeroSide(s.to) {
		for _, f := range s.unworkedGradients(s.link) {
			unworked = append(unworked, startAt(f))
		}
	}
	if s.givesAnswerAway() {
		return starts
	}
	return append(starts, unworked...)
}

// givesAnswerAway reports whether the equation is w = c or w − c = 0, whichever way round. To go
// there straight from ∇J = 0 would show nothing.
func (s *stepSearch) givesAnswerAway() bool {
	if rule.PlacesOfUnknowns(s.Scope, bothSides(s.to)) != 1 {
		return false
	}
	terms := []*syntax.Node{s.to.Left, s.to.Right}
	for _, side := range []*syntax.Node{s.to.Left, s.to.Right} {
		if side.Op == syntax.Add {
			terms = append(terms, side.Parts...)
		}
	}
	return slices.ContainsFunc(terms, func(term *syntax.Node) bool {
		if term.Op == syntax.Negate {
			term = term.Parts[0]
		}
		return s.isUnknown(term)
	})
}

// mayLeadToMinimum reports whether a move could make an equation for the best w of a fact.
func (s *stepSearch) mayLeadToMinimum(f fact) bool {
	isItsObjective := func(m *minimum) bool { return m.Objective.SameAs(f.Left) }
	switch {
	case f.Left.Op == syntax.Derivative && !isZero(f.Right): // it comes again as that gradient set to 0
		return false
	case f.IsLocal:
		return true
	case slices.ContainsFunc(s.link.minima, isItsObjective):
		return false
	}
	return f.isAssumed || f.isDefinition && len(s.Unknowns(f.Right)) > 0
}

// workedEquations returns the starts that hold only at a minimum, and have no gradient left to work out.
func (s *stepSearch) workedEquations() []start {
	return slices.DeleteFunc(s.equations(), func(st start) bool { return !st.IsLocal || st.from[0].isUnworked })
}

func (s *stepSearch) tryMoves() {
	for _, st := range s.equations() {
		s.follow(st)
	}
}

func (s *stepSearch) follow(st start) {
	room := s.room(st)
	if s.best != nil || room < 0 {
		return
	}
	if st.IsImplied && s.givesAnswerAway() { // it is set to 0 and solved, which leaves room for little else
		room = min(room, 1)
	}
	reason, exists := s.prover.Follow(st.Equation, s.to, room)
	solvesAtOnce := st.from[0].isUnworked && reason.Move == rule.Multiplied
	if exists && !solvesAtOnce {
		s.keep(st, reason, bothSides(st.Equation), bothSides(s.to))
	}
}

// tryCombining adds a multiple of one equation to another.
func (s *stepSearch) tryCombining() {
	starts := s.workedEquations()
	for i, first := range starts {
		for _, second := range starts[i+1:] {
			areOfOneLink := first.from[0].line == second.from[0].line && first.Right == second.Right
			solvesAtOnce := first.IsImplied && second.IsImplied && s.givesAnswerAway()
			if s.best != nil || areOfOneLink || solvesAtOnce {
				continue
			}
			both := first.using(second.from[0], 0)
			reason, exists := s.prover.Combine(first.Equation, second.Equation, s.to, s.room(both))
			if exists {
				s.keep(both, reason, s.to.Left, s.to.Left)
			}
		}
	}
}

// tryStacking looks for an equation above for each row of one such as [2, 1; 1, 2][u; v] = [5; 4].
func (s *stepSearch) tryStacking() {
	rows := rowsOf(s.to)
	if s.best != nil || rows == nil {
		return
	}
	var all start
	starts := s.workedEquations()
	for _, row := range rows {
		i := slices.IndexFunc(starts, func(st start) bool {
			_, exists := s.prover.Follow(st.Equation, row, rule.MostInStep)
			return exists
		})
		if i < 0 {
			return
		}
		all = all.using(starts[i].from[0], 0)
	}
	s.keep(all, rule.Reason{Move: rule.Stacked}, s.to.Left, s.to.Left)
}

// tryPicking takes one row of an equation such as [u; v] = [2; 1].
func (s *stepSearch) tryPicking() {
	for _, st := range s.workedEquations() {
		for _, row := range rowsOf(st.Equation) {
			if s.best != nil {
				return
			}
			reason, exists := s.prover.Follow(row, s.to, s.room(st))
			if exists && reason.Move == rule.NoMove {
				s.keep(st, rule.Reason{Move: rule.Picked}, s.to.Left, s.to.Left)
			}
		}
	}
}

// rowsOf parts an equation whose right side is a column in brackets. It returns nil for any other.
func rowsOf(e rule.Equation) []rule.Equation {
	if e.Right.Op != syntax.Blocks || len(e.Right.Parts) < 2 || len(e.Right.Parts[0].Parts) > 1 {
		return nil
	}
	var rows []rule.Equation
	for i := range e.Right.Parts {
		rows = append(rows, e.Entry(syntax.NewNumber(float64(i+1))))
	}
	return rows
}
