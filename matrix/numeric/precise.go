package numeric

import (
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/matrix/internal/kernel"
)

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
type Precise struct{ x kernel.Bounded }

// NewPrecise prepares such products with the given rows of m as X, or all if rows is nil.
// No entry in column j of those rows may exceed bounds[j] in size.
func NewPrecise(m *matrix.Matrix, rows []int, bounds []float64) *Precise {
	needSize("NewPrecise", len(bounds), m.Cols())
	return &Precise{kernel.Bounded{Table: View{Of: m, Rows: rows}.table(), Bounds: bounds}}
}

// Residual returns y − b − Xw, rounded only at the end. y has an entry for each row of m.
func (p *Precise) Residual(y []float64, b Double, w []Double) []float64 {
	needSize("Residual", len(w), p.x.Cols)
	return Floats(p.x.Residual(y, b, w))
}

// Predict returns b + Xw for several models, a column for each, rounded only at the end.
func (p *Precise) Predict(b []Double, w [][]float64) *matrix.Matrix {
	needSize("Predict", len(b), len(w))
	for _, weights := range w {
		needSize("Predict", len(weights), p.x.Cols)
	}
	return matrix.Wrap(p.x.Rows, len(w), p.x.Predict(b, w))
}

// TransposeMul returns Xᵀr, followed by one more entry, the sum of r.
func (p *Precise) TransposeMul(r []float64) []Double {
	needSize("TransposeMul", len(r), p.x.Rows)
	return p.x.TransposeMul(Doubles(r))
}

// TransposeMulResidual is TransposeMul of the residual, which it neither rounds nor stores.
func (p *Precise) TransposeMulResidual(y []float64, b Double, w []Double) []Double {
	needSize("TransposeMulResidual", len(w), p.x.Cols)
	return p.x.TransposeMulResidual(y, b, w)
}
