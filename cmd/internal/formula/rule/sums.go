package rule

import (
	"slices"
	"strconv"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

var sumOp = syntax.New(syntax.Sum)

func (n *normalizer) sumOf(node *syntax.Node) form {
	if node.Op == syntax.Total {
		e := n.newUnit(n.lengthIn(node.Parts[0]))
		body := n.entrywise(node.Parts[0], e)
		giveUpIf(!body.isNumber())
		return n.sum(body, e)
	}
	e, body := unitOf(n.scope.Symbols[node.Symbol]), n.of(node.Parts[0])
	if node.Op == syntax.Each {
		return n.sum(n.asRowOf(e, body), e)
	}
	whole := n.sum(body, e)
	if len(node.Parts) > 1 { // the sum over j ≠ k
		return n.subtract(whole, n.replace(body, e, alone(n.unitAt(node.Parts[1]))))
	}
	return whole
}

// lengthIn returns the length of the columns in a sum with no index.
func (n *normalizer) lengthIn(body *syntax.Node) shape.Dim {
	columns := slices.DeleteFunc(shape.With(shape.Data, n.scope.In(body)), (*shape.Symbol).IsNumber)
	isOverSamples := func(s *shape.Symbol) bool { return s.Rows == n.scope.Samples }
	if len(columns) == 0 || slices.ContainsFunc(columns, isOverSamples) {
		return n.samples()
	}
	return columns[0].Rows
}

// asRowOf returns the matrix that has f as row i, and is otherwise 0.
func (n *normalizer) asRowOf(e *atom, f form) form {
	if f.isColumn() {
		f = n.transposeTerms(f)
	}
	giveUpIf(f.rows != shape.One)
	return n.expand(alone(e), f)
}

// average returns the mean of a column's entries, or of a matrix's rows.
func (n *normalizer) average(node *syntax.Node) form {
	e := n.newUnit(n.samples())
	body := form{}
	if node.Op == syntax.Each {
		e, body = unitOf(n.scope.Symbols[node.Symbol]), n.of(node.Parts[0])
	} else {
		body = n.entrywise(node, e)
	}
	if body.isRow() {
		body = n.transposeTerms(body)
	}
	return n.multiply(n.raise(n.countOf(e.rows), -1), n.sum(body, e))
}

// sum adds a form up over an index.
func (n *normalizer) sum(body form, e *atom) form {
	if body.isZero() {
		return body
	}
	if !n.may(Sums) {
		return n.closedSum(body, e)
	}
	return n.sumOfTerms(body, e)
}

// closedSum gives a sum's index a standard name, so that its letter does not matter.
func (n *normalizer) closedSum(body form, e *atom) form {
	var standard *atom
	for depth := 0; standard == nil || standard.key != e.key && body.has(standard); depth++ {
		standard = newLeaf(unit, "bound "+strconv.Itoa(depth)+" of "+strconv.Itoa(int(e.rows)), e.rows, shape.One)
	}
	body = n.replace(body, e, alone(standard))
	if body.isZero() {
		return body
	}
	numeral := body.shortest().numeral
	return unopened(sumOp, body.rows, body.cols, body.scaled(1/numeral), alone(standard)).scaled(numeral)
}

// sumOfTerms adds up each term, whatever the rules. Numbers without the index go outside.
func (n *normalizer) sumOfTerms(body form, e *atom) form {
	sum := form{rows: body.rows, cols: body.cols}
	for _, t := range body.terms {
		inside := slices.DeleteFunc(slices.Clone(t.numbers), func(p power) bool { return !p.has(e) })
		outside := t.over(newTerm(1, inside, nil))
		varying := newTerm(1, inside, t.matrices)
		total, isProduct := n.sumAsProduct(varying, e)
		if !isProduct {
			total = n.closedSum(body.only(varying), e)
		}
		sum = sum.plus(form{n.expand(numbersOf(outside), total).terms, sum.rows, sum.cols})
	}
	return sum
}
