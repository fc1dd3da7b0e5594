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
	return m.Eliminate(func(RowOp) {})
}

// Eliminate finds the inverse by Gaussian elimination, and tells observe of each row
// operation as it goes.
//
// A row operation is a multiplication from the left. Operations that together turn m
// into I therefore amount to m⁻¹, and doing the same ones to I writes m⁻¹ down:
//
//	[m | I]  →  [I | m⁻¹]
func (m *Matrix) Eliminate(observe func(RowOp)) (*Matrix, error) {
	need(m.rows == m.cols, "Inverse", m)
	n := m.rows
	left, right := New(n, n, m.values), Identity(n)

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
			observe(RowOp{Kind: Swap, Row: k, Other: best})
		}

		left.divideRow(k, pivot)
		right.divideRow(k, pivot)
		observe(RowOp{Kind: Divide, Row: k, Factor: pivot})

		for i := k + 1; i < n; i++ {
			factor := left.At(i, k)
			addScaled(left.row(i)[k:], -factor, left.row(k)[k:]) // before k, both are zero
			addScaled(right.row(i), -factor, right.row(k))
			observe(RowOp{Kind: Subtract, Row: i, Other: k, Factor: factor})
		}
	}

	// Backward: clear the entries above the diagonal. On the left, row k is by now a
	// lone 1, so subtracting it changes only the entry that it clears.
	for k := n - 1; k > 0; k-- {
		for i := range k {
			factor := left.At(i, k)
			addScaled(right.row(i), -factor, right.row(k))
			observe(RowOp{Kind: Subtract, Row: i, Other: k, Factor: factor})
		}
	}

	// Rounding can leave 1e-17 where a pivot should be 0. The result is then huge and
	// meaningless, and the condition number, roughly size(m)·size(m⁻¹), shows it.
	if !wellConditioned(m, right) {
		return nil, ErrSingular
	}
	return right, nil
}
