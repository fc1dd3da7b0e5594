package rule

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// invert returns the inverse of a square matrix. What can be taken out of it is: numbers, and square
// factors at either end.
func (n *normalizer) invert(f form) form {
	if !n.may(Inverses) {
		return alone(closed(inverse, "", f.rows, f.cols, f))
	}
	lead := f.longest()
	if len(lead.matrices) == 0 {
		return n.raise(f, -1)
	}
	factor := n.raise(numbersOf(lead), -1)
	f = n.expand(factor, f)
	return n.expand(factor, n.invertWithoutNumbers(f, lead.matrices))
}

func (n *normalizer) invertWithoutNumbers(f form, lead []*atom) form {
	a := f.atom()
	switch {
	case a != nil && a.kind == inverse && !a.isTransposed:
		return a.parts[0]
	case a != nil && a.kind == bracket && !a.isTransposed:
		return n.raise(a.parts[0], -1)
	case a != nil && a.isOf(shape.Orthonormal) && n.may(Orthonormal):
		return alone(a.flipped())
	case a != nil, len(f.terms) > 1 && !n.may(MultiplyingOut):
		return alone(closed(inverse, "", f.rows, f.cols, f))
	}

	// f⁻¹ is R(LfR)⁻¹L for any L and R. They are worth trying if they undo the ends of f's longest term.
	undoing := func(end *atom) form {
		if !end.isSquare() {
			return number(1)
		}
		return n.invert(alone(end))
	}
	left, right := undoing(lead[0]), undoing(lead[len(lead)-1])
	for _, ends := range [][2]form{{left, right}, {left, number(1)}, {number(1), right}} {
		inside := n.expand(ends[0], f, ends[1])
		if !inside.isZero() && length(inside) < length(f) && countInverses(inside) <= countInverses(f) {
			return n.expand(ends[1], n.invert(inside), ends[0])
		}
	}
	return alone(closed(inverse, "", f.rows, f.cols, f))
}

// length counts a form's matrices.
func length(f form) int {
	total := 0
	for _, t := range f.terms {
		total += len(t.matrices)
	}
	return total
}

func countInverses(f form) int {
	total := 0
	for _, t := range f.terms {
		for _, a := range t.matrices {
			if a.kind == inverse {
				total++
			}
		}
	}
	return total
}

// cancelInverse finds an inverse beside what it inverts. Of a sum, the longest term is enough:
// (A + B)⁻¹A = I − (A + B)⁻¹B.
func (n *normalizer) cancelInverse(matrices []*atom) *change {
	for i, a := range matrices {
		if a.kind != inverse || len(matrices) == 1 || !n.may(Inverses) {
			continue
		}
		inverted := a.parts[0]
		lead := inverted.longest()
		rest := inverted.plus(inverted.only(lead).scaled(-1))
		size := len(lead.matrices)
		switch {
		case size == 0:
		case keyOf(matrices[i+1:min(len(matrices), i+1+size)]) == keyOf(lead.matrices):
			return &change{i, i + 1 + size, number(1).plus(n.expand(alone(a), rest).scaled(-1))}
		case keyOf(matrices[max(0, i-size):i]) == keyOf(lead.matrices):
			return &change{i - size, i + 1, number(1).plus(n.expand(rest, alone(a)).scaled(-1))}
		}
		for _, j := range []int{i + 1, i - 1} {
			if j < 0 || j == len(matrices) {
				continue
			}
			product, isKnown := n.besideInverse(a, matrices[j])
			if isKnown {
				return &change{min(i, j), max(i, j) + 1, product}
			}
		}
	}
	return nil
}

// besideInverse returns the product of an inverse A⁻¹ and a neighbor with which it commutes: a
// multiple of A in brackets, or the inverse of B = A + cI, for which A⁻¹B⁻¹ = (A⁻¹ − B⁻¹)/c.
func (n *normalizer) besideInverse(a, neighbor *atom) (product form, isKnown bool) {
	if neighbor.isTransposed || neighbor.kind != bracket && neighbor.kind != inverse {
		return form{}, false
	}
	inverted, other := a.parts[0], neighbor.parts[0]
	if neighbor.kind == bracket {
		factor := numbersOf(other.longest())
		return factor, n.expand(factor, inverted).key() == other.key()
	}
	gap := other.plus(inverted.scaled(-1))
	if len(gap.terms) != 1 || length(gap) > 0 {
		return form{}, false
	}
	return n.expand(n.raise(numbersOf(gap.terms[0]), -1), alone(a).plus(alone(neighbor).scaled(-1))), true
}

// pseudoinverse is the inverse of a square matrix, and (AᵀA)⁻¹Aᵀ for a tall one.
func (n *normalizer) pseudoinverse(op *syntax.Node, f form) form {
	switch {
	case f.rows == f.cols:
		return n.raise(f, -1)
	case slices.Contains(n.scope.Larger, [2]shape.Dim{f.rows, f.cols}):
		return n.multiply(n.invert(n.multiply(n.transpose(f), f)), n.transpose(f))
	}
	return unopened(op, f.cols, f.rows, f)
}
