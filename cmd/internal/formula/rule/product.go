package rule

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

func (n *normalizer) product(op *syntax.Node, factors []form) form {
	first, last := factors[0], factors[len(factors)-1]
	switch {
	case op.Text == "·" && len(factors) == 2 && first.isColumn() && last.isColumn():
		return n.inner(first, last)
	case op.Text == "⊙" && !first.isNumber() && !last.isNumber():
		return unopened(op, first.rows, first.cols, factors...)
	}
	return n.multiply(factors...)
}

// multiply multiplies forms. Unless they may be multiplied out, their sums stay in brackets.
func (n *normalizer) multiply(factors ...form) form {
	product := factors[0]
	for _, factor := range factors[1:] {
		product = n.expand(n.asFactor(product, factor), n.asFactor(factor, product))
	}
	return product
}

// asFactor closes a sum that is about to be multiplied by another form, if it has to.
func (n *normalizer) asFactor(f, other form) form {
	value, isNumeral := other.numeral()
	changesOnlySign := isNumeral && value*value == 1
	if len(f.terms) < 2 || changesOnlySign || isInBlocks(f) || n.may(MultiplyingOut) {
		return f
	}
	return n.inBrackets(f)
}

// inBrackets closes a form. A numeral is taken out, so that y − Xw and Xw − y are one atom. A
// reader would rather see the bracket as it was.
func (n *normalizer) inBrackets(f form) form {
	numeral := f.shortest().numeral
	if n.isWriting {
		numeral = 1
	}
	return alone(closed(bracket, "", f.rows, f.cols, f.scaled(1/numeral))).scaled(numeral)
}

// expand multiplies each term of one form by each of the next.
func (n *normalizer) expand(factors ...form) form {
	a := factors[0]
	for _, b := range factors[1:] {
		product := shapeOfProduct(a, b)
		for _, left := range a.terms {
			for _, right := range b.terms {
				numbers := mergeNumbers(left.numbers, right.numbers, 1)
				joined := newTerm(left.numeral*right.numeral, numbers, slices.Concat(left.matrices, right.matrices))
				product = product.plus(form{n.reduce(joined).terms, product.rows, product.cols})
			}
		}
		a = n.spend(product)
	}
	return a
}

// shapeOfProduct returns the 0 with the shape of ab.
func shapeOfProduct(a, b form) form {
	takesShape := func(f form) bool {
		hasMatrices := slices.ContainsFunc(f.terms, func(t term) bool { return len(t.matrices) > 0 })
		return f.isNumber() || f.rows == unsized && !hasMatrices
	}
	switch {
	case takesShape(a) && !b.isNumber():
		return form{rows: b.rows, cols: b.cols}
	case takesShape(b), a.cols != shape.One && b.isRow(): // in X yᵀy, X waits for the number
		return form{rows: a.rows, cols: a.cols}
	}
	return form{rows: a.rows, cols: b.cols}
}

// inner returns aᵀb, or for matrices the trace of that.
func (n *normalizer) inner(a, b form) form {
	switch {
	case a.isNumber():
		return n.multiply(a, b)
	case a.isColumn():
		return n.multiply(n.transpose(a), b)
	case a.isRow():
		return n.multiply(a, n.transpose(b))
	}
	return n.trace(n.multiply(n.transpose(a), b))
}
