package rule

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A layout is a way to arrange a derivative. Books differ, and each is right.
type layout int

const (
	inColumns layout = iota // with a row for each entry of the variable
	inRows                  // the transpose of that
	mixed                   // gradients are columns, and the derivative of Xw is X
)

// derivative differentiates f by a variable, or by one of its entries.
func (n *normalizer) derivative(op *syntax.Node, f, by form) form {
	variable := by.atom()
	giveUpIf(variable == nil)
	if by.isNumber() {
		if n.isGradientInDisguise(op, variable) || !n.may(Derivatives) {
			return unopened(op, f.rows, f.cols, f, by)
		}
		leaf, direction := n.directionOf(variable)
		slope := n.slope(f, leaf, direction)
		return form{slope.terms, f.rows, f.cols}
	}

	whole := form{rows: by.rows, cols: by.cols}
	if !f.isNumber() {
		whole = form{rows: max(by.rows, by.cols), cols: max(f.rows, f.cols)}
	}
	isTransposed := n.layout == inRows || n.layout == mixed && !f.isNumber()
	switch {
	case n.may(Gradients):
		whole.terms = n.gradient(f, variable).terms
	case isTransposed:
		return unopened(op, whole.cols, whole.rows, f, by)
	default:
		return unopened(op, whole.rows, whole.cols, f, by)
	}
	if isTransposed {
		return n.transposeTerms(whole)
	}
	return whole
}

// isGradientInDisguise reports whether a derivative would get around gradients that are withheld.
// To differentiate wᵀAw by wₖ, one then has to write it with entries first.
func (n *normalizer) isGradientInDisguise(op *syntax.Node, variable *atom) bool {
	isEntry := func(node *syntax.Node) bool { return node.Op == syntax.Entry }
	return !n.Allowed.Has(Gradients) && variable.kind == rowColumn && !n.scope.Has(op.Parts[0], isEntry)
}

// directionOf returns the symbol that a number is part of, and how that moves when the number grows
// by 1. For wₖ, which is eₖᵀw, it is w and eₖ.
func (n *normalizer) directionOf(variable *atom) (leaf *atom, direction form) {
	if variable.kind == name {
		return variable, number(1)
	}
	giveUpIf(variable.kind != rowColumn)
	factors := variable.factors()
	i := slices.IndexFunc(factors, func(a *atom) bool { return a.kind == name })
	giveUpIf(i < 0 || i > 1 || len(factors) > i+2)
	leaf = factors[i]
	direction = n.expand(n.transposeTerms(productOf(factors[:i])), n.transposeTerms(productOf(factors[i+1:])))
	if leaf.isTransposed {
		return leaf.flipped(), n.transposeTerms(direction)
	}
	return leaf, direction
}

// gradient differentiates by each entry of a variable, and puts each result in that entry's place.
func (n *normalizer) gradient(f form, variable *atom) form {
	giveUpIf(variable.kind != name || variable.isTransposed)
	direction, indices := n.anyEntryOf(variable)
	slope := n.slope(f, variable, direction)
	switch {
	case slope.isZero():
		return slope
	case f.isNumber():
		slope = n.expand(slope, direction)
	default:
		giveUpIf(len(indices) > 1)
		slope = n.asRowOf(indices[0], slope)
	}
	return n.sumOverAll(slope, indices)
}

// anyEntryOf returns the matrix with a 1 in any one place of a symbol, and the indices of that place.
func (n *normalizer) anyEntryOf(leaf *atom) (direction form, indices []*atom) {
	direction = number(1)
	if leaf.rows != shape.One {
		indices = append(indices, n.newUnit(leaf.rows))
		direction = alone(indices[0])
	}
	if leaf.cols != shape.One {
		indices = append(indices, n.newUnit(leaf.cols))
		direction = n.expand(direction, alone(indices[len(indices)-1].flipped()))
	}
	return direction, indices
}

func (n *normalizer) sumOverAll(f form, indices []*atom) form {
	for _, e := range indices {
		f = n.sumOfTerms(f, e)
	}
	return f
}

// slope says how fast a form changes as a leaf moves in a direction. By the product rule, each
// factor of a term changes in turn while the others are held still.
func (n *normalizer) slope(f form, leaf *atom, direction form) form {
	sum := form{rows: f.rows, cols: f.cols}
	for _, t := range f.terms {
		for _, p := range t.numbers {
			if !p.has(leaf) {
				continue
			}
			lowered := newTerm(t.numeral*p.exponent, mergeNumbers(t.numbers, []power{{p.atom, 1}}, -1), t.matrices)
			change := n.expand(n.slopeOfAtom(p.atom, leaf, direction), f.only(lowered))
			sum = sum.plus(form{change.terms, f.rows, f.cols})
		}
		for i, a := range t.matrices {
			if !a.has(leaf) {
				continue
			}
			before, after := productOf(t.matrices[:i]), productOf(t.matrices[i+1:])
			change := n.expand(numbersOf(t), before, n.slopeOfAtom(a, leaf, direction), after)
			sum = sum.plus(form{change.terms, f.rows, f.cols})
		}
	}
	return sum
}

// slopeOfAtom is the chain rule.
func (n *normalizer) slopeOfAtom(a, leaf *atom, direction form) form {
	switch {
	case a.isTransposed:
		return n.transposeTerms(n.slopeOfAtom(a.flipped(), leaf, direction))
	case a.is(leaf):
		return direction
	}
	giveUpIf(a.isLeaf() || a.kind == root)
	inside := n.slope(a.parts[0], leaf, direction)
	switch {
	case a.kind == bracket || a.kind == rowColumn:
		return inside
	case a.kind == inverse: // from differentiating AA⁻¹ = I
		return n.expand(alone(a), inside, alone(a)).scaled(-1)
	case a.op.IsCall("log"):
		return n.multiply(inside, n.raise(a.parts[0], -1))
	case a.op.IsCall("exp"):
		return n.multiply(inside, alone(a))
	case a.op.IsCall("det"):
		return n.multiply(alone(a), n.traceOfTerms(n.multiply(n.raise(a.parts[0], -1), inside)))
	case a.op.IsCall("tr"):
		return n.traceOfTerms(inside)
	case a.op.IsCall("E"):
		return n.mean(inside)
	}
	giveUpIf(a.op.Op != syntax.Sum)
	return n.sum(inside, a.parts[1].atom())
}
