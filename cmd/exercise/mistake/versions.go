package mistake

import (
	"math"
	"slices"

	"example.com/ridgewalk/cmd/exercise/course/kit"
	"example.com/ridgewalk/cmd/exercise/course/support/ready"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/matrix"
)

// These are wrong on purpose.

func entryWise(a, b [][]float64) [][]float64 {
	onlySquare(a, b)
	return mapEntries(a, func(i, j int, v float64) float64 { return v * b[i][j] })
}

func swappedProduct(a, b [][]float64) [][]float64 {
	onlySquare(a, b)
	return ready.Multiply(b, a)
}

var lastTermOnly = kit.Tools{
	Multiply: func(a, b [][]float64) [][]float64 {
		k := len(b) - 1
		return ready.Multiply(ready.Transpose(ready.Transpose(a)[k:]), b[k:])
	},
	MultiplyVector: func(a [][]float64, v []float64) []float64 {
		k := len(v) - 1
		return matrix.ScaleVec(v[k], ready.Transpose(a)[k])
	},
}

func onlySquare(a, b [][]float64) {
	if len(a) != len(a[0]) || len(b) != len(b[0]) {
		panic("the result depends on how the loops are written")
	}
}

// These rules say whether a candidate replaces the pivot found so far.
func never(_, _ float64) bool                       { return false }
func onlyFromZero(candidate, pivot float64) bool    { return pivot == 0 && candidate != 0 }
func bySign(candidate, pivot float64) bool          { return candidate > pivot }
func candidateBySize(candidate, pivot float64) bool { return math.Abs(candidate) > pivot }
func pivotBySize(candidate, pivot float64) bool     { return candidate > math.Abs(pivot) }
func bySize(candidate, pivot float64) bool          { return math.Abs(candidate) > math.Abs(pivot) }

// eliminations returns versions of Inverse that follow a rule: one that never gives up,
// one that does at a pivot of 0, and one that does at a small pivot.
func eliminations(better func(candidate, pivot float64) bool) []kit.Tools {
	var versions []kit.Tools
	for _, hopeless := range []float64{-1, 0, 1e-12} {
		versions = append(versions, kit.Tools{Inverse: func(a [][]float64) ([][]float64, bool) {
			n := len(a)
			work := matrix.FromRows(a).Beside(matrix.Identity(n))
			for k := range n {
				best := k
				for i := k + 1; i < n; i++ {
					if better(work.At(i, k), work.At(best, k)) {
						best = i
					}
				}
				if math.Abs(work.At(best, k)) <= hopeless {
					return nil, false
				}
				work = matrix.RowOp{Kind: matrix.Swap, Row: k, Other: best}.Apply(work)
				work = matrix.RowOp{Kind: matrix.Divide, Row: k, Factor: work.At(k, k)}.Apply(work)
				for i := range n {
					if i != k {
						work = matrix.RowOp{Kind: matrix.Subtract, Row: i, Other: k, Factor: work.At(i, k)}.Apply(work)
					}
				}
			}
			return mapEntries(a, func(i, j int, _ float64) float64 { return work.At(i, n+j) }), true
		}})
	}
	return versions
}

func sampleDeviation(train, test [][]float64) ([][]float64, [][]float64) {
	n := float64(len(train))
	shrink := func(_, _ int, v float64) float64 { return v * math.Sqrt((n-1)/n) }
	train, test = ready.Standardize(train, test)
	return mapEntries(train, shrink), mapEntries(test, shrink)
}

func byVariance(train, test [][]float64) ([][]float64, [][]float64) {
	columns := ready.Transpose(train)
	again := func(_, j int, v float64) float64 { return v / data.Summarize(columns[j]).Deviation }
	train, test = ready.Standardize(train, test)
	return mapEntries(train, again), mapEntries(test, again)
}

func scaledBy(measured, x [][]float64) [][]float64 {
	_, scaled := ready.Standardize(measured, x)
	return scaled
}

var leakyScalers = []kit.Tools{
	{Standardize: func(train, test [][]float64) (_, _ [][]float64) { return scaledBy(train, train), scaledBy(test, test) }},
	{Standardize: func(train, test [][]float64) (_, _ [][]float64) { return scaledBy(test, train), scaledBy(test, test) }},
	{Standardize: func(train, test [][]float64) (_, _ [][]float64) {
		both := slices.Concat(train, test)
		return scaledBy(both, train), scaledBy(both, test)
	}},
}

// gradient returns a version with its two terms multiplied by the given factors.
func gradient(fit, penalty float64) kit.Tools {
	return kit.Tools{Gradient: func(x [][]float64, y, w []float64, alpha float64) []float64 {
		return matrix.ScaleVec(fit, ready.Gradient(x, y, w, alpha*penalty/fit))
	}}
}

var meanObjective = kit.Tools{
	Objective: func(x [][]float64, y, w []float64, alpha float64) float64 {
		n := float64(len(y))
		return ready.Objective(x, y, w, alpha*n) / n
	},
	Gradient: func(x [][]float64, y, w []float64, alpha float64) []float64 {
		return gradient(1/float64(len(y)), 1).Gradient(x, y, w, alpha)
	},
}

func miscount(by int) kit.Tools {
	return kit.Tools{AdjustedR2: func(r2 float64, n, p int) float64 { return ready.AdjustedR2(r2, n, p+by) }}
}

// selfScoring fits to the rows outside the fold or to all, and scores on rows among those.
var selfScoring = []kit.Tools{scoreOn("outside", "outside"), scoreOn("all", "all"), scoreOn("all", "inside"), scoreOn("inside", "inside")}

func scoreOn(fitted, scored string) kit.Tools {
	return kit.Tools{ChooseAlpha: func(x [][]float64, y, alphas []float64, k int) (float64, []float64) {
		scores := make([]float64, len(alphas))
		folds, _ := data.KFold(len(y), k)
		for f, fold := range folds {
			rows := map[string][]int{"inside": fold, "outside": slices.Concat(slices.Concat(folds[:f], folds[f+1:])...), "all": slices.Concat(folds...)}
			fitX, fitY := ready.Pick(x, y, rows[fitted])
			scoreX, scoreY := ready.Pick(x, y, rows[scored])
			for a, alpha := range alphas {
				b, w := ready.Ridge(fitX, fitY, alpha)
				scores[a] += ready.R2(scoreY, ready.Predict(scoreX, b, w)) / float64(k)
			}
		}
		return alphas[slices.Index(scores, slices.Max(scores))], scores
	}}
}

func lowestScore(x [][]float64, y, alphas []float64, k int) (float64, []float64) {
	_, scores := ready.ChooseAlpha(x, y, alphas, k)
	return alphas[slices.Index(scores, slices.Min(scores))], scores
}

func bestAboveZero(x [][]float64, y, alphas []float64, k int) (float64, []float64) {
	best, scores := ready.ChooseAlpha(x, y, alphas, k)
	if slices.Max(scores) <= 0 {
		best = 0
	}
	return best, scores
}

func summedScores(x [][]float64, y, alphas []float64, k int) (float64, []float64) {
	best, scores := ready.ChooseAlpha(x, y, alphas, k)
	return best, matrix.ScaleVec(float64(k), scores)
}

func extraSteps(extra int) kit.Tools {
	return kit.Tools{Descend: func(x [][]float64, y []float64, alpha, rate float64, steps int) []float64 {
		return ready.Descend(x, y, alpha, rate, steps+extra)
	}}
}

// A walk is the Boston walkthrough with one step done wrong.
type walk struct {
	unscaled, scaleByTraining, scoreTraining, swapped bool
	n                                                 func(train, test int) int // for adjusted R²
}

func (wrong walk) version() kit.Tools {
	return kit.Tools{Walkthrough: func(x [][]float64, y []float64, train, test []int, alphas []float64) (alpha, b float64, w []float64, r2, adjusted float64) {
		measured, n := x, len(test)
		if wrong.scaleByTraining {
			measured, _ = ready.Pick(x, y, train)
		}
		if !wrong.unscaled {
			x = scaledBy(measured, x)
		}
		trainX, trainY := ready.Pick(x, y, train)
		testX, actual := ready.Pick(x, y, test)
		if wrong.scoreTraining {
			testX, actual = trainX, trainY
		}
		alpha, _ = ready.ChooseAlpha(trainX, trainY, alphas, 10)
		b, w = ready.Ridge(trainX, trainY, alpha)
		predicted := ready.Predict(testX, b, w)
		if wrong.swapped {
			actual, predicted = predicted, actual
		}
		if wrong.n != nil {
			n = wrong.n(len(train), len(test))
		}
		r2 = ready.R2(actual, predicted)
		return alpha, b, w, r2, ready.AdjustedR2(r2, n, len(w))
	}}
}
