package rule

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

var traceOp = syntax.NewCall("tr")

func (n *normalizer) trace(f form) form {
	if !n.may(Traces) {
		return unopened(traceOp, shape.One, shape.One, f)
	}
	return n.traceOfTerms(f)
}

// traceOfTerms takes the trace of each term, whatever the rules.
func (n *normalizer) traceOfTerms(f form) form {
	var sum form
	for _, t := range f.terms {
		sum = sum.plus(n.expand(numbersOf(t), n.traceOfProduct(t.matrices, f.rows)))
	}
	return sum
}

// traceOfProduct tries each way to move factors from the front to the back. If one lets a rule
// act, it goes on from there. Otherwise it takes the first in the order of keys.
func (n *normalizer) traceOfProduct(matrices []*atom, size shape.Dim) form {
	if len(matrices) == 0 {
		return n.countOf(size)
	}
	mirrored, numeral := n.mirrored(matrices)
	best, factor := matrices, 1.0
	for i := range matrices {
		turned := slices.Concat(matrices[i:], matrices[:i])
		reduced := n.reduce(newTerm(1, nil, turned))
		if reduced.isZero() || len(reduced.longest().matrices) < len(matrices) {
			return n.traceOfTerms(form{reduced.terms, turned[0].rows, turned[0].rows})
		}
		if keyOf(reduced.terms[0].matrices) < keyOf(best) && len(reduced.terms) == 1 {
			best, factor = reduced.terms[0].matrices, 1
		}
	}
	for i := range mirrored {
		turned := slices.Concat(mirrored[i:], mirrored[:i])
		if keyOf(turned) < keyOf(best) && n.sortDiagonals(turned) == nil {
			best, factor = turned, numeral
		}
	}
	return unopened(traceOp, shape.One, shape.One, unreduced(best)).scaled(factor)
}
