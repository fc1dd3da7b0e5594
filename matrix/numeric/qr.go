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
	const tiny = 1e-145 // a shorter length cannot be squared
	columns := m.Transpose()
	y = slices.Clone(y)
	var pivots, open []int
	for j := range m.Cols() {
		open = append(open, j)
	}
	lengths := make([]float64, m.Cols())
	// A remainder is its column less multiples of the pivots, and inherits those
	// multiples of their noise.
	inherited, limits := make([][]float64, m.Cols()), make([]float64, m.Cols())
	copy(limits, noise)
	for j := range lengths {
		lengths[j] = matrix.Length(columns.SharedRow(j))
	}

	whole := slices.Clone(lengths)
	isNoise := func(j int) bool { return lengths[j] <= max(limits[j], tiny) }

	for k := 0; ; k++ {
		pivot := -1
		for _, j := range open {
			if !isNoise(j) && (pivot < 0 || lengths[j] > lengths[pivot]) {
				pivot = j
			}
		}
		if pivot < 0 {
			break
		}
		pivots = append(pivots, pivot)

		// Two nearly equal rows of a wide matrix leave every column a tiny remainder, and some
		// a tinier one by chance. Those still have their share in the pivot's direction.
		isWide := len(open) > m.Rows()-k
		leastShare := 1e-8 * lengths[pivot] / whole[pivot]
		open = slices.DeleteFunc(open, func(j int) bool {
			mayBeChance := isWide && lengths[j] > leastShare*whole[j] && limits[j] < lengths[pivot]
			isDependent := isNoise(j) && !mayBeChance
			if isDependent {
				clear(columns.SharedRow(j)[k:])
			}
			return isDependent || j == pivot
		})

		v := columns.SharedRow(pivot)[k:]
		diagonal := householder(v)
		reflect(y[k:], v)
		kernel.Spread(len(open), 3*m.Rows(), func(from, to int) {
			for _, j := range open[from:to] {
				remainder := columns.SharedRow(j)[k:]
				reflect(remainder, v)
				lengths[j] = math.Sqrt(kernel.Dot(remainder[1:], remainder[1:]))
				if math.IsInf(lengths[j], 1) {
					lengths[j] = matrix.Length(remainder[1:]) // slower, but it cannot overflow
				}
				if noise != nil {
					multiple := remainder[0] / diagonal
					kernel.AddScaled(inherited[j], -multiple, inherited[pivot])
					inherited[j] = append(inherited[j], multiple*noise[pivot])
					limits[j] = noise[j] + matrix.Length(inherited[j])
				}
			}
		})
		clear(v)
		v[0] = diagonal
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
