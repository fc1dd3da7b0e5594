package report

import (
	"math"

	"example.com/ridgewalk/cmd/internal/fitting/analysis"
	"example.com/ridgewalk/data"
)

// unseen are the rows that the report judges by: the test rows, or else those that the folds held out.
type unseen struct {
	Name       string
	Actual     []float64
	Ridge, OLS analysis.Score
}

// Unseen returns those rows, with both models' scores on them.
func (r Report) Unseen() unseen {
	if r.Test.X != nil {
		return unseen{"test rows", r.Test.Y, r.Ridge.Test, r.OLS.Test}
	}
	return unseen{"held-out rows", r.Train.Y, r.Ridge.Validated, r.OLS.Validated}
}

// The limits at which the verdict changes its words.
const (
	guessMargin   = 0.01 // a model whose R² is this near 0 is as good as a guess
	nearlyPerfect = 0.99 // an R² above this might round to 100%
	fewRows       = 30   // a score on fewer is a rough one
	tieMargin     = 0.01 // of least squares' RMS error
)

// A verdict answers the report's three questions, and verdict.html.tmpl puts it into words. To
// guess is to predict the unseen rows' mean for each of them, which has an R² of 0.
type verdict struct {
	IsTargetConstant bool // in the training rows, so that no question has an answer

	// How good is the model?
	HasR2            bool // it has none if the unseen rows' targets are all the same
	IsWorseThanGuess bool
	IsUseless        bool // no better than a guess, or worse
	IsNearlyPerfect  bool
	GuessRMSE        float64
	HasFewRows       bool
	IsHopeful        bool // the folds that score the model also chose its alpha

	// Is it better than least squares?
	IsLeastSquares bool
	IsRidgeAhead   bool
	IsTie          bool
	MayBeChance    bool // it is no tie, but the gap is less than a standard error

	// Which columns matter?
	Leaders []influence
}

// Verdict judges the ridge model by the unseen rows.
func (r Report) Verdict() verdict {
	rows := r.Unseen()
	r2 := rows.Ridge.R2
	ridge, ols := rows.Ridge.RMSE, rows.OLS.RMSE
	isTie := math.Abs(ridge-ols) <= tieMargin*ols
	gap := math.Abs(ridge*ridge - ols*ols) // between the mean squared errors
	wasAlphaChosen := r.Rule.Searches() && len(r.Grid) > 1
	return verdict{
		IsTargetConstant: r.YSummary.Deviation == 0,

		HasR2:            !math.IsNaN(r2),
		IsWorseThanGuess: r2 < -guessMargin,
		IsUseless:        r2 < guessMargin,
		IsNearlyPerfect:  r2 > nearlyPerfect,
		GuessRMSE:        data.Summarize(rows.Actual).Deviation,
		HasFewRows:       len(rows.Actual) < fewRows,
		IsHopeful:        wasAlphaChosen && r.Test.X == nil,

		IsLeastSquares: r.Alpha == 0,
		IsRidgeAhead:   ridge < ols,
		IsTie:          isTie,
		MayBeChance:    !isTie && gap < r.stdErr(),

		Leaders: r.leaders(),
	}
}

// stdErr returns the standard error of ridge's mean squared error on the unseen rows. For the folds it is
// that at the best alpha, by which the figure's caption and the one-standard-error rule judge chance too.
func (r Report) stdErr() float64 {
	n := len(r.Test.Y)
	switch n {
	case 0:
		return r.Curve.StdErr[r.Curve.Best()]
	case 1:
		return math.Inf(1) // one row says nothing of chance
	}
	squares := make([]float64, n)
	for i, actual := range r.Test.Y {
		residual := actual - r.Ridge.Unseen[i]
		squares[i] = residual * residual
	}
	// The deviation divides by n, so the standard error of a mean is that over √(n − 1).
	return data.Summarize(squares).Deviation / math.Sqrt(float64(n-1))
}
