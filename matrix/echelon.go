package matrix

import (
	"math"
	"slices"
)

// An Echelon is a matrix R that is triangular but for the order of its columns: row k
// is not zero in column Pivots[k], and all later rows are. The other columns are
// combinations of those. [Matrix.Cholesky] and [Matrix.QR] both produce one.
type Echelon struct {
	R      *Matrix
	Pivots []int
}

// Forward finds the h for which Rᵀh equals v in the pivot columns, and returns also
// v − Rᵀh, what is left over in the others.
func (e Echelon) Forward(v []float64) (h, rest []float64) {
	need(len(v) == e.R.cols, "Forward", e.R, column(v))
	h, rest = make([]float64, len(e.Pivots)), slices.Clone(v)
	for k, j := range e.Pivots {
		h[k] = rest[j] / e.R.At(k, j)
		addScaled(rest, -h[k], e.R.row(k))
		rest[j] = 0
	}
	return h, rest
}

// Backward solves Rs = h, with s zero outside the pivot columns.
func (e Echelon) Backward(h []float64) []float64 {
	need(len(h) == e.R.rows, "Backward", e.R, column(h))
	s := make([]float64, e.R.cols)
	for k, j := range slices.Backward(e.Pivots) {
		s[j] = (h[k] - Dot(e.R.row(k), s)) / e.R.At(k, j)
	}
	return s
}

// Solve solves RᵀRs = v on the pivot columns.
func (e Echelon) Solve(v []float64) []float64 {
	h, _ := e.Forward(v)
	return e.Backward(h)
}

// Condition estimates by how much Solve can magnify a relative error, once the pivot
// columns of R are scaled to length 1. It is 1 if they are orthogonal. Solving twice
// turns almost any vector toward the direction that is magnified most.
func (e Echelon) Condition() float64 {
	lengths, v := make([]float64, e.R.cols), make([]float64, e.R.cols)
	for k := range e.Pivots {
		for j, r := range e.R.row(k) {
			lengths[j] += r * r
		}
	}
	for _, j := range e.Pivots {
		lengths[j] = math.Sqrt(lengths[j])
		v[j] = float64(uint64(j+1)*uint64(j+7919)*2654435761%1021) - 510.5 // no pattern that data shares
	}
	growth := 1.0
	for range min(2, len(e.Pivots)) {
		before := math.Sqrt(Dot(v, v))
		for _, j := range e.Pivots {
			v[j] *= lengths[j] / before
		}
		v = e.Solve(v)
		for _, j := range e.Pivots {
			v[j] *= lengths[j]
		}
		growth = math.Sqrt(Dot(v, v))
	}
	return growth
}
