package matrix

import (
	"math"

	"example.com/ridgewalk/matrix/internal/kernel"
)

// Cholesky factors a matrix of the form XᵀX as RᵀR, with R upper triangular. It is
// Gaussian elimination that uses the symmetry to halve the work, and needs no swaps.
//
// The square of R's diagonal entry for column j is the squared distance of column j
// of X from the span of the earlier ones. Where that is no more than tolerance times
// the column's own squared length, the column counts as dependent and R gets no row
// for it.
func (m *Matrix) Cholesky(tolerance float64) Echelon {
	need(m.rows == m.cols, "Cholesky", m)
	n := m.rows
	r := Zeros(n, n)
	pivots, factors := make([]int, 0, n), make([]float64, n)
	for j := range n {
		// Row j of m, less what the rows of R so far account for.
		k := len(pivots)
		row := r.row(k)[j:]
		copy(row, m.row(j)[j:])
		for i := range k {
			factors[i] = r.values[i*n+j]
		}
		kernel.SubtractCombination(row, factors[:k], r.values[j:], n)

		if !(row[0] > tolerance*m.At(j, j)) {
			clear(row)
			continue
		}
		scale := 1 / math.Sqrt(row[0])
		for i := range row {
			row[i] *= scale
		}
		pivots = append(pivots, j)
	}
	return Echelon{Wrap(len(pivots), n, r.values[:len(pivots)*n]), pivots}
}
