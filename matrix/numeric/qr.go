package numeric

import (
	"math"
	"slices"

	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/matrix/internal/kernel"
)

// QR factors m as Q·R, where Q has orthonormal columns, and returns R and Qᵀy. So
// RᵀR = mᵀm as for Cholesky, but mᵀm is never formed, and half as many digits are lost.
//
// Each step takes the column with the longest remainder outside the span of those
// taken so far. Column j is taken to be uncertain by noise[j] in length, or not at all
// if noise is nil. A remainder that this uncertainty could explain counts as exactly
// zero, and its column as dependent.
func QR(m *matrix.Matrix, y, noise []float64) (Echelon, []float64) {
	needSize("QR", len(y), m.Rows())
	columns := m.Transpose()
	y = slices.Clone(y)
	open := make([]*remainder, m.Cols())
	for j := range open {
		open[j] = newRemainder(j, columns.SharedRow(j), noise)
	}

	var pivots []int
	for {
		pivot := longest(open)
		if pivot == nil {
			break
		}
		isWide := len(open) > len(pivot.entries)
		open = slices.DeleteFunc(open, func(r *remainder) bool {
			isDependent := r.isNoise() && !(isWide && r.mayHaveShareIn(pivot))
			if isDependent {
				clear(r.entries)
			}
			return isDependent || r == pivot
		})

		v := pivot.entries
		diagonal := householder(v)
		reflect(y[len(pivots):], v)
		pivot.measureNoise()
		kernel.Spread(len(open), 3*m.Rows(), func(from, to int) {
			for _, r := range open[from:to] {
				reflect(r.entries, v)
				r.dropFirst(pivot, diagonal)
			}
		})
		clear(v)
		v[0] = diagonal
		pivots = append(pivots, pivot.column)
	}

	r := matrix.Zeros(len(pivots), m.Cols())
	for j := range m.Cols() {
		for k, v := range columns.SharedRow(j)[:len(pivots)] {
			r.SharedRow(k)[j] = v
		}
	}
	return Echelon{r, pivots}, y[:len(pivots)]
}

// householder finds the mirror that reflects x onto the first axis, and returns where
// x lands. It overwrites x with the mirror's normal v, scaled so that the reflection
// is I − vvᵀ. Of the two possible mirrors it takes the one whose v involves no cancellation.
func householder(x []float64) float64 {
	image := -math.Copysign(matrix.Length(x), x[0])
	if math.Abs(image) < 1e-290 { // too short to divide by
		clear(x)
		return 0
	}
	x[0] -= image
	scale := 1 / (math.Sqrt(math.Abs(image)) * math.Sqrt(math.Abs(x[0])))
	for i := range x {
		x[i] *= scale
	}
	return image
}

// reflect replaces x by (I − vvᵀ)x.
func reflect(x, v []float64) { kernel.AddScaled(x, -kernel.Dot(v, x), v) }

// Compress reduces many rows, and their targets, to a few with the same ZᵀZ and Zᵀy. It goes by halves,
// so that each QR fits the cache and no copy of all the rows is made. The view must list its rows.
func (v View) Compress(y []float64) (*matrix.Matrix, []float64) {
	n, cols := len(y), v.Of.Cols()
	if n <= max(8*cols, 1024) {
		return v.Copy(), y
	}
	var values, targets [2][]float64
	Parallel(2, func(half int) {
		from, to := half*n/2, (half+1)*n/2
		part := v
		part.Rows = v.Rows[from:to]
		few, fewTargets := part.Compress(y[from:to])
		e, qty := QR(few, fewTargets, nil)
		values[half], targets[half] = e.R.SharedValues(), qty
	})
	y = slices.Concat(targets[:]...)
	return matrix.Wrap(len(y), cols, slices.Concat(values[:]...)), y
}
