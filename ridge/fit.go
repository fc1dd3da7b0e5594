package ridge

import (
	"math"

	"example.com/ridgewalk/matrix"
)

// Fit returns the ridge model for x and y. Alpha 0 gives least squares.
//
// It never forms an inverse. It factors a matrix once, solves, and then uses what the
// derivation says of the answer: the gradient must be zero. Computed in doubled
// precision it is not quite, and solving for that remainder corrects the last digits.
func Fit(x *matrix.Matrix, y []float64, alpha float64, options ...Option) (Model, error) {
	p, err := newProblem(x, y, []float64{alpha}, options)
	if err != nil {
		return Model{}, err
	}
	f := p.whole().fitting(alpha)

	quick := f.byColumns
	if f.wide() {
		quick = f.byRows
	}
	method, ok := quick()
	var model Model
	if ok {
		model, ok = f.refine(method)
	}
	if !ok {
		method = f.byEchelon()
		model, _ = f.refine(method) // nothing does better, so take what it reaches
	}
	return f.finish(model, alpha, method.rank)
}

// finish completes a model that has its coefficients, and puts it in the caller's units.
func (s *sample) finish(m Model, alpha float64, rank int) (Model, error) {
	m.Alpha, m.Constant, m.NotUnique = alpha, s.constant, alpha == 0 && rank < len(m.Weights)
	return s.unscaled(m)
}

// A fitting is all the rows at one alpha.
type fitting struct {
	*sample
	alpha   float64
	precise *matrix.Precise
}

func (s *sample) fitting(alpha float64) fitting {
	return fitting{s, s.scaled(alpha)[0], s.x.Precise(s.bounds()[:s.x.Cols()])}
}

// A method is one way to factor the problem; see methods.go.
type method struct {
	rank  int
	start []float64 // a first solution v

	// correct returns the change to v that would set the gradient at (b, w) to zero,
	// and the mean residual there.
	correct func(b matrix.Double, w []matrix.Double) (change []float64, meanResidual float64)
}

// refine corrects a method's first solution until no more digits can be gained, and
// reports whether that point was reached. Each correction shrinks the error by about
// the same factor, so the sizes of two foretell the third. One is usually enough.
func (f fitting) refine(m method) (model Model, converged bool) {
	const negligible = 1e-22 // leaves 16 digits in a weight a millionth the size of the rest
	start := f.toWeights(m.start)
	b, w := f.interceptFor(start), matrix.Doubles(start)
	previous := f.size(m.start)
	scale := max(previous, epsilon*math.Sqrt(f.sums.Squares[len(w)]))

	for round := 0; round < 30 && !converged; round++ {
		change, meanResidual := m.correct(b, w)
		size := f.size(change)
		// The first correction can be poor, since it also undoes the rounding of w. From
		// the third on, one that does not shrink is noise.
		if round >= 2 && !(size < previous/2) {
			converged = size <= rounding*scale
			break
		}
		if f.intercept {
			b = b.Add(meanResidual)
		}
		step := f.toWeights(change)
		b = f.moveIntercept(b, step)
		for j := range w {
			w[j] = w[j].Add(step[j])
		}
		converged, previous = size <= negligible*scale || size*(size/previous) <= negligible*scale, size
	}
	return Model{Intercept: b.Float(), Weights: matrix.Floats(w)}, converged
}

// size measures weights for Z by the largest effect that one of them has on the objective.
func (f fitting) size(v []float64) float64 {
	size, root := 0.0, math.Sqrt(f.alpha)
	for j, length := range f.lengths {
		size = max(size, math.Abs(v[j])*(length+root))
	}
	return size
}

// downhill returns −½∇J = Zᵀr − αv for the residual r = y − b − Xw, and the mean of r.
// It is [Gradient] in doubled precision.
func (f fitting) downhill(b matrix.Double, w []matrix.Double) (g []float64, meanResidual float64) {
	sums := f.precise.TransposeMulResidual(f.y, b, w)
	g = f.centerSums(sums)
	for j, shift := range f.shifts {
		if shift.Scale != 0 {
			g[j] -= f.alpha * (w[j].Float() / shift.Scale)
		}
	}
	return g, sums[len(w)].Float() / float64(len(f.y))
}

// centerSums turns Xᵀr, followed by the sum of r, into Zᵀr.
func (f fitting) centerSums(sums []matrix.Double) []float64 {
	total := sums[len(f.shifts)]
	ztr := make([]float64, len(f.shifts))
	for j, shift := range f.shifts {
		small := shift.Hi*total.Lo + shift.Lo*total.Hi
		ztr[j] = sums[j].AddProduct(-shift.Hi, total.Hi).Add(-small).Float() * shift.Scale
	}
	return ztr
}
