package ridge

import "example.com/ridgewalk/matrix"

// Centered is data with the mean of each column taken out.
type Centered struct {
	X     *matrix.Matrix
	Y     []float64
	XMean []float64
	YMean float64
}

func center(x *matrix.Matrix, y []float64) Centered {
	c := Centered{XMean: make([]float64, x.Cols())}
	c.Y, c.YMean = centerVec(y)
	columns := make([][]float64, x.Cols())
	for j := range columns {
		columns[j], c.XMean[j] = centerVec(x.Col(j))
	}
	c.X = matrix.FromRows(columns).Transpose()
	return c
}

// centerVec returns v less its mean, and the mean. It averages the distances from the
// first value, so that a constant v becomes exactly zero.
func centerVec(v []float64) (centered []float64, mean float64) {
	for _, value := range v {
		mean += value - v[0]
	}
	mean = v[0] + mean/float64(len(v))
	centered = make([]float64, len(v))
	for i, value := range v {
		centered[i] = value - mean
	}
	return centered, mean
}
