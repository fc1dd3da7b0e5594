// Exercise 9. Choosing alpha by cross-validation.
//
// Cut the n rows into k consecutive folds. Fold f, counting from 0, runs from row
// start(f) up to but not including start(f+1), where, in Go's integer arithmetic,
//
//	start(f) = f*(n/k) + min(f, n%k)
//
// For each fold, fit ridge to all the other rows, predict the fold's rows, and take
// the R² of those predictions. An alpha's score is the mean of its k values of R².
//
// Worked case: X has the one column [0 2 4 6], y = [0 4 8 12], k = 2, alphas = [0 2].
//
//	α = 0: both fits are y = 2x, and both folds have R² = 1.
//	α = 2: rows 2 and 3 give y = 5 + x, which predicts [5 7] for [0 4]: R² = −3.25.
//	       The other fold has the same R².
//
// So the scores are [1 -3.25], and the best alpha is 0.
//
// You can use kit.Ridge, kit.Predict and kit.R2. Take care with append(x[:i], …): it
// writes over x. Append to a new, empty slice instead.
package choosealpha

import "example.com/ridgewalk/cmd/exercise/course/kit"

var _ = kit.Transpose // Go rejects an import that nothing uses; this line uses it for now

// ChooseAlpha returns the alpha with the highest score, and the score of each alpha.
func ChooseAlpha(x [][]float64, y, alphas []float64, k int) (best float64, scores []float64) {
	panic("TODO") // replace this line with your code
}
