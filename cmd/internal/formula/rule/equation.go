package rule

import (
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// An Equation says that two formulas are equal.
type Equation struct {
	Left, Right *syntax.Node
	// IsLocal is for one that holds only at some values of the unknowns, so that it cannot be differentiated.
	IsLocal bool
	// IsImplied is for a gradient set to 0 that nobody has written. IsRaw is for one that is
	// written, but not worked on in any way. Less may be done in one step from either.
	IsImplied, IsRaw bool
}

// Follow finds the one move, and the fewest rules beside it, that make one equation of another.
func (p *Prover) Follow(from, to Equation, most int) (reason Reason, exists bool) {
	reason, exists = p.rearrange(from, to, most)
	if exists {
		return reason, true
	}
	reason, exists = p.multiplyBothSides(from, to, most)
	if exists {
		return reason, true
	}
	return p.byEntries(from, to, most)
}

// sides are the normal forms of an equation.
type sides struct{ left, right form }

func (n *normalizer) sidesOf(e Equation) sides { return sides{n.of(e.Left), n.of(e.Right)} }

func (s sides) isRow() bool { return s.left.isRow() || s.right.isRow() }

// facing transposes the sides of one equation, if they are rows where those of another are columns.
func (n *normalizer) facing(old, next sides) (faced sides, isTransposed bool) {
	isVector := func(s sides) bool { return s.isRow() || s.left.isColumn() || s.right.isColumn() }
	if !isVector(old) || !isVector(next) || old.isRow() == next.isRow() {
		return old, false
	}
	return sides{n.transpose(old.left), n.transpose(old.right)}, true
}

// rearrange looks for terms that were moved, and a constant factor.
func (p *Prover) rearrange(from, to Equation, most int) (reason Reason, exists bool) {
	step := func(n *normalizer) outcome {
		next := n.sidesOf(to)
		old, isTransposed := n.facing(n.sidesOf(from), next)
		result, factor := n.compareGaps(n.gap(old), n.gap(next), to)
		reason.Move = n.moveBetween(old, next, factor)
		if isTransposed {
			reason.Move = Transposed
		}
		return result
	}
	rules, exists := p.fewest(step, most, from.Left, from.Right, to.Left, to.Right)
	reason.Rules = rules
	return reason, exists
}

// gap returns what an equation says is 0. Of a single term, only the factor in brackets can be.
func (n *normalizer) gap(s sides) form {
	gap := n.subtract(s.left, s.right)
	if len(gap.terms) != 1 {
		return gap
	}
	t := gap.terms[0]
	var varying []*atom
	for _, p := range t.numbers {
		if p.exponent > 0 && !n.isConstant(p.atom) {
			varying = append(varying, p.atom)
		}
	}
	varying = append(varying, t.matrices...)
	if len(varying) == 1 && varying[0].kind == bracket && !varying[0].isTransposed {
		return varying[0].parts[0]
	}
	return gap
}

// isConstant reports whether a number is one that no unknown changes, and is no sum.
func (n *normalizer) isConstant(a *atom) bool {
	return a.kind != bracket && !n.hasUnknown(a.key)
}

// hasUnknown reports whether the key of an atom or a term has that of an unknown.
func (n *normalizer) hasUnknown(key string) bool {
	return slices.ContainsFunc(n.scope.Symbols[1:], func(s *shape.Symbol) bool {
		return s.Role == shape.Data && s.Is(shape.Unknown) && strings.Contains(key, n.leafOf(s).key)
	})
}

// compareGaps finds the constant factor that makes one gap of another. If the rules alone make the old
// one 0, that shows nothing of how the next came from it, though only an identity can have done so.
func (n *normalizer) compareGaps(old, next form, to Equation) (result outcome, factor form) {
	isOldZero, isNextZero := n.areEqual(old, form{}), n.areEqual(next, form{})
	switch {
	case isOldZero && !to.IsLocal:
		return unclear, form{}
	case isOldZero || isNextZero:
		return fails, form{}
	}
	for _, factor := range n.constantRatios(next.longest(), old) {
		if n.areEqual(n.expand(factor, old), next) {
			return holds, factor
		}
	}
	return outcomeOf(n.areEqual(old, next) || n.areEqual(old.scaled(-1), next)), number(1)
}

// constantRatios lists the constants that make a term of one of a form's.
func (n *normalizer) constantRatios(t term, f form) []form {
	var ratios []form
	for _, other := range f.terms {
		if t.matrixKey() != other.matrixKey() {
			continue
		}
		ratio := t.over(other)
		if !slices.ContainsFunc(ratio.numbers, func(p power) bool { return !n.isConstant(p.atom) }) {
			ratios = append(ratios, numbersOf(ratio))
		}
	}
	return ratios
}

// moveBetween names the move between two equations whose gaps differ by a factor.
func (n *normalizer) moveBetween(old, next sides, factor form) Move {
	if factor.isZero() {
		return NoMove
	}
	isSideBySide := func(factor form, left, right form) bool {
		bothHaveZero := (left.isZero() || right.isZero()) && (next.left.isZero() || next.right.isZero())
		return bothHaveZero || n.areEqual(n.expand(factor, left), next.left)
	}
	isSame := func(a, b form) bool { return n.areEqual(a, b) }
	switch {
	case isSame(old.left, next.left) && isSame(old.right, next.right),
		isSame(old.left, next.right) && isSame(old.right, next.left):
		return NoMove
	case isSideBySide(factor, old.left, old.right), isSideBySide(factor.scaled(-1), old.right, old.left):
		return Scaled
	case isSame(factor, number(1)), isSame(factor, number(-1)):
		return Shifted
	}
	return Isolated
}

// Combine finds the fewest rules by which an equation is a multiple of one, plus a multiple of another.
func (p *Prover) Combine(first, second, to Equation, most int) (reason Reason, exists bool) {
	step := func(n *normalizer) outcome {
		a, b, next := n.gap(n.sidesOf(first)), n.gap(n.sidesOf(second)), n.gap(n.sidesOf(to))
		factors := []form{number(-1)}
		for _, t := range a.terms { // the multiple that cancels this term
			factors = append(factors, n.constantRatios(t, b)...)
		}
		for _, factor := range append(factors, number(1)) {
			result, _ := n.compareGaps(n.subtract(a, n.expand(factor, b)), next, to)
			if result == holds {
				return holds
			}
		}
		return fails
	}
	rules, exists := p.fewest(step, most, first.Left, first.Right, second.Left, second.Right, to.Left, to.Right)
	return Reason{Rules: rules, Move: Combined}, exists
}

// byEntries looks for an index that is free in one equation, and gone from the other.
func (p *Prover) byEntries(from, to Equation, most int) (reason Reason, exists bool) {
	old, next := p.scope.FreeIndices(from.Left, from.Right), p.scope.FreeIndices(to.Left, to.Right)
	switch {
	case len(old) == 1 && len(next) == 0:
		reason, exists = p.rearrange(from, to.Entry(old[0].Name), most)
		reason.Move = Stacked
	case len(old) == 0 && len(next) == 1:
		reason, exists = p.rearrange(from.Entry(next[0].Name), to, most)
		reason.Move = Picked
	}
	return reason, exists
}

// Entry returns the equation between one entry of each side. The subscript is an index or a numeral.
func (e Equation) Entry(subscript *syntax.Node) Equation {
	e.Left, e.Right = syntax.New(syntax.Entry, e.Left, subscript), syntax.New(syntax.Entry, e.Right, subscript)
	return e
}
