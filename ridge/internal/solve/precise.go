package solve

import (
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/matrix/numeric"
)

// preciseRows multiplies by some rows of X in doubled precision, and rounds only at the end.
type preciseRows struct {
	sample *sample
	x      *numeric.Precise
}

// preciseRows returns the sample's own rows.
func (s *sample) preciseRows() preciseRows {
	var rows []int // nil means all, and saves making the list
	if s.heldOut != nil {
		rows = s.rows()
	}
	return preciseRows{s, numeric.NewPrecise(s.problem.x, rows, s.bounds()[:len(s.shifts)])}
}

// precise returns some of the problem's rows, in the sample or not, or all for nil.
func (s *sample) precise(rows []int) preciseRows {
	return preciseRows{s, numeric.NewPrecise(s.problem.x, rows, s.problem.all.bounds()[:len(s.shifts)])}
}

// residual returns y − b − Xw.
func (p preciseRows) residual(at solution) []float64 {
	return p.x.Residual(p.sample.problem.y, at.intercept, at.weights)
}

// times returns Zv.
func (p preciseRows) times(v []float64) []float64 {
	// That is the residual of −v for targets of 0.
	zero := solution{weights: make([]numeric.Double, len(v))}
	at := p.sample.moved(zero, matrix.ScaleVec(-1, v))
	targets := make([]float64, len(p.sample.problem.y))
	return p.x.Residual(targets, at.intercept, at.weights)
}

// timesEach returns ZV.
func (p preciseRows) timesEach(v *matrix.Matrix) *matrix.Matrix {
	zero := solution{weights: make([]numeric.Double, v.Rows())}
	intercepts, weights := make([]numeric.Double, v.Cols()), make([][]float64, v.Cols())
	for k := range weights {
		at := p.sample.moved(zero, v.Col(k))
		intercepts[k], weights[k] = at.intercept, numeric.Floats(at.weights)
	}
	return p.x.Predict(intercepts, weights)
}

// combine returns Zᵀu.
func (p preciseRows) combine(u []float64) []float64 { return p.shifted(p.x.TransposeMul(u)) }

// downhill returns −½∇J = Zᵀr − αv for the residual r, and the mean of r.
func (p preciseRows) downhill(at solution, alpha float64) (g []float64, meanResidual float64) {
	sums := p.x.TransposeMulResidual(p.sample.problem.y, at.intercept, at.weights)
	g = p.shifted(sums)
	for j, shift := range p.sample.shifts {
		if shift.Scale != 0 {
			g[j] -= alpha * (at.weights[j].Float() / shift.Scale)
		}
	}
	return g, sums[len(g)].Float() / float64(p.sample.sums.N)
}

// shifted turns Xᵀr, followed by the sum of r, into Zᵀr.
func (p preciseRows) shifted(sums []numeric.Double) []float64 {
	ztr := make([]float64, len(p.sample.shifts))
	total := sums[len(ztr)]
	for j, shift := range p.sample.shifts {
		small := shift.Hi*total.Lo + shift.Lo*total.Hi
		centered := sums[j].AddProduct(-shift.Hi, total.Hi).Add(-small)
		ztr[j] = centered.Float() * shift.Scale
	}
	return ztr
}

// keepShortest mends the one error that the gradient cannot show: v is a combination
// of the rows of R, which are rounded, and should be one of the rows of Z. It builds a
// true combination t that nearly equals v in the pivot columns, so that only the small
// gap has to be carried to the other columns through R.
func (p preciseRows) keepShortest(e numeric.Echelon, v []float64) {
	u := p.times(e.Solve(v)) // t = Zᵀu
	gap := matrix.SubVec(v, p.combine(u))
	u = matrix.AddVec(u, p.times(e.Solve(gap)))
	gap = matrix.SubVec(v, p.combine(u))
	_, rest := e.Forward(gap)

	// A column that was found dependent before the last pivot owes nothing to the
	// smaller columns that came later. R knows that exactly, and t does not.
	for j, r := range e.R.SharedRow(len(e.Pivots) - 1) {
		if r != 0 {
			v[j] -= rest[j]
		}
	}
}
