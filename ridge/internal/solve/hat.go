package solve

import (
	"math"
	"slices"

	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/matrix/numeric"
)

// A hat gives each row's residual rᵢ and slack 1 − hᵢ, where hᵢ is its leverage, for many alphas.
// With F = ZV the rows along the principal directions, and c = Fᵀy,
//
//	rᵢ = yᵢ − Σₖ Fᵢₖcₖ/(d² + α)        1 − hᵢ = 1 − 1/n − Σₖ Fᵢₖ²/(d² + α)
//
// If least squares passes through every row, both cancel to nothing as α → 0. With F scaled to
// columns of length 1 they are then
//
//	rᵢ = α Σₖ Fᵢₖcₖ/(d² + α)           1 − hᵢ = α Σₖ Fᵢₖ²/(d² + α)
//
// Only their ratio matters, so α in front gives way to the smallest d² + α.
type hat struct {
	sample  *sample
	project func(block []int) *matrix.Matrix // some rows of F

	// The factors of Fᵢₖ and of Fᵢₖ² in the sums, a column for each alpha, and what the sums start from.
	toResidual, toSlack *matrix.Matrix
	yShift              numeric.Shift
	fullSlack           float64

	weakest int // the index of the smallest alpha
}

func (p *Problem) newHat(alphas []float64) hat {
	d := p.decompositionForHat(slices.Min(alphas))
	s := d.form.sample
	values := d.eigen().Values
	h := hat{sample: s, weakest: slices.Index(alphas, slices.Min(alphas))}
	c := d.alongVectors(d.form.t)

	numerator := func(float64) float64 { return -1 }
	if d.interpolates() {
		h.project = d.leftVectors().PickRows
		least := slices.Min(append(slices.Clone(values), math.MaxFloat64))
		numerator = func(alpha float64) float64 { return least + alpha }
	} else {
		v, gains := d.directions()
		for k, gain := range gains {
			c[k] *= gain
		}
		h.project = func(block []int) *matrix.Matrix { return s.view(block).Mul(v) }
		h.yShift = s.yShift
		n := len(p.y)
		h.fullSlack = float64(p.dimensions(n)) / float64(n)
	}

	h.toResidual = matrix.Zeros(len(values), len(alphas))
	h.toSlack = matrix.Zeros(len(values), len(alphas))
	for k, value := range values {
		for a, alpha := range alphas {
			factor := numerator(alpha) / (value + alpha)
			h.toSlack.SharedRow(k)[a] = factor
			h.toResidual.SharedRow(k)[a] = factor * c[k]
		}
	}
	return h
}

// leftVectors returns F with columns of length 1.
func (d *decomposition) leftVectors() *matrix.Matrix {
	s := d.form.sample
	if d.form.kind == byRows {
		return s.fromRowBasis(d.vectors())
	}
	v, singular := d.directions()
	for j := range v.Rows() {
		for k := range singular {
			v.SharedRow(j)[k] /= singular[k]
		}
	}
	return s.view(nil).Mul(v)
}

// decompositionForHat takes the quickest decomposition if that is accurate enough at alpha.
// Leverages cannot be corrected as weights can.
func (p *Problem) decompositionForHat(alpha float64) *decomposition {
	d := p.all.quickestDecomposition(alpha, spotCheckLimit(len(p.y)))
	if d.isAccurate(alpha) {
		return d
	}
	if d.form.kind != reducedByQR && d.passesAt(alpha) {
		return d
	}
	if d.form.kind == byRows {
		sharp := d.sharpened()
		if sharp.passesAt(alpha) {
			return sharp
		}
	}
	d = p.all.quickestDecomposition(0, accurateBelow)
	if d.form.kind != reducedByQR || d.form.rank() == 0 {
		return d
	}
	return d.turned().all.quickestDecomposition(0, accurateBelow)
}

// passesAt reports whether the residuals that the eigenvectors give at alpha need no correction.
func (d *decomposition) passesAt(alpha float64) bool {
	solve := func(t []float64) []float64 {
		s := d.alongVectors(t)
		for k, value := range d.eigen().Values {
			s[k] /= value + alpha
		}
		return d.vectors().MulVec(s)
	}
	s := d.form.sample
	first, last, _ := s.refine(d.form, alpha, solve, math.Inf(1)) // one correction shows the error
	rows := s.preciseRows()
	quick := rows.residual(first)
	if d.form.kind == byRows {
		solution := matrix.Column(solve(d.form.t))
		quick = s.fromRowBasis(solution).Scale(alpha).SharedValues() // αs, as the hat has them
	}
	return drift(quick, rows.residual(last)) <= negligibleDrift/2 // the leverages err as much again
}

// sharpened wins back the digits that a rows form lost in forming ZZᵀ. For its eigenvectors W, the
// columns of ZᵀW are nearly orthogonal, so their products lose none. What those have off the
// diagonal is so small that all of Jacobi's rotations can be made at once.
func (d *decomposition) sharpened() *decomposition {
	ztw := d.form.weights(d.vectors())
	products := numeric.View{Of: ztw.Transpose()}.RowProducts()
	values := products.Diagonal()
	rotation := matrix.Identity(products.Rows())
	for i := range values {
		for j, product := range products.SharedRow(i) {
			angle := product / (values[j] - values[i])
			if math.Abs(angle) < 1e-5 {
				rotation.SharedRow(i)[j] = angle
			}
		}
	}
	vectors := d.vectors().Mul(rotation)
	sharp := *d
	sharp.eigen = func() numeric.Eigen { return numeric.Eigen{Values: values} }
	sharp.vectors = func() *matrix.Matrix { return vectors }
	return &sharp
}

// rows returns the residuals and the slack of a block of rows, a column for each alpha.
func (h hat) rows(block []int) (residuals, slack *matrix.Matrix) {
	f := h.project(block)
	residuals = numeric.View{Of: f}.Mul(h.toResidual)
	for i, v := range f.SharedValues() {
		f.SharedValues()[i] = v * v
	}
	slack = numeric.View{Of: f}.Mul(h.toSlack)
	ones := slices.Repeat([]float64{1}, slack.Cols())
	for k, y := range h.sample.targets(block, h.yShift) {
		numeric.AddScaled(residuals.SharedRow(k), y, ones)
		numeric.AddScaled(slack.SharedRow(k), h.fullSlack, ones)
	}
	return residuals, slack
}

// leaveOut returns, over a block of rows, Σe² for each alpha and then Σe⁴ for each.
// Where the slack is so small that rounding would show in it, as for a row with a column
// to itself, it leaves the row out of the sums and marks it in refit.
func (h hat) leaveOut(block []int, refit []bool) []float64 {
	const leastSlack = 1e-5
	residuals, slack := h.rows(block)
	count := slack.Cols()
	sums := make([]float64, 2*count)
	second, fourth := sums[:count], sums[count:][:count]
	for k, i := range block {
		residual, slack := residuals.SharedRow(k)[:count], slack.SharedRow(k)[:count]
		refit[i] = slack[h.weakest] < leastSlack
		if refit[i] {
			continue
		}
		for a := range second {
			e := residual[a] / slack[a]
			second[a] += e * e
			fourth[a] += (e * e) * (e * e)
		}
	}
	return sums
}
