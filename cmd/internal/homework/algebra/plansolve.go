package algebra

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// solveFor goes on from the last equation that can be solved for an unknown, or else from the gradient.
func (p *planner) solveFor(unknown *shape.Symbol) {
	if p.main == nil {
		return
	}
	manner := p.manner(solving, p.main.Objective)
	var other *fact // one whose solution has other unknowns
	for _, f := range slices.Backward(p.facts) {
		if !f.isFirm() || !f.IsLocal || f.isAssumed || bothSides(f.Equation).Has(syntax.Derivative) {
			continue
		}
		solution := p.prover.Solve(f.Equation, unknown, manner)
		if solution != nil && p.isSolved(solution.Solved) {
			p.solve(f, unknown, solution)
			return
		}
		if solution != nil && other == nil {
			other = &f
		}
	}
	if other == nil {
		derivative := syntax.New(syntax.Derivative, p.main.Objective, unknown.Name)
		isWorkedOut := func(formula *syntax.Node) bool { return !formula.Has(syntax.Derivative) }
		gradient := p.workOut(derivative, isWorkedOut)
		if gradient == nil {
			return
		}
		other = &fact{Equation: impliedZero(gradient)}
	}
	solution := p.prover.Solve(other.Equation, unknown, manner)
	if solution != nil {
		p.solve(*other, unknown, solution)
	}
}

// solve writes those lines of a solution that the equation has not passed.
func (p *planner) solve(from fact, unknown *shape.Symbol, s *rule.Solution) {
	w := p.quote(unknown.Name)
	left, right := rule.PlacesOfUnknowns(p.Scope, from.Left), rule.PlacesOfUnknowns(p.Scope, from.Right)
	isSorted := (left == 0 || right == 0) && !hasZeroSide(from.Equation)
	isOnce := left+right == 1

	sort := "Bring the terms with " + w + " to one side, and the others to the other."
	why := rule.Isolated.Wording().Statement
	if from.IsImplied {
		sort, why = p.settingToZero().Advice+" "+sort, p.settingToZero().Statement+" "+why
	}
	terms := rule.PlacesOfUnknowns(p.Scope, s.Sorted.Left)
	switch {
	case !isSorted && isOnce:
		p.add(sort, why, s.Gathered)
	case !isSorted:
		p.add(sort, why, s.Sorted)
	}
	if !isOnce && (terms > 1 || isSorted) {
		why = "Aw + Bw = (A + B)w. Beside a matrix, a number needs an I: αw is αIw."
		if unknown.IsNumber() {
			why = "aw + bw = (a + b)w."
		}
		p.add(w+" is in several terms: take it out.", why, s.Gathered)
	}
	if unknown.IsNumber() || s.Solved.Right.Op == syntax.Quotient || s.Solved == s.Sorted {
		p.add("Divide both sides by the factor of "+w+".", "If aw = c and a is not 0, then w = c/a.", s.Solved)
	} else {
		p.add("Undo the matrix in front of "+w+".", "If Aw = c and A has an inverse, then w = A⁻¹c.", s.Solved)
	}
	if !p.hasData(s.Solved.Right) {
		p.calculate(unknown.Name, s.Solved.Right)
	}
}
