// Package walkthrough computes the article's worked example, for the demo to tell and
// the lesson to draw.
package walkthrough

import (
	"errors"
	"fmt"

	"example.com/ridgewalk/data"
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/ridge"
)

// The article's choices.
const (
	ArticleAlpha    = 24.35
	ArticleSeed     = 91
	ArticleTestSize = 0.3
	Folds           = 10
)

// Settings choose the data and its split.
type Settings struct {
	Set      data.Set
	Drop     []string
	Seed     uint32
	TestSize float64
}

// Article returns the article's own settings.
func Article() Settings {
	return Settings{Set: data.Boston(), Seed: ArticleSeed, TestSize: ArticleTestSize}
}

// OnBoston reports whether the data is the article's.
func (s Settings) OnBoston() bool { return s.Set.Name == "Boston" }

// IsArticle reports whether the data and its split are both the article's.
func (s Settings) IsArticle() bool {
	return s.OnBoston() && len(s.Drop) == 0 && s.Seed == ArticleSeed && s.TestSize == ArticleTestSize
}

// Rows are some features with their targets.
type Rows struct {
	X *matrix.Matrix
	Y []float64
}

// Pick returns some of the rows.
func (r Rows) Pick(rows []int) Rows { return Rows{r.X.PickRows(rows), data.Pick(r.Y, rows)} }

// A Walk is the data made ready as in the article: all rows scaled, and then split.
type Walk struct {
	Settings
	Features    data.Table // in their own units
	Y           []float64
	Scaler      data.Scaler
	Split       data.Split
	Train, Test Rows // scaled
}

// Prepare separates, scales and splits.
func Prepare(s Settings) (*Walk, error) {
	w := &Walk{Settings: s}
	features, y, err := s.Set.Separate(s.Set.Target)
	if err != nil {
		return nil, err
	}
	if features, err = features.Drop(s.Drop...); err != nil {
		return nil, fmt.Errorf("cannot drop a feature: %w", err)
	}
	if len(features.Names) == 0 {
		return nil, errors.New("every feature is dropped")
	}
	w.Features, w.Y = features, y

	if w.Scaler, err = data.FitScaler(features.Values); err != nil {
		return nil, err
	}
	scaled, err := w.Scaler.Transform(features.Values)
	if err != nil {
		return nil, err
	}

	if w.Split, err = data.TrainTestSplit(len(y), s.TestSize, s.Seed); err != nil {
		return nil, err
	}
	if n := len(w.Split.Train); n < 2*Folds {
		return nil, fmt.Errorf("a test size of %v leaves %d training rows, and %d folds need at least %d", s.TestSize, n, Folds, 2*Folds)
	}
	all := Rows{scaled, y}
	w.Train, w.Test = all.Pick(w.Split.Train), all.Pick(w.Split.Test)
	return w, nil
}

// A Fitted is a model with its scores.
type Fitted struct {
	ridge.Model
	TrainR2, TestR2, TestAdjustedR2 float64
}

// Fit fits the training rows and scores the model.
func (w *Walk) Fit(alpha float64) (Fitted, error) {
	return fit(w.Train, w.Test, alpha)
}

// FitWithoutLeak is Fit with the scaling taken from the training rows alone.
func (w *Walk) FitWithoutLeak(alpha float64) (Fitted, error) {
	train, test, err := w.scaleByTraining(w.Split)
	if err != nil {
		return Fitted{}, err
	}
	return fit(train, test, alpha)
}

func (w *Walk) scaleByTraining(split data.Split) (train, test Rows, err error) {
	raw := Rows{w.Features.Values, w.Y}
	train, test = raw.Pick(split.Train), raw.Pick(split.Test)
	scaler, err := data.FitScaler(train.X)
	if err == nil {
		train.X, err = scaler.Transform(train.X)
	}
	if err == nil {
		test.X, err = scaler.Transform(test.X)
	}
	return train, test, err
}

func fit(train, test Rows, alpha float64) (Fitted, error) {
	model, err := ridge.Fit(train.X, train.Y, alpha)
	if err != nil {
		return Fitted{}, err
	}
	trainR2, trainErr := model.Score(train.X, train.Y)
	testR2, testErr := model.Score(test.X, test.Y)
	adjusted := ridge.AdjustedR2(testR2, len(test.Y), test.X.Cols())
	return Fitted{model, trainR2, testR2, adjusted}, errors.Join(trainErr, testErr)
}
