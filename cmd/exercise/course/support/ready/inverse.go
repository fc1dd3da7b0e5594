package ready

import "math"

func Inverse(a [][]float64) (inverse [][]float64, ok bool) {
	n := len(a)
	work := make([][]float64, n) // [a | I]
	for i := range a {
		work[i] = make([]float64, 2*n)
		copy(work[i], a[i])
		work[i][n+i] = 1
	}
	for k := range n {
		best := k
		for i := k + 1; i < n; i++ {
			if math.Abs(work[i][k]) > math.Abs(work[best][k]) {
				best = i
			}
		}
		work[k], work[best] = work[best], work[k]
		pivot := work[k][k]
		if pivot == 0 {
			return nil, false
		}
		for j := range work[k] {
			work[k][j] /= pivot
		}
		for i := range work {
			if factor := work[i][k]; i != k {
				for j := range work[i] {
					work[i][j] -= factor * work[k][j]
				}
			}
		}
	}
	for _, row := range work {
		inverse = append(inverse, row[n:])
	}
	return inverse, true
}
