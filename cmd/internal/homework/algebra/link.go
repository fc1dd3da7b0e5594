package algebra

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A link is one = of a working, as it was judged. Its reason is looked for once all lines have
// their verdicts.
type link struct {
	Finding
	line        int
	left, right *syntax.Node
	first       *syntax.Node // of its chain

	isLocal      bool       // it is meant to hold only at a minimum
	isRaw        bool       // it only sets a gradient to 0
	isMixed      bool       // its ŵ is not w
	isOfGradient bool       // its chain works out a gradient that is 0 at a minimum
	minima       []*minimum // those that it may speak of
}

// noteLink records the = that has just added a side to the chain. The anchor is the chain's before that.
func (c *checker) noteLink(anchor *syntax.Node, f Finding) {
	sides := c.chain.sides
	last := len(sides) - 1
	if last < 1 || f.Verdict == Unread || !c.explains {
		return
	}
	l := link{Finding: f, line: c.line, first: sides[0], left: sides[last-1], right: sides[last]}
	if f.Verdict.IsSound() && anchor != nil && slices.Contains(sides[:last], anchor) {
		l.left = anchor
	}
	q := claim{left: l.left, right: l.right, isGradient: c.chain.isGradient && !isZero(l.right)}
	l.isMixed = c.hasEstimate(l.first, l.left, l.right) && c.isMixed(claim{left: l.first, right: q.both()})
	l.isLocal = f.Verdict == AtMinimum || !f.Verdict.IsSound() && c.isAboutMinimum(q)
	l.minima = c.minimaFor(q)
	isGradient := func(side *syntax.Node) bool { return c.isGradientOf(side, l.minima) }
	l.isOfGradient = slices.ContainsFunc(sides, isGradient)
	c.links = append(c.links, l)
}

// isGradientOf reports whether a side is a derivative, or a multiple of one, that is 0 at one of some minima.
func (c *checker) isGradientOf(side *syntax.Node, minima []*minimum) bool {
	if side.Op == syntax.Add || !side.Has(syntax.Derivative) {
		return false
	}
	gradient, zero := c.asUnknowns(side), syntax.New(syntax.Zero)
	isZeroAt := func(m *minimum) bool { return c.agree(gradient, zero, m.Condition) }
	return !c.agree(gradient, zero) && slices.ContainsFunc(minima, isZeroAt)
}

// hasData reports whether formulas have more than numerals.
func (c *checker) hasData(formulas ...*syntax.Node) bool {
	return slices.ContainsFunc(c.In(formulas...), func(s *shape.Symbol) bool { return s.Role != shape.Defined })
}
