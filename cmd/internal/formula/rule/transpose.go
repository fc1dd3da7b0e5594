package rule

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
)

// transpose returns fᵀ. Unless transposing is allowed, that of anything but a name stays closed.
func (n *normalizer) transpose(f form) form {
	a := f.atom()
	switch {
	case !slices.ContainsFunc(f.terms, hasDirection):
		return f
	case a != nil && a.isLeaf() && !a.isTransposed:
		return n.transposeAtom(a)
	case f.isNumber() && n.may(NumberTranspose):
		return f
	case n.may(Transposing):
		return n.transposeTerms(f)
	case isSumOfNames(f) && n.Allowed.Has(Transposing) && n.may(MultiplyingOut): // too little to mention
		return n.transposeTerms(f)
	}
	closed := n.inBrackets(f)
	numeral := closed.terms[0].numeral
	return alone(closed.scaled(1 / numeral).atom().flipped()).scaled(numeral)
}

// isSumOfNames reports whether a form is one such as X + Z.
func isSumOfNames(f form) bool {
	isMore := func(t term) bool { return len(t.matrices) != 1 || !t.matrices[0].isLeaf() || len(t.numbers) > 0 }
	return len(f.terms) > 1 && !slices.ContainsFunc(f.terms, isMore)
}

// hasDirection is false for a term of numerals and names of numbers.
func hasDirection(t term) bool {
	return len(t.matrices) > 0 || slices.ContainsFunc(t.numbers, func(p power) bool { return !p.isLeaf() })
}

// transposeTerms transposes each term, whatever the rules: (AB)ᵀ = BᵀAᵀ.
func (n *normalizer) transposeTerms(f form) form {
	sum := form{rows: f.cols, cols: f.rows}
	for _, t := range f.terms {
		product := number(t.numeral)
		for _, p := range t.numbers {
			product = n.expand(product, n.raise(n.transposeAtom(p.atom), p.exponent))
		}
		for _, a := range slices.Backward(t.matrices) {
			product = n.expand(product, n.transposeAtom(a))
		}
		sum = sum.plus(form{product.terms, sum.rows, sum.cols})
	}
	return sum
}

func (n *normalizer) transposeAtom(a *atom) form {
	isSymmetric := a.isSquare() && a.isOf(shape.Symmetric|shape.Diagonal|shape.Positive)
	switch {
	case a.isTransposed:
		return alone(a.flipped())
	case a.kind == rowColumn:
		return n.transposeTerms(a.parts[0])
	case a.kind == bracket:
		return n.inBrackets(n.transposeTerms(a.parts[0]))
	case a.isNumber(), isSymmetric && n.may(Symmetric):
		return alone(a)
	case a.kind == inverse:
		return n.raise(n.transposeTerms(a.parts[0]), -1)
	case a.kind == root:
		return n.raise(n.transposeTerms(a.parts[0]), 0.5)
	}
	return alone(a.flipped())
}

// mirrored returns the transpose of a product, as matrices and a numeral. Where that is no plain
// product, it returns the product itself.
func (n *normalizer) mirrored(matrices []*atom) (mirrored []*atom, numeral float64) {
	numeral = 1
	for _, a := range slices.Backward(matrices) {
		transposed := n.transposeAtom(a)
		if len(transposed.terms) != 1 || len(transposed.terms[0].numbers) > 0 {
			return matrices, 1
		}
		mirrored = append(mirrored, transposed.terms[0].matrices...)
		numeral *= transposed.terms[0].numeral
	}
	for {
		swap := n.sortDiagonals(mirrored)
		if swap == nil {
			return mirrored, numeral
		}
		slices.Reverse(mirrored[swap.start:swap.end])
	}
}
