package walkthrough

import (
	"errors"
	"math"
	"slices"
	"strconv"

	"example.com/ridgewalk/cmd/internal/text"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/ridge"
)

// CrossValidate scores alphas on ten consecutive folds of the training rows.
func (w *Walk) CrossValidate(alphas []float64) (ridge.Curve, error) {
	folds, err := data.KFold(len(w.Train.Y), Folds)
	if err != nil {
		return ridge.Curve{}, err
	}
	return ridge.CrossValidate(w.Train.X, w.Train.Y, alphas, folds)
}

// BestAlpha finds the alpha with the highest mean R² over the folds, to four digits. It
// starts from the default grid, and closes in between the best alpha's neighbors.
func (w *Walk) BestAlpha() (float64, error) {
	alphas, err := ridge.DefaultAlphas(w.Train.X, w.Train.Y)
	if err != nil {
		return 0, err
	}
	var best float64
	for range 4 {
		curve, err := w.CrossValidate(alphas)
		if err != nil {
			return 0, err
		}
		scores := curve.MeanR2()
		if math.IsNaN(slices.Max(scores)) {
			return 0, errors.New("a fold's targets are all equal, so its R² is undefined: keep more training rows")
		}
		a := slices.Index(scores, slices.Max(scores))
		best = alphas[a]
		alphas = ridge.LogSpace(alphas[max(a-1, 0)], alphas[min(a+1, len(alphas)-1)], 48)
	}
	return strconv.ParseFloat(text.Number(best, 4), 64)
}
