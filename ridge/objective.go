package ridge

import (
	"cmp"

	"example.com/ridgewalk/matrix"
)

// These functions have no intercept: step 1 of the derivation removes it by centering
// X and y. The cmp.Or calls return the first error, if there is one.

// SSR is the sum of squared residuals, ‖y − Xw‖². It measures how badly w fits.
func SSR(x *matrix.Matrix, y, w []float64) (float64, error) {
	r, err := residuals(x, y, w)
	return matrix.Dot(r, r), err
}

// Penalty is α‖w‖², alpha times the squared length of w. It measures how large w is.
func Penalty(w []float64, alpha float64) (float64, error) {
	return alpha * matrix.Dot(w, w), cmp.Or(checkAlpha(alpha), checkFinite("w", w))
}

// Objective is what ridge regression minimizes:
//
//	J(w) = ‖y − Xw‖² + α‖w‖²
func Objective(x *matrix.Matrix, y, w []float64, alpha float64) (float64, error) {
	ssr, ssrErr := SSR(x, y, w)
	penalty, penaltyErr := Penalty(w, alpha)
	return ssr + penalty, cmp.Or(ssrErr, penaltyErr)
}

// Gradient holds the derivative of J by each weight, and points uphill:
//
//	∇J(w) = −2Xᵀy + 2XᵀXw + 2αw = −2Xᵀ(y − Xw) + 2αw
//
// The first term pulls w toward a better fit, and the second toward zero.
func Gradient(x *matrix.Matrix, y, w []float64, alpha float64) ([]float64, error) {
	r, err := residuals(x, y, w)
	if err := cmp.Or(err, checkAlpha(alpha)); err != nil {
		return nil, err
	}
	fit := matrix.ScaleVec(-2, x.Transpose().MulVec(r))
	shrink := matrix.ScaleVec(2*alpha, w)
	return matrix.AddVec(fit, shrink), nil
}

// residuals is y − Xw: for each row, the part of the target that w leaves unexplained.
func residuals(x *matrix.Matrix, y, w []float64) ([]float64, error) {
	if err := cmp.Or(checkData(x, y), checkWeights(x, w)); err != nil {
		return nil, err
	}
	return matrix.SubVec(y, x.MulVec(w)), nil
}
