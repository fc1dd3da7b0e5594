package main

import (
	"errors"

	"example.com/ridgewalk/cmd/internal/text"
	"example.com/ridgewalk/cmd/internal/walkthrough"
	"example.com/ridgewalk/ridge"
)

// fewRows is the size of the small training set in the closing comparison.
const fewRows = 30

// results are the figures of one run.
type results struct {
	*walkthrough.Walk
	ols, model, noLeak walkthrough.Fitted

	bestAlpha               float64
	bestScore, articleScore float64   // mean R² of the folds
	plotAlphas, plotScores  []float64 // a stretch of the curve around the best
	contests                []walkthrough.Outcome
}

func compute(o options) (results, error) {
	walk, err := walkthrough.Prepare(o.Settings)
	if err != nil {
		return results{}, err
	}
	r := results{Walk: walk}
	if r.bestAlpha, err = walk.BestAlpha(); err != nil {
		return r, err
	}
	r.plotAlphas = plotRange(r.bestAlpha)
	curve, err := walk.CrossValidate(append([]float64{r.bestAlpha, walkthrough.ArticleAlpha}, r.plotAlphas...))
	if err != nil {
		return r, err
	}
	scores := curve.MeanR2()
	r.bestScore, r.articleScore, r.plotScores = scores[0], scores[1], scores[2:]

	alpha := o.alpha
	if o.crossValidated {
		alpha = r.bestAlpha
	}
	var errs [3]error
	r.ols, errs[0] = walk.Fit(0)
	r.model, errs[1] = walk.Fit(alpha)
	r.noLeak, errs[2] = walk.FitWithoutLeak(alpha)

	sizes := []int{len(walk.Train.Y)}
	if sizes[0] > fewRows {
		sizes = append(sizes, fewRows)
	}
	for _, rows := range sizes {
		outcome, err := walk.Contest(rows)
		if err != nil {
			return r, err
		}
		r.contests = append(r.contests, outcome)
	}
	return r, errors.Join(errs[:]...)
}

// derive applies the article's formula to the training rows.
func (r results) derive() (ridge.Derivation, error) {
	return ridge.Derive(r.Train.X, r.Train.Y, r.model.Alpha)
}

// A summary is the output of -json.
type summary struct {
	Data      string       `json:"data"`
	Features  []string     `json:"features"`
	TrainRows int          `json:"train_rows"`
	TestRows  int          `json:"test_rows"`
	OLS       modelSummary `json:"ols"`
	Ridge     modelSummary `json:"ridge"`
	CV        struct {
		Alpha  float64 `json:"alpha"`
		MeanR2 float64 `json:"mean_r2"`
	} `json:"cv"`
	NoLeakTestR2 text.Figure `json:"test_r2_without_leak"`
}

type modelSummary struct {
	Alpha          float64     `json:"alpha"`
	Intercept      float64     `json:"intercept"`
	Weights        []float64   `json:"weights"`
	TrainR2        text.Figure `json:"train_r2"`
	TestR2         text.Figure `json:"test_r2"`
	TestAdjustedR2 text.Figure `json:"test_adjusted_r2"`
}

func (r results) summary() summary {
	of := func(f walkthrough.Fitted) modelSummary {
		return modelSummary{f.Alpha, f.Intercept, f.Weights, text.Figure(f.TrainR2), text.Figure(f.TestR2), text.Figure(f.TestAdjustedR2)}
	}
	s := summary{
		Data: r.Set.Name, Features: r.Features.Names, TrainRows: len(r.Train.Y), TestRows: len(r.Test.Y),
		OLS: of(r.ols), Ridge: of(r.model), NoLeakTestR2: text.Figure(r.noLeak.TestR2),
	}
	s.CV.Alpha, s.CV.MeanR2 = r.bestAlpha, r.bestScore
	return s
}
