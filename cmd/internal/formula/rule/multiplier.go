package rule

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A multiplier is what both sides of an equation may have been multiplied by: from the left, from
// the right, or both. Either may be nil.
type multiplier struct{ left, right *syntax.Node }

func (p *Prover) multiplyBothSides(from, to Equation, most int) (reason Reason, exists bool) {
	for _, m := range multipliersBetween(from, to) {
		step := func(n *normalizer) outcome { return n.isMultiple(from, to, m) }
		rules, exists := p.fewest(step, most, from.Left, from.Right, to.Left, to.Right)
		if exists && m.left != nil {
			return Reason{rules, Multiplied, m.left}, true
		}
		if exists {
			return Reason{rules, Multiplied, m.right}, true
		}
	}
	return Reason{}, false
}

// isMultiple tries a multiplier. To move terms as well may be a second move.
func (n *normalizer) isMultiple(from, to Equation, m multiplier) outcome {
	next := n.sidesOf(to)
	old, _ := n.facing(n.sidesOf(from), next)
	if !n.fits(m, old) {
		return fails
	}
	times := func(f form) form {
		if m.left != nil {
			f = n.multiply(n.of(m.left), f)
		}
		if m.right != nil {
			f = n.multiply(f, n.of(m.right))
		}
		return f
	}
	product := sides{times(old.left), times(old.right)}
	result, factor := n.compareGaps(n.gap(product), n.gap(next), to)
	if result == holds && n.moveBetween(product, next, factor).shiftsTerms() && !n.mayShiftToo(from, m) {
		return fails
	}
	return result
}

// mayShiftToo reports whether so little is left of moving the terms that it is no move of its own.
// That is so once an equation has been worked on. Until then, the less has been done since the
// gradient, the simpler it must be.
func (n *normalizer) mayShiftToo(from Equation, m multiplier) bool {
	isOnce := PlacesOfUnknowns(n.scope, from.Left)+PlacesOfUnknowns(n.scope, from.Right) == 1
	isByNumber := m.right == nil && n.of(m.left).isNumber()
	switch {
	case from.IsImplied:
		return isOnce && isByNumber
	case from.IsRaw:
		return isOnce || isByNumber
	}
	return true
}

// PlacesOfUnknowns counts the names in a formula that are an unknown, or its estimate, or hide one.
func PlacesOfUnknowns(scope *shape.Scope, formula *syntax.Node) (count int) {
	isUnknown := func(s *shape.Symbol) bool { return s.Role == shape.Estimate || s.Is(shape.Unknown) }
	formula.Walk(func(n *syntax.Node) {
		if n.Op == syntax.Name && slices.ContainsFunc(scope.In(n), isUnknown) {
			count++
		}
	})
	return count
}

// fits reports whether the sides of an equation can be multiplied so.
func (n *normalizer) fits(m multiplier, s sides) bool {
	if m.left != nil && m.left.IsPower(-1) && !n.isInvertible(n.of(m.left.Parts[0])) {
		return false
	}
	side := s.left
	if side.isZero() {
		side = s.right
	}
	canMultiply := func(a, b form) bool {
		mayFit := a.cols == unsized && b.rows != shape.One || b.rows == unsized && a.cols != shape.One
		return a.isNumber() || b.isNumber() || a.cols == b.rows || mayFit
	}
	fitsLeft := m.left == nil || canMultiply(n.of(m.left), side)
	return fitsLeft && (m.right == nil || !n.of(m.right).isNumber() && canMultiply(side, n.of(m.right)))
}

// isInvertible reports whether both sides may be divided by a form. A number that has an unknown may be 0.
func (n *normalizer) isInvertible(f form) bool {
	mayBeZero := f.isZero() || f.isNumber() && len(f.terms) == 1 && n.hasUnknown(f.terms[0].key)
	return f.rows == f.cols && !mayBeZero
}

const mostMultipliers = 24

// multipliersBetween guesses from the look of two equations: an inverse has come or gone, or a side
// has gained factors at one end, or lost its first.
func multipliersBetween(from, to Equation) []multiplier {
	var inverses []*syntax.Node
	for _, inverted := range invertedIn(to) {
		inverses = append(inverses, syntax.NewPower(inverted, -1))
	}
	inverses = append(inverses, invertedIn(from)...)

	var multipliers []multiplier
	for _, one := range inverses {
		multipliers = append(multipliers, multiplier{left: one}, multiplier{right: one})
	}
	for _, side := range []*syntax.Node{to.Left, to.Right} {
		factors := side.Factors()
		for i := 1; i < len(factors); i++ {
			multipliers = append(multipliers,
				multiplier{left: syntax.NewProduct(factors[:i]...)},
				multiplier{right: syntax.NewProduct(factors[len(factors)-i:]...)})
		}
	}
	for _, side := range []*syntax.Node{from.Left, from.Right} {
		factors := side.Factors()
		if len(factors) > 1 && factors[0].Op != syntax.Number {
			multipliers = append(multipliers, multiplier{left: syntax.NewPower(factors[0], -1)})
		}
	}
	for _, one := range inverses {
		for _, other := range inverses {
			if one != other {
				multipliers = append(multipliers, multiplier{one, other})
			}
		}
	}
	return multipliers[:min(len(multipliers), mostMultipliers)]
}

// invertedIn lists what an equation inverts or divides by, other than numerals.
func invertedIn(e Equation) []*syntax.Node {
	var inverted []*syntax.Node
	syntax.New(syntax.List, e.Left, e.Right).Walk(func(n *syntax.Node) {
		var operand *syntax.Node
		switch {
		case n.IsPower(-1), n.IsCall("pinv"):
			operand = n.Parts[0]
		case n.Op == syntax.Power && n.Parts[1].Op == syntax.Negate:
			operand = n.Parts[0]
		case n.Op == syntax.Quotient:
			operand = n.Parts[1]
		}
		if operand != nil && operand.Op != syntax.Number && !slices.ContainsFunc(inverted, operand.SameAs) {
			inverted = append(inverted, operand)
		}
	})
	return inverted
}
