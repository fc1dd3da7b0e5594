package rule

import (
	"math"
	"slices"
	"strconv"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// Sums turn into products by two facts: Σeᵢ = 𝟏, and Σeᵢeᵢᵀ = I. So Σxᵢyᵢ = Σxᵀeᵢeᵢᵀy = xᵀy.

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

// sumAsProduct adds up a term in which eᵢ stands at most twice, besides entries of a diagonal.
func (n *normalizer) sumAsProduct(t term, e *atom) (total form, isProduct bool) {
	var columns []form // those whose entry i is a factor
	diagonal := identity(e.rows)
	for _, p := range t.numbers {
		matrix, isOnDiagonal := n.diagonalOf(p.atom, e)
		if isOnDiagonal && p.exponent == math.Round(p.exponent) {
			diagonal = n.multiply(diagonal, n.raise(matrix, p.exponent))
			continue
		}
		if p.kind == rowColumn && len(t.numbers) == 1 && p.exponent == 1 && len(t.matrices) == 0 {
			middle, isBetween := between(p.factors(), e)
			if isBetween {
				return n.traceOfProduct(middle, e.rows), true
			}
		}
		column, isEntry := n.columnOf(p.atom, e)
		if !isEntry || p.exponent != 1 && p.exponent != 2 {
			return form{}, false
		}
		columns = append(columns, slices.Repeat([]form{column}, int(p.exponent))...)
	}

	// Each eᵢ among the matrices is one more.
	var at []int
	for i, a := range t.matrices {
		if a.has(e) {
			at = append(at, i)
		}
	}
	isHidden := func(i int) bool { return !t.matrices[i].is(e) }
	isApart := len(at) == 2 && (at[1] != at[0]+1 || t.matrices[at[0]].isTransposed)
	if len(at)+len(columns) > 2 || slices.ContainsFunc(at, isHidden) || isApart {
		return form{}, false
	}
	for len(at)+len(columns) < 2 {
		columns = append(columns, alone(onesOf(e.rows)))
	}
	if len(at) == 0 {
		number := n.multiply(n.transposeTerms(columns[0]), diagonal, columns[1])
		if !slices.ContainsFunc(columns, func(f form) bool { return f.atom() == nil || f.atom().kind != ones }) &&
			length(diagonal) > 0 && len(t.numbers) > 0 && !hasOnes(t) {
			number = n.traceOfTerms(diagonal)
		}
		return n.multiply(number, productOf(t.matrices)), true
	}
	middle := diagonal
	if len(at) == 1 {
		middle = n.multiply(diagonal, columns[0])
	}
	if t.matrices[at[0]].isTransposed {
		middle = n.transposeTerms(middle)
	}
	return n.multiply(productOf(t.matrices[:at[0]]), middle, productOf(t.matrices[at[len(at)-1]+1:])), true
}

func hasOnes(t term) bool { return t.has(onesOf(unsized)) }

// productOf returns the form of some matrices, which is 1 if there are none.
func productOf(matrices []*atom) form {
	if len(matrices) == 0 {
		return number(1)
	}
	return unreduced(matrices)
}

// between returns the A of eᵢᵀAeᵢ.
func between(factors []*atom, e *atom) (middle []*atom, isBetween bool) {
	last := len(factors) - 1
	middle = factors[1:last]
	return middle, factors[0].is(e) && factors[last].is(e) && !productOf(middle).has(e)
}

// diagonalOf returns the diagonal matrix that has a number in place i, as D² + αI has dᵢ² + α.
func (n *normalizer) diagonalOf(a, e *atom) (matrix form, exists bool) {
	if a.kind == rowColumn {
		middle, isBetween := between(a.factors(), e)
		return productOf(middle), isBetween && areDiagonal(middle)
	}
	if a.kind != bracket {
		return form{}, false
	}
	for _, t := range a.parts[0].terms {
		product := identity(e.rows).scaled(t.numeral)
		for _, p := range t.numbers {
			factor := alone(p.atom)
			if p.has(e) {
				factor, exists = n.diagonalOf(p.atom, e)
				if !exists {
					return form{}, false
				}
			}
			product = n.multiply(product, n.raise(factor, p.exponent))
		}
		matrix = matrix.plus(product)
	}
	return matrix, true
}

// columnOf returns the column that has a number as entry i, as y − Xw has yᵢ − xᵢᵀw.
func (n *normalizer) columnOf(a, e *atom) (column form, exists bool) {
	switch a.kind {
	case rowColumn:
		factors := a.factors()
		last := len(factors) - 1
		if factors[0].is(e) {
			column = unreduced(factors[1:])
			return column, !column.has(e)
		}
		column = n.transposeTerms(unreduced(factors[:last]))
		return column, factors[last].is(e) && !column.has(e)
	case bracket:
		for _, t := range a.parts[0].terms {
			part, exists := n.columnOfTerm(t, e)
			if !exists {
				return form{}, false
			}
			column = column.plus(part)
		}
		return column, true
	}
	return form{}, false
}

func (n *normalizer) columnOfTerm(t term, e *atom) (column form, exists bool) {
	i := slices.IndexFunc(t.numbers, func(p power) bool { return p.has(e) })
	if i < 0 {
		return n.expand(numbersOf(t), alone(onesOf(e.rows))), true
	}
	others := t.over(newTerm(1, t.numbers[i:i+1], nil))
	column, exists = n.columnOf(t.numbers[i].atom, e)
	if !exists || others.has(e) || t.numbers[i].exponent != 1 {
		return form{}, false
	}
	return n.multiply(numbersOf(others), column), true
}
