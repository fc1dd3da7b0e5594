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

// centerVec returns v less its mean, and the mean. It measures from the first value, so
// that a constant v becomes exactly zero, and one far from zero loses no digits.
func centerVec(v []float64) (centered []float64, mean float64) {
	offset := 0.0
	for _, value := range v {
		offset += value - v[0]
	}
	offset /= float64(len(v))
	centered = make([]float64, len(v))
	for i, value := range v {
		centered[i] = (value - v[0]) - offset
	}
	return centered, v[0] + offset
}
