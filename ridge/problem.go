package ridge

import (
	"cmp"
	"math"
	"slices"

	"example.com/ridgewalk/matrix"
)

// A problem is checked data, with its options and its sums.
type problem struct {
	x                      *matrix.Matrix
	y                      []float64
	intercept, standardize bool
	moments                matrix.Moments

	// x, y and alpha are the caller's divided by 2 to these powers. See rescale.
	xPower             []int
	yPower, alphaPower int
}

func newProblem(x *matrix.Matrix, y, alphas []float64, options []Option) (*problem, error) {
	if err := cmp.Or(checkAlpha(alphas...), checkShape(x, y)); err != nil {
		return nil, err
	}
	p := &problem{
		x: x, y: y, xPower: make([]int, x.Cols()),
		intercept:   !slices.Contains(options, NoIntercept),
		standardize: slices.Contains(options, Standardize),
	}
	p.moments = p.sum(nil)

	// Any NaN or Inf shows in the sums, so ordinary data needs no pass of its own to check it.
	ordinary := func(size float64) bool { return size > 0 && finite(size) && abs(exponent(size)) < safePower }
	if !slices.ContainsFunc(p.bounds(), func(size float64) bool { return !ordinary(size) }) {
		return p, nil
	}
	if err := checkData(x, y); err != nil {
		return nil, err
	}
	p.rescale(alphas)
	return p, nil
}

// sum returns the moments of some rows, or of all if rows is nil. Wide data gets no
// p×p matrix of products.
func (p *problem) sum(rows []int) matrix.Moments {
	return p.x.Moments(p.y, rows, !p.isWide(p.x.Rows()))
}

// freedom is the number of directions in which the residuals of n rows can vary.
func (p *problem) freedom(n int) int {
	if p.intercept {
		return n - 1
	}
	return n
}

// isWide reports whether n rows are too few to determine the weights by themselves.
func (p *problem) isWide(n int) bool { return p.x.Cols() > p.freedom(n) }

// bounds returns a size that no entry exceeds, for each column of [X y].
func (p *problem) bounds() []float64 {
	bounds := make([]float64, len(p.moments.Mean))
	for j, mean := range p.moments.Mean {
		bounds[j] = math.Abs(mean.Hi) + math.Sqrt(p.moments.Squares[j])
	}
	return bounds
}
