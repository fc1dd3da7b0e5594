package experiments

import (
	"slices"
	"strconv"

	"example.com/ridgewalk/cmd/internal/render/plot"
)

// problem is ridge's best case: the truth lies along the direction that the data determines well.
func problem() *Lab {
	t := newTrial(twins{1, 1})
	t.Opening = 0

	x1, x2 := t.first.X.Col(0), t.first.X.Col(1)
	sample := plot.Agreement(plot.Frame{
		Title: "One sample: two nearly equal features",
		Alt:   "The rows lie close to the line where both features are equal.",
		X:     plot.Axis{Title: "feature x₁"},
		Y:     plot.Axis{Title: "feature x₂"},
		Keys:  []plot.Key{plot.DotKey("a row", plot.Ink), plot.LineKey("x₁ = x₂", plot.Truth+plot.Thin)},
	}, x1, x2)
	sample.Dots(x1, x2, plot.Ink)
	t.Figures = append(t.Figures, sample)

	t.addCloud("Least squares scatters its weights along a long line. Ridge gathers them in a small cloud near the truth.")
	t.showErrors()

	t.Facts["n"] = strconv.Itoa(twinRows)
	t.Facts["samples"] = strconv.Itoa(twinSamples)
	t.Facts["low"] = fixed(slices.Min(t.weights(0, 0)), 1)
	t.Facts["high"] = fixed(slices.Max(t.weights(0, 0)), 1)
	return t.Lab
}
