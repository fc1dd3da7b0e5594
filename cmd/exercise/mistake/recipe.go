package mistake

import (
	"slices"

	"example.com/ridgewalk/cmd/exercise/course/support/ready"
	"example.com/ridgewalk/matrix"
)

// A Recipe is the steps of ridge, perhaps with one done wrong. The zero Recipe is right.
type Recipe struct {
	uncentered  bool // use X and y as given
	onesColumn  bool // add a column of ones for the intercept, and treat it like the others
	everyEntry  bool // add alpha everywhere
	bareWeights bool // leave the intercept out of a prediction
	alpha       func(alpha, n float64) float64
	invert      func(a [][]float64) [][]float64
	intercept   func(yMean, shift float64) float64 // shift is x̄ᵀw
}

// Work holds the result of each step.
type Work struct {
	Means                    []float64   // of each column, and then of y
	Columns                  [][]float64 // the same, centered
	Gram, Penalized, Inverse [][]float64
	Downhill, Weights        []float64
	Intercept                float64
	bareWeights              bool
}

// Follow works through the steps. It panics if the matrix has no inverse.
func (r Recipe) Follow(x [][]float64, y []float64, alpha float64) Work {
	p := len(x[0])
	w := Work{Columns: append(ready.Transpose(x), y), bareWeights: r.bareWeights}
	for j, column := range w.Columns {
		centered, mean := ready.Center(column)
		w.Means = append(w.Means, mean)
		if !r.uncentered && !r.onesColumn {
			w.Columns[j] = centered
		}
	}
	xt, y := w.Columns[:p:p], w.Columns[p]
	if r.onesColumn {
		xt = append(xt, slices.Repeat([]float64{1}, len(y)))
	}
	w.Gram, w.Downhill = ready.Multiply(xt, ready.Transpose(xt)), ready.MultiplyVector(xt, y)

	if r.alpha != nil {
		alpha = r.alpha(alpha, float64(len(y)))
	}
	w.Penalized = mapEntries(w.Gram, func(i, j int, v float64) float64 {
		if i == j || r.everyEntry {
			return v + alpha
		}
		return v
	})
	if w.Inverse, _ = ready.Inverse(w.Penalized); w.Inverse == nil {
		panic("no inverse")
	}
	if r.invert != nil {
		w.Inverse = r.invert(w.Penalized)
	}

	solution := ready.MultiplyVector(w.Inverse, w.Downhill)
	w.Weights = solution[:p]
	shift := matrix.Dot(w.Means[:p], w.Weights)
	switch {
	case r.onesColumn:
		w.Intercept = solution[p]
	case r.intercept != nil:
		w.Intercept = r.intercept(w.Means[p], shift)
	default:
		w.Intercept = w.Means[p] - shift
	}
	return w
}

// Predict returns the prediction for a new row.
func (w Work) Predict(row []float64) float64 {
	if w.bareWeights {
		return matrix.Dot(row, w.Weights)
	}
	return w.Intercept + matrix.Dot(row, w.Weights)
}

func zero(_, _ float64) float64 { return 0 }

func determinant(ad, bc float64) float64 { return ad - bc }

// twoByTwo returns the rule for a 2×2 inverse, which is right for (true, −1, determinant).
func twoByTwo(swap bool, sign float64, divisor func(ad, bc float64) float64) func(a [][]float64) [][]float64 {
	return func(a [][]float64) [][]float64 {
		return mapEntries(a, func(i, j int, v float64) float64 {
			if i != j {
				v *= sign
			} else if swap {
				v = a[1-i][1-i]
			}
			return v / divisor(a[0][0]*a[1][1], a[0][1]*a[1][0])
		})
	}
}

// mapEntries returns a new matrix of a's shape.
func mapEntries(a [][]float64, entry func(i, j int, v float64) float64) [][]float64 {
	b := make([][]float64, len(a))
	for i, row := range a {
		for j, v := range row {
			b[i] = append(b[i], entry(i, j, v))
		}
	}
	return b
}
