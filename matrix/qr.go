package matrix

import (
	"math"
	"slices"

	"example.com/ridgewalk/matrix/internal/kernel"
)

// QR factors m as Q·R, where Q has orthonormal columns, and returns R and Qᵀy. So
// RᵀR = mᵀm as for Cholesky, but mᵀm is never formed, and half as many digits are lost.
//
// Each step takes the column with the longest remainder outside the span of those
// taken so far. Column j is taken to be uncertain by noise[j] in length, or not at all
// if noise is nil. A remainder that this uncertainty could explain counts as exactly
// zero, and its column as dependent.
func (m *Matrix) QR(y, noise []float64) (Echelon, []float64) {
	need(len(y) == m.rows && (noise == nil || len(noise) == m.cols), "QR", m, column(y), column(noise))
	const tiny = 1e-145 // a shorter length cannot be squared
	columns := m.Transpose()
	y = slices.Clone(y)
	var pivots, open []int
	for j := range m.cols {
		open = append(open, j)
	}
	lengths := make([]float64, m.cols)
	// A remainder is its column less multiples of the pivots, and inherits those
	// multiples of their noise.
	inherited, limits := make([][]float64, m.cols), make([]float64, m.cols)
	copy(limits, noise)
	for j := range lengths {
		lengths[j] = length(columns.row(j))
	}

	for k := 0; ; k++ {
		open = slices.DeleteFunc(open, func(j int) bool {
			dependent := lengths[j] <= max(limits[j], tiny)
			if dependent {
				clear(columns.row(j)[k:])
			}
			return dependent
		})
		if len(open) == 0 {
			break
		}
		best := 0
		for i, j := range open {
			if lengths[j] > lengths[open[best]] {
				best = i
			}
		}
		pivot := open[best]
		pivots, open = append(pivots, pivot), slices.Delete(open, best, best+1)

		v := columns.row(pivot)[k:]
		diagonal := householder(v)
		reflect(y[k:], v)
		kernel.Spread(len(open), 3*m.rows, func(from, to int) {
			for _, j := range open[from:to] {
				remainder := columns.row(j)[k:]
				reflect(remainder, v)
				lengths[j] = length(remainder[1:])
				if multiple := remainder[0] / diagonal; noise != nil {
					addScaled(inherited[j], -multiple, inherited[pivot])
					inherited[j] = append(inherited[j], multiple*noise[pivot])
					limits[j] = noise[j] + length(inherited[j])
				}
			}
		})
		clear(v)
		v[0] = diagonal
	}

	r := Zeros(len(pivots), m.cols)
	for j := range m.cols {
		for k, v := range columns.row(j)[:len(pivots)] {
			r.row(k)[j] = v
		}
	}
	return Echelon{r, pivots}, y[:len(pivots)]
}

// householder finds the mirror that reflects x onto the first axis, and returns where
// x lands. It overwrites x with the mirror's normal v, scaled so that the reflection
// is I − vvᵀ. Of the two possible mirrors it takes the one whose v involves no cancellation.
func householder(x []float64) float64 {
	image := -math.Copysign(length(x), x[0])
	if image == 0 {
		return 0
	}
	x[0] -= image
	scale := 1 / math.Sqrt(-image*x[0])
	for i := range x {
		x[i] *= scale
	}
	return image
}

// reflect replaces x by (I − vvᵀ)x.
func reflect(x, v []float64) { addScaled(x, -Dot(v, x), v) }

func length(v []float64) float64 { return math.Sqrt(Dot(v, v)) }
