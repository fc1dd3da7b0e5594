package experiments

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/ridgewalk/cmd/internal/render/plot"
	"example.com/ridgewalk/cmd/internal/teach/synthetic"
	"example.com/ridgewalk/matrix"
)

const (
	trueSlope    = 1
	slopeSamples = 40
	highNoise    = 3
)

// noisyTargets returns the true line's values at the three points, for each sample, with noise of a
// deviation. Each draw is used with both signs, so that even these few slopes average to the truth.
func noisyTargets(deviation float64) (samples [][]float64) {
	random := synthetic.Seeded(4)
	exact := matrix.ScaleVec(trueSlope, threeXs)
	for range slopeSamples / 2 {
		noise := matrix.ScaleVec(deviation, random.Normal(len(exact)))
		samples = append(samples, matrix.AddVec(exact, noise), matrix.SubVec(exact, noise))
	}
	return samples
}

// fitSlopes returns Σxy / (Σx² + α) for each sample.
func fitSlopes(samples [][]float64, alpha float64) (slopes []float64) {
	for _, y := range samples {
		slopes = append(slopes, matrix.Dot(threeXs, y)/(squaredLength(threeXs)+alpha))
	}
	return slopes
}

// addFan adds the figure in which each sample's slope is a line.
func (l *Lab) addFan(alt string, slopes func(a int) []float64) {
	f := plot.New(plot.Frame{
		Title:  fmt.Sprintf("The lines of %d samples", slopeSamples),
		Alt:    alt,
		X:      plot.Axis{Title: "x", Max: 3.2},
		Y:      plot.Axis{Title: "y", Min: -4, Max: 9},
		Keys:   []plot.Key{plot.LineKey("a sample’s line", plot.Ridge+plot.Thin), plot.LineKey("true line", plot.Truth)},
		Height: 240,
	})
	l.add(f, func(a int) {
		for _, slope := range slopes(a) {
			drawSlope(f, slope, plot.Ridge+plot.Thin+plot.Pale)
		}
	})
	drawSlope(f, trueSlope, plot.Truth)
}

// chase shows the least-squares slope follow the noise.
func chase() *Lab {
	l := &Lab{Sets: "noise", Alphas: synthetic.Evenly(0, highNoise, 16), Facts: map[string]string{}}
	slopes := func(a int) []float64 { return fitSlopes(noisyTargets(l.Alphas[a]), 0) }

	atMost := slopes(l.Last())
	unluckiest := least(atMost)
	one := plot.New(plot.Frame{
		Title: "The unluckiest sample",
		Alt:   "As the noise moves the three points, their line follows them away from the true one.",
		X:     plot.Axis{Title: "x", Max: 3.2},
		Y:     plot.Axis{Title: "y", Min: -4, Max: 9},
		Keys: []plot.Key{
			plot.DotKey("a point", plot.Ink+plot.Large), plot.LineKey("its line", plot.Ridge), plot.LineKey("true line", plot.Truth),
		},
		Height: 240,
	})
	drawSlope(one, trueSlope, plot.Truth)
	l.add(one, func(a int) {
		drawSlope(one, slopes(a)[unluckiest], plot.Ridge)
		one.Dots(threeXs, noisyTargets(l.Alphas[a])[unluckiest], plot.Ink+plot.Large)
	})
	l.addFan("The lines fan out about the true one as the noise grows.", slopes)

	l.show("lowest weight", 2, l.each(func(a int) float64 { return slices.Min(slopes(a)) }))
	l.show("highest weight", 2, l.each(func(a int) float64 { return slices.Max(slopes(a)) }))
	l.Facts["samples"] = strconv.Itoa(slopeSamples)
	return l
}

// price shows a penalty calm those slopes, at the highest noise.
func price() *Lab {
	l := newLab(-1, 3, 10)
	samples := noisyTargets(highNoise)
	slopes := func(a int) []float64 { return fitSlopes(samples, l.Alphas[a]) }
	l.addFan("As alpha grows, the lines draw together, and then sink toward the slope 0.", slopes)

	truth := slices.Repeat([]float64{trueSlope}, slopeSamples)
	errors := l.each(func(a int) float64 { return squaredLength(matrix.SubVec(slopes(a), truth)) / slopeSamples })
	frame := plot.Frame{
		Title:  "How far the weights are from the truth",
		Alt:    "The error first falls as alpha grows, and then rises above where it began.",
		Y:      plot.Axis{Title: "mean of (w − 1)²"},
		Height: 240,
	}
	l.addCurves(frame, curve{label: "error of the weights", color: plot.Ridge, values: errors})

	l.show("mean weight", 2, l.each(func(a int) float64 { return matrix.Mean(slopes(a)) }))
	l.show("error of the weights", 3, errors)
	l.Facts["best"] = l.Label(least(errors))
	l.Facts["before"] = fixed(errors[0], 2)
	l.Facts["after"] = fixed(slices.Min(errors), 2)
	return l
}
