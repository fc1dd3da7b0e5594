// Package mistake describes the mistakes that the course and the worksheet recognize.
// Each comes with code that makes it, so it is recognized by its numbers alone.
package mistake

import (
	"slices"

	"example.com/ridgewalk/cmd/exercise/course/kit"
	"example.com/ridgewalk/cmd/exercise/course/support/ready"
)

// A Mistake is one misunderstanding.
type Mistake struct {
	Name string
	Says string

	// Versions are the ways to make it, each with some of the course's functions wrong. A
	// version panics on input for which the mistake has no one result.
	Versions []kit.Tools
	Reaches  []string // other functions in which it can be made when calling those

	// Recipes are the ways to make it in the steps of ridge, on paper or in code.
	Recipes []Recipe
}

// ArgumentChanged shows in a function's arguments, not in its results.
var ArgumentChanged = Mistake{
	Name: "argument changed",
	Says: "You wrote to a slice that belongs to the caller. In Go, b := a does not copy the numbers, copying a matrix's outer slice does not copy its rows, and append(a[:i], …) writes over a. Work on new slices.",
}

// All lists the other mistakes.
var All = withRidgeVersions([]Mistake{{
	Name:     "entry-wise product",
	Says:     "This is the product entry by entry. A matrix product sums along a row of the first matrix and a column of the second.",
	Versions: []kit.Tools{{Multiply: entryWise}},
}, {
	Name:     "sum overwritten",
	Says:     "Each entry is only the last term of its sum. Add the terms up, with += in place of =.",
	Versions: []kit.Tools{lastTermOnly},
}, {
	Name:     "swapped product",
	Says:     "This is b·a. The order matters: rows come from the first matrix, and columns from the second.",
	Versions: []kit.Tools{{Multiply: swappedProduct}},
}, {
	Name:     "no pivoting",
	Says:     "This is what elimination gives without full use of pivoting. Before every division, swap in the row whose entry in that column is largest in size: a pivot of 0 is fatal, and a tiny one loses every digit.",
	Versions: slices.Concat(eliminations(never), eliminations(onlyFromZero)),
}, {
	Name:     "signed pivot",
	Says:     "This is what you get by choosing the pivot by its signed value, so that a negative entry loses to 0. Take the absolute value on both sides of the comparison.",
	Versions: slices.Concat(eliminations(bySign), eliminations(candidateBySize), eliminations(pivotBySize)),
}, {
	Name:     "zero pivot unchecked",
	Says:     "This matrix has no inverse, and you divided by a pivot of 0. Return nil and false instead.",
	Versions: eliminations(bySize),
}, {
	Name:    "no determinant",
	Says:    "This is the inverse before it is divided by the determinant, ad − bc.",
	Recipes: []Recipe{{invert: twoByTwo(true, -1, func(_, _ float64) float64 { return 1 })}},
}, {
	Name:    "determinant's sign",
	Says:    "This inverse is divided by ad + bc. The determinant is ad − bc.",
	Recipes: []Recipe{{invert: twoByTwo(true, -1, func(ad, bc float64) float64 { return ad + bc })}},
}, {
	Name:    "inverse misarranged",
	Says:    "For the inverse of a 2×2 matrix, swap the two diagonal entries and also change the sign of the other two. One of those is missing here.",
	Recipes: []Recipe{{invert: twoByTwo(false, -1, determinant)}, {invert: twoByTwo(true, 1, determinant)}},
}, {
	Name:     "n − 1 in the deviation",
	Says:     "These are the values you get when the deviation divides by n − 1. Here it divides by n.",
	Versions: []kit.Tools{{Standardize: sampleDeviation}},
}, {
	Name:     "no square root",
	Says:     "These values are divided by the variance. The deviation is its square root.",
	Versions: []kit.Tools{{Standardize: byVariance}},
}, {
	Name:     "scaler fitted on test rows",
	Says:     "These are the values you get when the test rows go into the means and deviations. Measure the training rows alone, and apply their figures to both.",
	Versions: leakyScalers,
}, {
	Name:     "missing factor 2",
	Says:     "A factor 2 is missing. Both terms of J are squares, so both terms of the gradient have one: −2Xᵀr + 2αw.",
	Versions: []kit.Tools{gradient(0.5, 0.5), gradient(0.5, 1), gradient(1, 0.5)},
}, {
	Name:     "wrong sign",
	Says:     "A sign is wrong. With r = y − Xw the gradient is −2Xᵀr + 2αw. It points uphill, so descent subtracts it.",
	Versions: []kit.Tools{gradient(-1, -1), gradient(-1, 1), gradient(1, -1)},
	Reaches:  []string{"Descend"},
}, {
	Name:    "no intercept",
	Says:    "These are the numbers you get with no intercept. Subtract the means before forming XᵀX, and recover b = ȳ − x̄ᵀw at the end.",
	Recipes: []Recipe{{uncentered: true, intercept: zero}, {uncentered: true}, {intercept: zero}},
}, {
	Name:     "prediction without b",
	Says:     "The intercept is missing from this prediction. Add b to each.",
	Versions: []kit.Tools{{Predict: func(x [][]float64, _ float64, w []float64) []float64 { return ready.MultiplyVector(x, w) }}},
	Recipes:  []Recipe{{bareWeights: true}},
}, {
	Name:    "intercept's sign",
	Says:    "That intercept is ȳ + x̄ᵀw. It should be ȳ − x̄ᵀw, so that the prediction at the means is ȳ.",
	Recipes: []Recipe{{intercept: func(yMean, shift float64) float64 { return yMean + shift }}},
}, {
	Name:    "intercept left at the mean",
	Says:    "That intercept is just ȳ, which is right only if the columns of X have mean 0. It is ȳ − x̄ᵀw, with the means from before centering.",
	Recipes: []Recipe{{intercept: func(yMean, _ float64) float64 { return yMean }}},
}, {
	Name:    "penalized intercept",
	Says:    "These are the weights you get when the intercept is penalized too, as it is when a column of ones joins X. Center instead, so that alpha acts on the weights alone.",
	Recipes: []Recipe{{onesColumn: true}},
}, {
	Name:    "alpha in every entry",
	Says:    "These are the numbers you get when alpha is added to every entry of XᵀX. αI adds it along the diagonal only.",
	Recipes: []Recipe{{everyEntry: true}},
}, {
	Name:    "no penalty",
	Says:    "These are the numbers of least squares: alpha was never added to the diagonal of XᵀX.",
	Recipes: []Recipe{{alpha: func(_, _ float64) float64 { return 0 }}},
}, {
	Name:     "alpha off by n",
	Says:     "Alpha is off by a factor of n, the number of rows. The objective uses the sum of the squared residuals, not their mean, and alpha is added as it is.",
	Versions: []kit.Tools{meanObjective},
	Recipes:  []Recipe{{alpha: func(alpha, n float64) float64 { return alpha * n }}, {alpha: func(alpha, n float64) float64 { return alpha / n }}},
}, {
	Name:     "R² arguments swapped",
	Says:     "This is R² with the actual and the predicted values swapped. The actual values come first, and the denominator is their spread.",
	Versions: []kit.Tools{{R2: func(actual, predicted []float64) float64 { return ready.R2(predicted, actual) }}, walk{swapped: true}.version()},
	Reaches:  []string{"ChooseAlpha"},
}, {
	Name:     "p miscounted",
	Says:     "Adjusted R² has p miscounted. p counts the features without the intercept, and the denominator is n − p − 1.",
	Versions: []kit.Tools{miscount(-1), miscount(1), miscount(-2)},
	Reaches:  []string{"Walkthrough"},
}, {
	Name:     "integer division",
	Says:     "(n − 1)/(n − p − 1) was divided between ints, which drops the fraction. Convert each side to float64 first.",
	Versions: []kit.Tools{{AdjustedR2: func(r2 float64, n, p int) float64 { return 1 - (1-r2)*float64((n-1)/(n-p-1)) }}},
}, {
	Name:     "scored on training rows",
	Says:     "These are the scores you get on rows that the model was fitted to, which flatter it, and most at the smallest alpha. Fit to some rows, and score on the others.",
	Versions: append(selfScoring, walk{scoreTraining: true}.version()),
}, {
	Name:     "lowest score chosen",
	Says:     "The scores are right, but you chose the alpha with the lowest. For R², higher is better.",
	Versions: []kit.Tools{{ChooseAlpha: lowestScore}},
}, {
	Name:     "best score starts at 0",
	Says:     "The scores are right, but none is above 0, so your search never picked one. Start it from the first alpha and its score.",
	Versions: []kit.Tools{{ChooseAlpha: bestAboveZero}},
}, {
	Name:     "sum of scores",
	Says:     "Each score is the sum of the folds' R². Divide it by k.",
	Versions: []kit.Tools{{ChooseAlpha: summedScores}},
}, {
	Name:     "steps off by one",
	Says:     "These are the weights after one step more or one fewer. Check where your loop starts and ends.",
	Versions: []kit.Tools{extraSteps(1), extraSteps(-1)},
}, {
	Name:     "wrong n in adjusted R²",
	Says:     "Adjusted R² has the wrong n. The score is for the test rows, so n is their number.",
	Versions: []kit.Tools{walk{n: func(train, _ int) int { return train }}.version(), walk{n: func(train, test int) int { return train + test }}.version()},
}, {
	Name:     "not standardized",
	Says:     "These are the numbers for the columns in their own units. Pick the rows from the scaled matrix.",
	Versions: []kit.Tools{walk{unscaled: true}.version()},
}, {
	Name:     "not the article's scaling",
	Says:     "These are the numbers you get by scaling with the training rows alone. That is the better practice, but to match the article, scale all rows together.",
	Versions: []kit.Tools{walk{scaleByTraining: true}.version()},
}})

// withRidgeVersions gives each recipe to the course as well, as a version of Ridge.
func withRidgeVersions(all []Mistake) []Mistake {
	for i, m := range all {
		for _, recipe := range m.Recipes {
			if recipe.invert != nil || recipe.bareWeights {
				continue // the course's Ridge neither inverts by hand nor predicts
			}
			all[i].Versions = append(all[i].Versions, kit.Tools{Ridge: func(x [][]float64, y []float64, alpha float64) (float64, []float64) {
				work := recipe.Follow(x, y, alpha)
				return work.Intercept, work.Weights
			}})
		}
	}
	return all
}
