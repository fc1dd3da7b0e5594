package ridge

import (
	"math"

	"example.com/ridgewalk/matrix"
)

const (
	epsilon = 0x1p-52 // the gap between 1 and the next float64

	// rounding is the relative error that a stored value may carry from the arithmetic
	// that produced it.
	rounding = 4 * epsilon

	// dependence is how near a column must lie to the span of the others, relative to
	// its length, to count as their combination.
	dependence = 1e-13
)

// isConstant reports whether values of this variance and mean differ only by rounding.
func isConstant(variance, mean float64) bool {
	return math.Sqrt(variance) <= rounding*math.Abs(mean)
}

// A sample is the rows that a model is fitted to, with the options turned into a change
// of variables. Its matrix Z is X centered (if there is an intercept) and scaled (if
// standardizing). What remains is always the same problem,
//
//	minimize ‖y − Zv‖² + α‖v‖²,  and then w = v·scale.
//
// A constant column has scale 0.
type sample struct {
	*problem
	heldOut  []int          // the problem's rows that are not in the sample
	sums     matrix.Moments // of those that are
	shifts   []matrix.Shift // from X to Z
	yShift   matrix.Shift
	lengths  []float64 // of Z's columns
	noise    []float64 // the part of each length that may be rounding
	constant []int
}

// whole returns the sample of all rows.
func (p *problem) whole() *sample { return p.without(nil, p.moments) }

// without returns the sample that lacks some rows, given the moments of the rest.
func (p *problem) without(heldOut []int, sums matrix.Moments) *sample {
	cols, n := p.x.Cols(), float64(sums.N)
	s := &sample{
		problem: p, heldOut: heldOut, sums: sums, yShift: matrix.Shift{Scale: 1},
		shifts: make([]matrix.Shift, cols), lengths: make([]float64, cols), noise: make([]float64, cols),
	}
	if p.intercept {
		s.yShift.Hi, s.yShift.Lo = sums.Mean[cols].Hi, sums.Mean[cols].Lo
	}
	for j := range cols {
		mean, variance := sums.Mean[j], sums.Squares[j]/n
		size := math.Sqrt(variance + mean.Hi*mean.Hi) // root mean square of X's column
		deviation := math.Sqrt(variance)
		if isConstant(variance, mean.Hi) {
			deviation = 0
		}
		shift, spread := matrix.Shift{Scale: 1}, size
		if p.intercept {
			shift.Hi, shift.Lo, spread = mean.Hi, mean.Lo, deviation
		}
		switch {
		case spread == 0:
			shift.Scale, s.constant = 0, append(s.constant, j)
		case p.standardize && deviation > 0:
			shift.Scale = 1 / deviation
		case p.standardize: // with no intercept a constant column is of use; it becomes ±1
			shift.Scale = 1 / size
		}
		s.shifts[j] = shift
		s.lengths[j] = math.Sqrt(n) * shift.Scale * spread
		s.noise[j] = math.Sqrt(n) * shift.Scale * max(rounding*size, dependence*spread)
	}
	return s
}

func (s *sample) wide() bool { return s.isWide(s.sums.N) }

// view returns some of the problem's rows, in the sample or not, as rows of Z.
func (s *sample) view(rows []int) matrix.View {
	return matrix.View{Of: s.x, Rows: rows, Shifts: s.shifts}
}

// rows lists the sample's rows.
func (s *sample) rows() []int { return otherRows(len(s.y), s.heldOut) }

// otherRows lists the rows below n that are not among the given ones.
func otherRows(n int, given []int) []int {
	skip := make([]bool, n)
	for _, i := range given {
		skip[i] = true
	}
	others := make([]int, 0, n-len(given))
	for i := range n {
		if !skip[i] {
			others = append(others, i)
		}
	}
	return others
}

// copyRows returns some rows of Z and of the centered y.
func (s *sample) copyRows(rows []int) (*matrix.Matrix, []float64) {
	z, y := matrix.Zeros(len(rows), s.x.Cols()), make([]float64, len(rows))
	for k, i := range rows {
		row := z.SharedRow(k)
		for j, v := range s.x.SharedRow(i) {
			row[j] = s.shifts[j].Apply(v)
		}
		y[k] = s.yShift.Apply(s.y[i])
	}
	return z, y
}

// product returns the dot product of columns i and j of [Z y]. The sample must be tall.
func (s *sample) product(i, j int) float64 {
	product := s.sums.Products.At(i, j)
	if !s.intercept {
		product += float64(s.sums.N) * s.sums.Mean[i].Hi * s.sums.Mean[j].Hi
	}
	if j < len(s.shifts) {
		product *= s.shifts[j].Scale
	}
	return product * s.shifts[i].Scale
}

// normalEquations returns ZᵀZ and Zᵀy for the given columns.
func (s *sample) normalEquations(columns []int) (gram *matrix.Matrix, zty []float64) {
	gram, zty = matrix.Zeros(len(columns), len(columns)), make([]float64, len(columns))
	for a, i := range columns {
		row := gram.SharedRow(a)
		for b, j := range columns {
			row[b] = s.product(i, j)
		}
		zty[a] = s.product(i, len(s.shifts))
	}
	return gram, zty
}

// toWeights turns v, weights for Z, into weights for X.
func (s *sample) toWeights(v []float64) []float64 {
	w := make([]float64, len(v))
	for j, shift := range s.shifts {
		w[j] = v[j] * shift.Scale
	}
	return w
}

// moveIntercept returns b − x̄ᵀΔw: the intercept that keeps the fit through the means
// when the weights change by Δw.
func (s *sample) moveIntercept(b matrix.Double, change []float64) matrix.Double {
	for j, shift := range s.shifts {
		b = b.AddProduct(-shift.Hi, change[j]).Add(-shift.Lo * change[j])
	}
	return b
}

// interceptFor returns ȳ − x̄ᵀw.
func (s *sample) interceptFor(w []float64) matrix.Double {
	return s.moveIntercept(matrix.Double{Hi: s.yShift.Hi, Lo: s.yShift.Lo}, w)
}
