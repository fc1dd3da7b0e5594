package topics

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/cmd/internal/teach/steps"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/ridge"
)

func tellHoldout(t table) (steps.Step, []claim) {
	x, y := t.given.X, t.given.Y
	n := len(y)
	foldCount := min(max(n/2, 2), 10) // two rows to a fold, where there are enough
	folds, _ := data.KFold(n, foldCount)
	singles, _ := data.KFold(n, n)
	residuals := t.residuals(t.weights)
	leverages := t.leverages()
	leftOut := t.heldOutErrors(singles)

	alphas := t.candidates()
	training := make([]float64, len(alphas))
	for a, alpha := range alphas {
		training[a] = t.ssr(t.weightsAt(alpha)) / float64(n)
	}
	byFolds, _ := ridge.CrossValidate(x, y, alphas, folds)
	byRows, _ := ridge.LeaveOneOut(x, y, alphas)
	byGCV, _ := ridge.GCV(x, y, alphas)

	step := steps.Step{
		Title:   "Alpha is chosen on rows that the fit has not seen",
		Formula: "eᵢ = rᵢ/(1 − hᵢ)",
		Reason:  text.Paragraph(reasons, "holdout"),
		Working: []string{
			"hᵢ = 1/n + xᵢᵀ(XᵀX + αI)⁻¹xᵢ,  where 1/n is the intercept's share",
			"GCV = (Σᵢ rᵢ²/n)/(1 − h̄)²",
		},
		Values: []steps.Value{
			t.errors("r", residuals),
			steps.Vector("h", leverages...),
			t.errors("e, left out", leftOut),
			t.errors("e, in folds", t.heldOutErrors(folds)),
		},
		Table: []steps.Value{
			steps.Vector("α", alphas...),
			steps.Vector("training", training...),
			steps.Vector("folds", byFolds.MSE...),
			steps.Vector("std. error", byFolds.StdErr...),
			steps.Vector("left out", byRows.MSE...),
			steps.Vector("GCV", byGCV.MSE...),
		},
		Remark: "The table has mean squared errors. That in training never falls as $α$ grows. " +
			describeFolds(folds) + " " + describeChoice(byFolds) + " So few rows make a rough guide.",
		Code: "ridge.CrossValidate(x, y, alphas, folds)",
	}
	return step, []claim{t.shortcut(residuals, leverages, leftOut)}
}

// candidates returns increasing alphas to compare, with the user's among them.
func (t table) candidates() []float64 {
	base := cmp.Or(t.alpha, t.weakest())
	alphas := []float64{base / 10, base, base * 10, base * 100}
	if t.alpha == 0 {
		return append([]float64{0}, alphas...)
	}
	return alphas
}

// shortcut compares rᵢ/(1 − hᵢ) with the errors from refitting without each row.
func (t table) shortcut(residuals, leverages, leftOut []float64) claim {
	shortcut := make([]float64, len(residuals))
	for i := range shortcut {
		shortcut[i] = residuals[i] / (1 - leverages[i])
	}
	size := matrix.Length(t.y) + t.size(t.weights) + matrix.Length(leftOut)
	return claim{
		subject: "the shortcut",
		finding: fmt.Sprintf("Refitting without each row gives a mean squared error of %s, and the shortcut gives %s.",
			number(square(matrix.RootMeanSquare(leftOut))), number(square(matrix.RootMeanSquare(shortcut)))),
		agreement: "They agree row by row.",
		miss:      relative(matrix.Length(matrix.SubVec(shortcut, leftOut)), size),
		condition: (t.condition() + t.offset()) / max(1-slices.Max(leverages), 0),
	}
}

// leverages returns how far each row's fitted value follows its own target: by 1/n through the
// intercept, and by the hat matrix's diagonal through the weights.
func (t table) leverages() []float64 {
	hat := t.x.Mul(t.solution())
	leverages := make([]float64, len(t.y))
	for i := range leverages {
		leverages[i] = 1/float64(len(t.y)) + hat.At(i, i)
	}
	return leverages
}

// heldOutErrors fits a model without each fold, and returns by how much it misses that fold's rows.
func (t table) heldOutErrors(folds [][]int) []float64 {
	problem, _ := ridge.Prepare(t.given.X, t.given.Y, folds)
	errors, _ := problem.HeldOutResiduals(t.alpha)
	return errors
}

// errors names a column of errors, in which mere rounding shows as 0.
func (t table) errors(name string, errors []float64) steps.Value {
	return steps.Vector(name, withoutRounding(errors, t.size(t.weights))...)
}
