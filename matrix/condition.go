package matrix

import "math"

// maxCondition is the condition number at which fewer than two of a float64's sixteen
// digits survive in the inverse.
const maxCondition = 1e14

// wellConditioned reports whether a computed inverse of m means anything.
//
// Units must not decide that: diag(1e12, 1e-12) is I in other units. So the question is
// put to m with its rows, and then its columns, scaled to absolute sum 1. That matrix
// has size 1, which makes its condition number the size of its inverse: the given one,
// with the opposite scaling.
func wellConditioned(m, inverse *Matrix) bool {
	sums := make([]float64, 2*m.rows)
	rowSums, colSums := sums[:m.rows], sums[m.rows:]
	for i := range m.rows {
		row, sum := m.row(i), 0.0
		for _, v := range row {
			sum += math.Abs(v)
		}
		rowSums[i] = sum
		scale := 1 / sum
		for j, v := range row {
			colSums[j] += math.Abs(v) * scale
		}
	}
	for j, colSum := range colSums {
		size := 0.0
		for i, v := range inverse.row(j) {
			size += math.Abs(v) * rowSums[i]
		}
		if !(size*colSum < maxCondition) { // NaN fails too
			return false
		}
	}
	return true
}
