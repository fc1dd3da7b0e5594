package ridge

import (
	"errors"
	"math"
	"slices"

	"example.com/ridgewalk/matrix"
)

// LeaveOneOut is cross-validation with each row as a fold of its own, at the price of
// one fit. The leverage hᵢ of a row is how far its fitted value follows its own target,
// and its error when left out is its ordinary residual, enlarged:
//
//	eᵢ = rᵢ / (1 − hᵢ)
//
// With [Standardize] each row left out changes the penalty too, which the formula does
// not cover. Every row then costs a decomposition; k folds are far quicker.
func LeaveOneOut(x *matrix.Matrix, y, alphas []float64, options ...Option) (Curve, error) {
	p, err := newLeaveOutProblem(x, y, alphas, options)
	if err != nil {
		return Curve{}, err
	}
	n, count := len(y), len(alphas)
	refit := slices.Repeat([]bool{p.standardize}, n)
	moments := make([]float64, 2*count) // for each alpha Σe², then for each Σe⁴
	if !p.standardize {
		h := newHat(p, alphas)
		moments = sumBlocks(otherRows(n, nil), len(moments), func(block []int) []float64 { return h.leaveOut(block, refit) })
	}

	var folds [][]int
	for i := range refit {
		if refit[i] {
			folds = append(folds, []int{i})
		}
	}
	if len(folds) > 0 {
		for _, squares := range p.foldErrors(folds, alphas) {
			for a, square := range squares {
				moments[a], moments[count+a] = moments[a]+square, moments[count+a]+square*square
			}
		}
	}

	c := Curve{Alphas: slices.Clone(alphas), MSE: matrix.ScaleVec(1/float64(n), moments[:count])}
	for a, mse := range c.MSE {
		c.StdErr = append(c.StdErr, math.Sqrt(max(0, moments[count+a]/float64(n)-mse*mse)/float64(n-1)))
	}
	return c, p.unscaleErrors(c.MSE, c.StdErr)
}

// GCV is generalized cross-validation: leave-one-out with every row given the mean
// leverage. For df effective degrees of freedom and an intercept, that is
//
//	n · SSR / (n − 1 − df)²
//
// The standard errors are NaN.
func GCV(x *matrix.Matrix, y, alphas []float64, options ...Option) (Curve, error) {
	p, err := newLeaveOutProblem(x, y, alphas, options)
	if err != nil {
		return Curve{}, err
	}
	h, n := newHat(p, alphas), len(y)
	leastSSR := 0.0
	if !h.interpolates {
		leastSSR = h.squaredErrors(h.rows(), h.weights([]float64{0}), 1)[0]
	}
	c := Curve{Alphas: slices.Clone(alphas), StdErr: slices.Repeat([]float64{math.NaN()}, len(alphas))}
	for a := range alphas {
		ssr, left := leastSSR, float64(p.freedom(n)-len(h.values))
		for k, lost := range h.lost.Col(a) {
			ssr, left = ssr+(lost*h.targets[k])*(lost*h.targets[k]), left+lost
		}
		c.MSE = append(c.MSE, float64(n)*ssr/left/left)
	}
	return c, p.unscaleErrors(c.MSE)
}

func newLeaveOutProblem(x *matrix.Matrix, y, alphas []float64, options []Option) (*problem, error) {
	p, err := newProblem(x, y, alphas, options)
	if err == nil && len(y) < 2 {
		return nil, errors.New("leaving a row out needs at least 2 rows")
	}
	return p, err
}
