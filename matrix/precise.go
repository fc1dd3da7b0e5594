package matrix

import "example.com/ridgewalk/matrix/internal/kernel"

// A Double is a number in doubled precision: the unrounded sum of its fields Hi and Lo.
// d.Add(x) and d.AddProduct(a, b) return d + x and d + a·b to about 32 digits, and
// d.Float() rounds.
type Double = kernel.Double

// Doubles returns v in doubled precision.
func Doubles(v []float64) []Double {
	doubles := make([]Double, len(v))
	for i, value := range v {
		doubles[i].Hi = value
	}
	return doubles
}

// Floats returns v rounded.
func Floats(v []Double) []float64 {
	floats := make([]float64, len(v))
	for i, d := range v {
		floats[i] = d.Float()
	}
	return floats
}

// A Precise multiplies by a matrix X in doubled precision. A residual is a small
// difference of large numbers, and in float64 its leading digits would be rounding.
type Precise struct {
	m *Matrix
	x kernel.Bounded
}

// Precise prepares such products. No entry of column j may exceed bounds[j] in size.
func (m *Matrix) Precise(bounds []float64) *Precise {
	need(len(bounds) == m.cols, "Precise", m, column(bounds))
	return &Precise{m, kernel.Bounded{Table: View{Of: m}.table(), Bounds: bounds}}
}

// Residual returns y − b − Xw.
func (p *Precise) Residual(y []float64, b Double, w []Double) []Double {
	need(len(y) == p.m.rows && len(w) == p.m.cols, "Residual", column(y), p.m, &Matrix{rows: len(w), cols: 1})
	return p.x.Residual(y, b, w)
}

// TransposeMul returns Xᵀr, followed by one more entry, the sum of r.
func (p *Precise) TransposeMul(r []Double) []Double {
	need(len(r) == p.m.rows, "TransposeMul", p.m, &Matrix{rows: len(r), cols: 1})
	return p.x.TransposeMul(r)
}

// TransposeMulResidual returns TransposeMul(Residual(y, b, w)), without storing the residual.
func (p *Precise) TransposeMulResidual(y []float64, b Double, w []Double) []Double {
	need(len(y) == p.m.rows && len(w) == p.m.cols, "TransposeMulResidual", column(y), p.m, &Matrix{rows: len(w), cols: 1})
	return p.x.TransposeMulResidual(y, b, w)
}
