package matrix

import "example.com/ridgewalk/matrix/internal/kernel"

// Add returns m + b, entry by entry.
func (m *Matrix) Add(b *Matrix) *Matrix {
	need(m.rows == b.rows && m.cols == b.cols, "Add", m, b)
	return Wrap(m.rows, m.cols, AddVec(m.values, b.values))
}

// Scale returns m with every entry multiplied by factor.
func (m *Matrix) Scale(factor float64) *Matrix {
	return Wrap(m.rows, m.cols, ScaleVec(factor, m.values))
}

// AddVec returns a + b, entry by entry.
func AddVec(a, b []float64) []float64 {
	need(len(a) == len(b), "AddVec", column(a), column(b))
	sum := make([]float64, len(a))
	for i := range sum {
		sum[i] = a[i] + b[i]
	}
	return sum
}

// SubVec returns a − b, entry by entry.
func SubVec(a, b []float64) []float64 { return AddVec(a, ScaleVec(-1, b)) }

// ScaleVec returns v with every entry multiplied by factor.
func ScaleVec(factor float64, v []float64) []float64 {
	scaled := make([]float64, len(v))
	for i := range scaled {
		scaled[i] = factor * v[i]
	}
	return scaled
}

// Dot returns aᵀb = Σ aᵢbᵢ. Dot(v, v) is ‖v‖², the squared length of v.
func Dot(a, b []float64) float64 {
	if len(a) != len(b) {
		need(false, "Dot", column(a), column(b))
	}
	return kernel.Dot(a, b)
}

// addScaled adds factor·src to dst, in place.
func addScaled(dst []float64, factor float64, src []float64) { kernel.AddScaled(dst, factor, src) }
