package rule

import (
	"math"
	"slices"
)

// Sums turn into products by two facts: Σeᵢ = 𝟏, and Σeᵢeᵢᵀ = I. So Σxᵢyᵢ = Σxᵀeᵢeᵢᵀy = xᵀy.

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
			if isBetween { // ΣAᵢᵢ is tr(A)
				return n.traceOfProduct(middle, e.rows), true
			}
		}
		column, isEntry := n.columnOf(p.atom, e)
		if !isEntry || p.exponent != 1 && p.exponent != 2 {
			return form{}, false
		}
		columns = append(columns, slices.Repeat([]form{column}, int(p.exponent))...)
	}

	units, areJoinable := unitsAmong(t.matrices, e)
	if !areJoinable || len(units)+len(columns) > 2 {
		return form{}, false
	}
	isOfDiagonalAlone := len(units)+len(columns) == 0 && length(diagonal) > 0
	if isOfDiagonalAlone { // Σdᵢ is tr(D)
		return n.multiply(n.traceOfTerms(diagonal), productOf(t.matrices)), true
	}
	for len(units)+len(columns) < 2 {
		columns = append(columns, alone(onesOf(e.rows)))
	}
	if len(units) == 0 { // Σuᵢdᵢvᵢ is uᵀDv
		number := n.multiply(n.transposeTerms(columns[0]), diagonal, columns[1])
		return n.multiply(number, productOf(t.matrices)), true
	}

	// Σeᵢdᵢeᵢᵀ is D, and Σeᵢdᵢuᵢ is Du.
	first, last := units[0], units[len(units)-1]
	middle := diagonal
	if len(units) == 1 {
		middle = n.multiply(diagonal, columns[0])
	}
	if t.matrices[first].isTransposed {
		middle = n.transposeTerms(middle)
	}
	return n.multiply(productOf(t.matrices[:first]), middle, productOf(t.matrices[last+1:])), true
}

// unitsAmong returns where eᵢ stands among some matrices. A sum can join them if none is inside
// another atom, and if two stand together as eᵢeᵢᵀ.
func unitsAmong(matrices []*atom, e *atom) (units []int, areJoinable bool) {
	for i, a := range matrices {
		if a.is(e) {
			units = append(units, i)
		} else if a.has(e) {
			return nil, false
		}
	}
	areApart := len(units) == 2 && (units[1] != units[0]+1 || matrices[units[0]].isTransposed)
	return units, !areApart
}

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
