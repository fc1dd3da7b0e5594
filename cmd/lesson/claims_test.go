package main

import (
	"slices"
	"testing"

	"example.com/ridgewalk/cmd/internal/render/plot"
	"example.com/ridgewalk/cmd/internal/teach/experiments"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
	"example.com/ridgewalk/ridge"
)

// These tests hold the numbers that the text quotes.

// scikit-learn's cross_val_predict gives 25.10, and the mean of its cross_val_score 25.17.
func TestThePooledErrorIsNotTheFoldsMean(t *testing.T) {
	golden.Says(t, rendered().Out, "all of the rows: 25.10 at", "The mean of those errors is 25.17")
}

// The bowl's XᵀX is [10 8; 8 10], with the eigenvalues 18 and 2.
func TestEachPartIsHalvedAtItsEigenvalue(t *testing.T) {
	golden.Says(t, rendered().Out, "the weak part at 2, and the strong part not until 18")
}

func TestTheTextQuotesTheDemosAlpha(t *testing.T) {
	alphas := ridge.LogSpace(20, 30, 200)
	curve, err := experiments.NewStudy().Train.CrossValidate(alphas)
	if err != nil {
		t.Fatal(err)
	}
	scores := curve.MeanR2()
	best := alphas[slices.Index(scores, slices.Max(scores))]
	golden.Says(t, rendered().Out, "demo "+plot.Numeral(best, 3)+"?")
}

func TestTheAnswersQuoteWhatTheFiguresShow(t *testing.T) {
	golden.Says(t, rendered().Out, "would choose 0.56, 0.1 and 0.032", "up to 31%")
}
