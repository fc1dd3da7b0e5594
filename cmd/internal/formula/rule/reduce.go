package rule

import (
	"math"
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
)

// reduce applies the rules that act within a term, until none does. The result has no shape.
func (n *normalizer) reduce(t term) form {
	n.Budget--
	n.depth++
	defer func() { n.depth-- }()
	giveUpIf(n.Budget < 0 || n.depth > deepestReduction)
	for i, p := range t.numbers {
		if n.opensBracket(p) {
			rest := newTerm(t.numeral, slices.Delete(slices.Clone(t.numbers), i, i+1), t.matrices)
			return n.expand(n.raise(p.parts[0], p.exponent), form{terms: []term{rest}})
		}
	}
	rewrites := []func([]*atom) *change{n.cancelNeighbors, n.takeNumber, n.sortDiagonals, n.cancelInverse}
	for _, rewrite := range rewrites {
		c := rewrite(t.matrices)
		if c == nil {
			continue
		}
		var sum form
		for _, middle := range c.to.terms {
			matrices := slices.Concat(t.matrices[:c.start], middle.matrices, t.matrices[c.end:])
			numbers := mergeNumbers(t.numbers, middle.numbers, 1)
			sum = sum.plus(n.reduce(newTerm(t.numeral*middle.numeral, numbers, matrices)))
		}
		return sum
	}
	return form{terms: []term{t}}
}

// opensBracket reports whether a number in brackets has come to a power at which it is multiplied
// out, as a root has once it is squared.
func (n *normalizer) opensBracket(p power) bool {
	isWhole := p.exponent >= 1 && p.exponent == math.Round(p.exponent)
	if p.kind != bracket || p.isTransposed || !isWhole {
		return false
	}
	return len(p.parts[0].terms) == 1 || p.exponent <= highestPower && n.may(MultiplyingOut)
}

// A change puts a form in the place of a term's matrices from start up to end.
type change struct {
	start, end int
	to         form
}

// cancelNeighbors finds two neighbors whose product is known.
func (n *normalizer) cancelNeighbors(matrices []*atom) *change {
	for i := 1; i < len(matrices); i++ {
		product, isKnown := n.productOfPair(matrices[i-1], matrices[i])
		if isKnown {
			return &change{i - 1, i + 1, product}
		}
	}
	return nil
}

func (n *normalizer) productOfPair(a, b *atom) (product form, isKnown bool) {
	areTransposes := a.isTransposed != b.isTransposed && a.flipped().key == b.key
	isRowByColumn := a.isTransposed && !b.isTransposed
	picksEntry := func(a *atom) bool {
		return a.kind == unit || a.kind == place && min(a.rows, a.cols) != max(a.rows, a.cols)
	}
	switch {
	case a.kind == root && a.key == b.key:
		return a.parts[0], true
	case areTransposes && a.isOf(shape.Orthonormal) && (isRowByColumn || a.isSquare()):
		return number(1), n.may(Orthonormal)
	case !isRowByColumn:
		return form{}, false
	case a.kind == ones && b.kind == ones:
		return n.countOf(b.rows), true
	case a.kind == ones && picksEntry(b), picksEntry(a) && b.kind == ones:
		return number(1), true
	case areTransposes && (a.kind == unit || a.kind == place):
		return number(1), true
	}
	return form{}, a.kind == place && b.kind == place && picksEntry(a) == picksEntry(b)
}

// takeNumber finds a row, a column further right, and what stands between them. That is a number,
// which may stand anywhere in its term.
func (n *normalizer) takeNumber(matrices []*atom) *change {
	start := -1
	for i, a := range matrices {
		if a.rows == shape.One {
			start = i
		}
		if a.cols == shape.One && start >= 0 {
			return &change{start, i + 1, n.numberOf(matrices[start : i+1])}
		}
	}
	return nil
}

// numberOf closes a row times a column. Of it and its transpose, it takes the first in the order of keys.
func (n *normalizer) numberOf(matrices []*atom) form {
	middle := n.reduce(newTerm(1, nil, matrices[1:len(matrices)-1]))
	if len(middle.terms) != 1 || middle.terms[0].key != "*"+keyOf(matrices[1:len(matrices)-1]) {
		return n.expand(alone(matrices[0]), form{middle.terms, unsized, unsized}, alone(matrices[len(matrices)-1]))
	}
	factor := 1.0
	if n.may(NumberTranspose) {
		mirrored, numeral := n.mirrored(matrices)
		if keyOf(mirrored) < keyOf(matrices) {
			matrices, factor = mirrored, numeral
		}
	}
	return alone(closed(rowColumn, "", shape.One, shape.One, unreduced(matrices))).scaled(factor)
}

// sortDiagonals finds two diagonal matrices that are out of order. Inverses go last.
func (n *normalizer) sortDiagonals(matrices []*atom) *change {
	for i := 1; i < len(matrices); i++ {
		a, b := matrices[i-1], matrices[i]
		isOutOfOrder := a.kind > b.kind || a.kind == b.kind && a.key > b.key
		if isOutOfOrder && a.isDiagonal() && b.isDiagonal() && n.may(Diagonal) {
			return &change{i - 1, i + 1, unreduced([]*atom{b, a})}
		}
	}
	return nil
}
