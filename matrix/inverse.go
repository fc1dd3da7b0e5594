package matrix

import (
	"errors"
	"math"
)

// ErrSingular reports a matrix that has no inverse, or is within rounding of one that
// has none.
var ErrSingular = errors.New("matrix is singular")

// Inverse returns m⁻¹, the matrix with m·m⁻¹ = I, or [ErrSingular].
func (m *Matrix) Inverse() (*Matrix, error) {
	return m.Eliminate(nil)
}

// Eliminate finds the inverse by Gaussian elimination, and tells observe, unless it is
// nil, of each row operation as it goes.
//
// A row operation is a multiplication from the left. Operations that together turn m
// into I therefore amount to m⁻¹, and doing the same ones to I writes m⁻¹ down:
//
//	[m | I]  →  [I | m⁻¹]
func (m *Matrix) Eliminate(observe Observer) (*Matrix, error) {
	need(m.rows == m.cols, "Inverse", m)
	n := m.rows
	left, right := New(n, n, m.values), newRightHalf(n) // a copy of m, and I

	// Forward: put a 1 on the diagonal of each column, and zeros below it.
	for k := range n {
		// The pivot is the entry of largest absolute value on or below the diagonal.
		// Dividing by a small one would make its row so large that it drowned the others.
		best := k
		for i := k + 1; i < n; i++ {
			if math.Abs(left.At(i, k)) > math.Abs(left.At(best, k)) {
				best = i
			}
		}
		pivot := left.At(best, k)
		if pivot == 0 {
			return nil, ErrSingular // this column is a combination of the earlier ones
		}
		if best != k {
			left.swapRows(k, best)
			right.swapRows(k, best)
			observe.swapped(k, best)
		}

		// Bring the right half of this row up to date from its notes (see the next loop),
		// and divide the whole row by its pivot.
		right.subtractEarlierRows(k, left.row(k)[:k])
		divide(left.row(k)[k:], pivot)
		right.divideRow(k, pivot)
		observe.divided(k, pivot)

		// Subtract from each lower row the multiple of row k that clears its column k.
		// The cleared entry is known to be 0, so it keeps that multiple instead: a note of
		// what the right half must subtract when its turn comes.
		for i := k + 1; i < n; i++ {
			row := left.row(i)
			addScaled(row[k+1:], -row[k], left.row(k)[k+1:])
			observe.subtracted(i, k, row[k])
		}
	}

	// Backward: clear the entries above the diagonal, from the last row up. On the left
	// each row below i is by then a lone 1, so only the right half needs the work.
	for i := n - 2; i >= 0; i-- {
		multiples := left.row(i)[i+1:]
		right.subtractLaterRows(i, multiples)
		for k, multiple := range multiples {
			observe.subtracted(i, i+1+k, multiple)
		}
	}

	inverse := right.moveInto(left) // the left half has served its purpose

	// Rounding can leave 1e-17 where a pivot should be 0. The result is then huge and
	// meaningless, and the condition number, roughly size(m)·size(m⁻¹), shows it.
	if !wellConditioned(m, inverse) {
		return nil, ErrSingular
	}
	return inverse, nil
}
