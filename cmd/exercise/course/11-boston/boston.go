// Exercise 11. The Boston walkthrough, on your own code.
//
// Here kit lends you nothing: kit.Ridge is your Ridge, which calls your Inverse, and so
// on down. So exercises 1 to 4 and 7 to 9 must pass first.
//
// You are given the 506 rows of Boston house prices, and the numbers of the training
// rows and of the test rows. Do as the article does:
//
//  1. Standardize all the rows together: scaled, _ := kit.Standardize(x, x). This lets
//     the test rows leak into the scaling; it is the article's way, not the best one.
//  2. Pick out the training rows and the test rows, in the order given.
//  3. Choose alpha on the training rows, with 10 folds (kit.ChooseAlpha).
//  4. Fit ridge to the training rows at that alpha (kit.Ridge).
//  5. Score its predictions for the test rows (kit.Predict, kit.R2). For the adjusted
//     score (kit.AdjustedR2), n is the number of test rows.
//
// Worked case, from the article:
//
//	alphas                  alpha      b        R²      adjusted
//	[0]                      0      22.5220   0.7020    0.6739
//	[0.1 1 10 24.35 100]    24.35   22.4816   0.7059    0.6782
package boston

import "example.com/ridgewalk/cmd/exercise/course/kit"

var _ = kit.Transpose // Go rejects an import that nothing uses; this line uses it for now

// Walkthrough returns the chosen alpha, the model, and its scores on the test rows.
func Walkthrough(x [][]float64, y []float64, train, test []int, alphas []float64) (alpha, b float64, w []float64, r2, adjusted float64) {
	panic("TODO") // replace this line with your code
}
