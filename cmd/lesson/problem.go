package main

import (
	"fmt"
	"slices"

	"example.com/ridgewalk/cmd/internal/plot"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/ridge"
)

// problem fits many samples of two nearly equal columns, whose true weights are 1 and 1.
func problem() *lab {
	const n, samples = 20, 100
	l, random := newLab("problem", -3, 3, 3.2), seeded(1)
	var first rows
	var firstPath ridge.Path
	// weights[a][j] holds weight j of every sample; the last a is least squares.
	weights := make([][2][]float64, len(l.Alphas)+1)
	for s := range samples {
		x1 := random.normal(n)
		x2 := random.noisy(x1, 0.12)
		sample := rows{columns(x1, x2), random.noisy(matrix.AddVec(x1, x2), 1)}
		path := sample.path(append(slices.Clone(l.Alphas), 0))
		if s == 0 {
			first, firstPath = sample, path
		}
		for a, model := range path.Models {
			for j, w := range model.Weights {
				weights[a][j] = append(weights[a][j], w)
			}
		}
	}
	ols := weights[len(l.Alphas)]

	f := plot.Agreement(plot.Frame{
		Title: "One sample: two nearly equal columns", Alt: "The rows lie close to the line where both features are equal.",
		X: plot.Axis{Title: "feature x₁"}, Y: plot.Axis{Title: "feature x₂"},
		Keys: []plot.Key{{Label: "a row", Style: plot.Ink, Dot: true}, {Label: "x₁ = x₂", Style: plot.Truth + " thin"}},
	}, first.X.Col(0), first.X.Col(1))
	f.Dots(first.X.Col(0), first.X.Col(1), plot.Ink)
	l.add(f, nil)

	g := plot.New(plot.Frame{
		Title: fmt.Sprintf("The weights from %d samples", samples),
		Alt:   "Least squares scatters its weights along a long line. Ridge gathers them in a small cloud near the true weights.",
		X:     plot.Linear("weight w₁", ols[0]), Y: plot.Linear("weight w₂", ols[1]),
		Keys: append(slices.Clone(plot.BothModels), plot.Key{Label: "true weights", Style: plot.Truth + " thin"}),
	})
	g.Vertical(1, plot.Truth+" thin")
	g.Horizontal(1, plot.Truth+" thin")
	g.Dots(ols[0], ols[1], plot.LeastSquares)
	l.add(g, func(a int) { g.Dots(weights[a][0], weights[a][1], plot.Ridge) })

	olsW1 := data.Summarize(ols[0])
	l.readout(func(a int) []reading {
		w1 := data.Summarize(weights[a][0])
		return []reading{
			{"ridge: mean of w₁", fixed(w1.Mean, 2)},
			{"ridge: spread of w₁", fixed(w1.Deviation, 2)},
			{"least squares: spread", fixed(olsW1.Deviation, 2)},
			freedom(firstPath, a),
		}
	})
	l.Facts = map[string]string{"n": fmt.Sprint(n), "samples": fmt.Sprint(samples), "low": fixed(olsW1.Min, 1), "high": fixed(olsW1.Max, 1)}
	return l
}
