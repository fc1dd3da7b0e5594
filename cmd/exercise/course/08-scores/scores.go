// Exercise 8. R² and adjusted R².
//
// R² compares the predictions ŷ with always predicting ȳ, the mean of the actual
// values. Adjusted R² discounts it for n rows and p features; p does not count the
// intercept.
//
//	R²       = 1 − Σ(y − ŷ)² / Σ(y − ȳ)²
//	adjusted = 1 − (1 − R²)(n − 1)/(n − p − 1)
//
// Worked cases:
//
//	y = [1 3], ŷ = [1.5 3]:     R² = 1 − 0.25/2 = 0.875
//	R² = 0.8, n = 11, p = 2:    adjusted = 1 − 0.2·10/8 = 0.75
//
// In Go, 10/8 between two ints is 1. Convert each with float64(…) before dividing.
package scores

// R2 returns R². You may assume that the actual values are not all equal.
func R2(actual, predicted []float64) float64 {
	panic("TODO") // replace this line with your code
}

// AdjustedR2 returns adjusted R². You may assume that n > p + 1.
func AdjustedR2(r2 float64, n, p int) float64 {
	panic("TODO") // replace this line with your code
}
