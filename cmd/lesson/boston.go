package main

import (
	"fmt"
	"slices"

	"example.com/ridgewalk/cmd/internal/plot"
	"example.com/ridgewalk/cmd/internal/walkthrough"
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/ridge"
)

// boston draws the article's walkthrough.
func boston() *lab {
	l := newLab("boston", -1, 5, walkthrough.ArticleAlpha)
	w, err := walkthrough.Prepare(walkthrough.Article())
	check(err)
	fits := make([]walkthrough.Fitted, len(l.Alphas))
	for a, alpha := range l.Alphas {
		fits[a], err = w.Fit(alpha)
		check(err)
	}
	ols, err := w.Fit(0)
	check(err)
	curve, err := w.CrossValidate(l.Alphas)
	check(err)
	path := rows(w.Train).path(l.Alphas)

	f := paths(w)
	l.add(f, func(a int) {
		f.Vertical(l.Alphas[a], marker)
		f.Dots(slices.Repeat(l.Alphas[a:a+1], len(ols.Weights)), fits[a].Weights, plot.Ink)
	})
	g := plot.Validation(curve)
	l.add(g, func(a int) {
		g.Vertical(l.Alphas[a], marker)
		g.Point(l.Alphas[a], curve.MSE[a], plot.Ridge)
	})
	h := plot.Predictions("test rows", "value ($1000s)", w.Test.Y, predict(ols.Model, w.Test.X), nil)
	l.add(h, func(a int) { h.Dots(w.Test.Y, predict(fits[a].Model, w.Test.X), plot.Ridge) })
	l.addCurves(plot.Frame{
		Title: "R² on this split", Height: 280, Y: plot.Axis{Title: "R²", Min: -0.05, Max: 0.8},
		Alt: "Training R² only falls as alpha grows. Test R² rises very slightly at first, and then falls with it.",
	},
		series{plot.Key{Label: "training rows", Style: "muted dashed"}, l.each(func(a int) float64 { return fits[a].TrainR2 })},
		series{plot.Key{Label: "test rows", Style: plot.Ridge}, l.each(func(a int) float64 { return fits[a].TestR2 })})

	l.readout(func(a int) []reading {
		readings := []reading{
			{"training R²", fixed(fits[a].TrainR2, 4)},
			{"test R²", fixed(fits[a].TestR2, 4)},
			{"cross-validated error", fixed(curve.MSE[a], 2)},
			freedom(path, a),
		}
		for j, name := range w.Features.Names {
			readings = append(readings, reading{name, fixed(fits[a].Weights[j], 3)})
		}
		return readings
	})

	article := fits[l.Start]
	change := func(name string) string {
		j := slices.Index(w.Features.Names, name)
		return fmt.Sprintf("from %s to %s", fixed(ols.Weights[j], 2), fixed(article.Weights[j], 2))
	}
	l.Facts = map[string]string{
		"rows": fmt.Sprint(len(w.Y)), "train": fmt.Sprint(len(w.Train.Y)), "test": fmt.Sprint(len(w.Test.Y)),
		"alpha": l.Label(l.Start), "RM": change("RM"), "INDUS": change("INDUS"), "splits": fmt.Sprint(walkthrough.Splits),
		"ols": fixed(ols.TestR2, 3), "ridge": fixed(article.TestR2, 3),
	}
	for _, name := range w.Features.Names {
		l.Glossary = append(l.Glossary, reading{name, w.Set.Descriptions[name]})
	}
	l.Before, l.After = []*plot.Figure{spreads(w)}, contests(w, l.Facts)
	return l
}

func paths(w *walkthrough.Walk) *plot.Figure {
	alphas := ridge.LogSpace(0.1, 1e5, 61)
	var weights [][]float64
	for _, model := range rows(w.Train).path(alphas).Models {
		weights = append(weights, model.Weights)
	}
	return plot.Paths(w.Features.Names, alphas, matrix.FromRows(weights), map[string]plot.Style{"RM": plot.Ridge, "INDUS": "third dashed"})
}

func spreads(w *walkthrough.Walk) *plot.Figure {
	deviations := w.Scaler.Deviation
	sorted := slices.Sorted(slices.Values(deviations))
	name := func(deviation float64) string { return w.Features.Names[slices.Index(deviations, deviation)] }
	f := plot.New(plot.Frame{
		Title: "The columns’ spreads, before scaling", Gutter: 84,
		Alt: fmt.Sprintf("Standard deviations run from %s for %s to %s for %s.",
			plot.Numeral(sorted[0], 3), name(sorted[0]), plot.Numeral(slices.Max(sorted), 3), name(slices.Max(sorted))),
		X: plot.Axis{Title: "standard deviation (log scale)", Min: 0.05, Max: 300, Log: true},
		Y: plot.Axis{Min: -0.7, Max: float64(len(sorted)) - 0.5, Bare: true},
	})
	var names []plot.Name
	for k, deviation := range sorted {
		y := float64(k)
		f.Line([]float64{f.X.Min, deviation}, []float64{y, y}, plot.Faint)
		f.Point(deviation, y, plot.Ink)
		names = append(names, plot.Name{Label: name(deviation), Y: y})
	}
	f.Names(names)
	return f
}

// contests draws how ridge fares against least squares as the training set grows.
func contests(w *walkthrough.Walk, facts map[string]string) []*plot.Figure {
	var sizes, wins, ridges, leastSquares []float64
	for _, size := range []int{20, 30, 50, 80, 130, 220, len(w.Train.Y)} {
		outcome, err := w.Contest(size)
		check(err)
		share := 100 * float64(outcome.Wins) / walkthrough.Splits
		sizes, wins = append(sizes, float64(size)), append(wins, share)
		ridges, leastSquares = append(ridges, outcome.RidgeMedian), append(leastSquares, outcome.LeastSquaresMedian)
		facts[fmt.Sprint("wins", size)] = fmt.Sprint(outcome.Wins)
	}
	x := plot.Axis{Title: "training rows (log scale)", Min: 18, Max: 400, Log: true}
	f := plot.New(plot.Frame{
		Title: "How often ridge wins", X: x, Y: plot.Axis{Title: "percent of splits", Max: 100},
		Alt:  fmt.Sprintf("Ridge wins %.0f%% of splits with %v training rows, and %.0f%% with %v.", wins[0], sizes[0], wins[len(wins)-1], sizes[len(wins)-1]),
		Keys: []plot.Key{{Label: "higher test R² than least squares", Style: plot.Ridge}},
	})
	f.Horizontal(50, plot.Truth+" thin")
	f.Line(sizes, wins, plot.Ridge)
	f.Dots(sizes, wins, plot.Ridge+" large")

	g := plot.New(plot.Frame{
		Title: "By how much", X: x, Y: plot.Linear("median test R²", ridges, leastSquares), Keys: plot.BothModels,
		Alt: "With few training rows ridge scores far higher than least squares. With many, the two lines meet.",
	})
	g.Line(sizes, leastSquares, plot.LeastSquares)
	g.Dots(sizes, leastSquares, plot.LeastSquares+" large")
	g.Line(sizes, ridges, plot.Ridge)
	g.Dots(sizes, ridges, plot.Ridge+" large")
	return []*plot.Figure{f, g}
}
