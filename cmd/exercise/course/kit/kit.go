// Package kit is how an exercise calls the ones before it. In exercises 1 to 10 these
// functions are working versions, lent to you. In exercise 11 they are your own.
package kit

// Transpose returns aᵀ (exercise 1).
func Transpose(a [][]float64) [][]float64 { return lent("Transpose").Transpose(a) }

// Multiply returns a·b (exercise 2).
func Multiply(a, b [][]float64) [][]float64 { return lent("Multiply").Multiply(a, b) }

// MultiplyVector returns a·v (exercise 2).
func MultiplyVector(a [][]float64, v []float64) []float64 {
	return lent("MultiplyVector").MultiplyVector(a, v)
}

// Inverse returns a⁻¹, and whether there is one (exercise 3).
func Inverse(a [][]float64) ([][]float64, bool) { return lent("Inverse").Inverse(a) }

// Standardize scales both matrices by the training rows (exercise 4; for exercise 11 only).
func Standardize(train, test [][]float64) ([][]float64, [][]float64) {
	return lent("Standardize").Standardize(train, test)
}

// Gradient returns ∇J(w) (exercise 5).
func Gradient(x [][]float64, y, w []float64, alpha float64) []float64 {
	return lent("Gradient").Gradient(x, y, w, alpha)
}

// Ridge returns the intercept and the weights (exercise 7).
func Ridge(x [][]float64, y []float64, alpha float64) (float64, []float64) {
	return lent("Ridge").Ridge(x, y, alpha)
}

// Predict returns b + Xw (exercise 7).
func Predict(x [][]float64, b float64, w []float64) []float64 {
	return lent("Predict").Predict(x, b, w)
}

// R2 returns R² (exercise 8).
func R2(actual, predicted []float64) float64 { return lent("R2").R2(actual, predicted) }

// AdjustedR2 returns adjusted R² (exercise 8).
func AdjustedR2(r2 float64, n, p int) float64 { return lent("AdjustedR2").AdjustedR2(r2, n, p) }

// ChooseAlpha returns the best alpha and each one's score (exercise 9; for exercise 11 only).
func ChooseAlpha(x [][]float64, y, alphas []float64, k int) (float64, []float64) {
	return lent("ChooseAlpha").ChooseAlpha(x, y, alphas, k)
}
