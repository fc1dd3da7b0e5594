package experiments

import (
	"fmt"
	"slices"

	"example.com/ridgewalk/cmd/internal/render/plot"
	"example.com/ridgewalk/cmd/internal/teach/article"
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/ridge"
)

// Two of Boston's weights do not simply shrink, so they stand out and come first.
const (
	growsFirst  = "RM"
	changesSign = "INDUS"
)

// boston shows the weights and the cross-validated error, from the training rows alone.
func boston() *Lab {
	s := NewStudy()
	l := newLab(-1, 5, article.Alpha)
	path := rows(s.Train).path(l.Alphas)
	errors := must(s.Train.CrossValidate(l.Alphas))

	traces := s.traces()
	l.add(traces, func(a int) {
		alpha := l.Alphas[a]
		markAlpha(traces, alpha)
		traces.Dots(slices.Repeat([]float64{alpha}, len(s.Names)), path.Models[a].Weights, plot.Ink)
	})
	validation := drawValidation(l, errors)
	l.add(validation, func(a int) {
		markAlpha(validation, l.Alphas[a])
		validation.Point(l.Alphas[a], errors.MSE[a], plot.Ridge)
	})

	weightsOf := func(name string) []float64 { return along(path, weight(slices.Index(s.Names, name))) }
	l.show("error in the folds", 2, errors.MSE)
	l.show("degrees of freedom", 2, path.Freedom)
	l.show(growsFirst, 3, weightsOf(growsFirst))
	l.show(changesSign, 3, weightsOf(changesSign))
	for _, name := range s.Names {
		if name != growsFirst && name != changesSign {
			l.show(name, 3, weightsOf(name))
		}
	}

	grown := weightsOf(growsFirst)
	best := errors.Best()
	foldErrors := matrix.FromRows(errors.FoldMSE).Col(l.Still)
	l.Facts["growth"] = fmt.Sprintf("from %s to %s", fixed(grown[0], 2), fixed(grown[l.Still], 2))
	l.Facts["best"] = l.Label(best)
	l.Facts["simplest"] = l.Label(errors.OneStdErr())
	l.Facts["least"] = fixed(errors.MSE[best], 2)
	l.Facts["stdErr"] = fixed(errors.StdErr[best], 1)
	l.Facts["foldsMean"] = fixed(matrix.Mean(foldErrors), 2)
	return l
}

// drawValidation draws the folds' error, with the two alphas that one might choose from it. The
// level line is one standard error above the least, and so shows where the second comes from.
func drawValidation(l *Lab, errors ridge.Curve) *plot.Figure {
	const (
		ofBest     = plot.Fourth + plot.Dashed
		ofSimplest = plot.Third + plot.Dotted
	)
	best, simplest := errors.Best(), errors.OneStdErr()
	f := plot.Validation(errors,
		plot.LineKey("least error", ofBest),
		plot.LineKey("largest alpha within 1 standard error", ofSimplest),
	)
	f.Alt += " It stays within one standard error of that up to alpha " + l.Label(simplest) + "."
	f.Horizontal(errors.MSE[best]+errors.StdErr[best], guide+spoiler)
	f.NamedVertical(l.Alphas[best], l.Label(best), ofBest+spoiler)
	f.NamedVertical(l.Alphas[simplest], l.Label(simplest), ofSimplest+spoiler)
	return f
}

// traces draws each weight against alpha, at more alphas than a slider has.
func (s Study) traces() *plot.Figure {
	alphas := append([]float64{0}, ridge.LogSpace(0.1, 1e5, 61)...)
	path := rows(s.Train).path(alphas)
	styles := map[string]plot.Style{growsFirst: plot.Ridge, changesSign: plot.Third + plot.Dashed}
	var traces []plot.Trace
	for j, name := range s.Names {
		traces = append(traces, plot.Trace{Label: name, Weights: along(path, weight(j)), Style: styles[name]})
	}
	frame := plot.Frame{Alt: "One line for each weight, all tending to zero.", Height: 240}
	return plot.Traces(frame, alphas, traces)
}
