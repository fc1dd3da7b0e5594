package ridge

import (
	"cmp"
	"fmt"

	"example.com/ridgewalk/matrix"
)

// A Derivation holds the result of each step of docs/derivation.md, for n rows and
// p features.
type Derivation struct {
	Centered  Centered       // 1. X and y, less their means
	Baseline  float64        // 2. J(0) = yᵀy
	Gram      *matrix.Matrix // 3. XᵀX, p×p
	Downhill  []float64      // 4. Xᵀy = −½∇J(0)
	Penalized *matrix.Matrix // 5. XᵀX + αI
	Inverse   *matrix.Matrix // 6. (XᵀX + αI)⁻¹
	Weights   []float64      // 7. w
	Intercept float64        // 8. b
}

// Derive solves ridge regression the way it is derived on paper. Where the inverse
// does not exist, it returns steps 1 to 5 and an error that wraps [matrix.ErrSingular].
func Derive(x *matrix.Matrix, y []float64, alpha float64) (Derivation, error) {
	var d Derivation
	if err := cmp.Or(checkData(x, y), checkAlpha(alpha)); err != nil {
		return d, err
	}

	// Step 1. Center. Whatever w is, the best intercept is b = ȳ − x̄ᵀw. Putting that in
	// turns y − b − Xw into (y − ȳ) − (X − x̄)w, so from here on X and y are centered
	// and b is gone.
	d.Centered = center(x, y)
	x, y = d.Centered.X, d.Centered.Y

	// Step 2. State the objective,
	//
	//	J(w) = (y − Xw)ᵀ(y − Xw) + αwᵀw
	//
	// At w = 0 it is yᵀy, the cost of always predicting the mean: the figure to beat.
	d.Baseline = matrix.Dot(y, y)

	// Step 3. Expand. The cross terms yᵀXw and wᵀXᵀy are 1×1 and each other's
	// transpose, so they are equal:
	//
	//	J(w) = yᵀy − 2wᵀXᵀy + wᵀXᵀXw + αwᵀw
	xt := x.Transpose()
	d.Gram = xt.Mul(x)

	// Step 4. Differentiate. The gradient of wᵀc is c. For a symmetric A, the product
	// rule makes the gradient of wᵀAw equal to 2Aw. So
	//
	//	∇J(w) = −2Xᵀy + 2XᵀXw + 2αw
	d.Downhill = xt.MulVec(y)

	// Step 5. Set the gradient to zero. That leaves a linear system,
	//
	//	(XᵀX + αI) w = Xᵀy
	d.Penalized = d.Gram.Add(matrix.Identity(x.Cols()).Scale(alpha))

	// Step 6. Invert. For α > 0 and any v ≠ 0,
	//
	//	vᵀ(XᵀX + αI)v = ‖Xv‖² + α‖v‖² > 0
	//
	// so the matrix sends no such v to zero, and has an inverse even when XᵀX has none.
	inverse, err := d.Penalized.Inverse()
	if err != nil {
		return d, fmt.Errorf("XᵀX + αI has no inverse in float64 at alpha %g (Fit needs none): %w", alpha, err)
	}
	d.Inverse = inverse

	// Step 7. Solve. Moving from this w by any v raises J by ‖Xv‖² + α‖v‖², so it is
	// the one minimum.
	//
	//	w = (XᵀX + αI)⁻¹ Xᵀy
	d.Weights = d.Inverse.MulVec(d.Downhill)

	// Step 8. Recover the intercept that step 1 set aside.
	d.Intercept = d.Centered.YMean - matrix.Dot(d.Centered.XMean, d.Weights)
	return d, checkResult(d.Intercept, d.Weights)
}
