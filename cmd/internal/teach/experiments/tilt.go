package experiments

import (
	"fmt"
	"math"

	"example.com/ridgewalk/cmd/internal/render/plot"
	"example.com/ridgewalk/cmd/internal/teach/synthetic"
	"example.com/ridgewalk/matrix"
)

// The three points with which the course starts.
var (
	threeXs = []float64{1, 2, 3}
	threeYs = []float64{2, 2, 5}
)

// tilt lets the reader turn a line through the origin, and see its squared misses.
func tilt() *Lab {
	l := &Lab{Sets: "weight w", Alphas: synthetic.Evenly(0, 2.5, 26), Facts: map[string]string{}}
	slopes := l.Alphas
	misses := func(a int) []float64 { return matrix.SubVec(threeYs, matrix.ScaleVec(slopes[a], threeXs)) }
	total := l.each(func(a int) float64 { return squaredLength(misses(a)) })

	line := plot.New(plot.Frame{
		Title:      "The line, and its squared misses",
		Alt:        "A square joins each of three points to the line. The squares are smallest at a middling slope.",
		X:          plot.Axis{Title: "x", Max: 8.2},
		Y:          plot.Axis{Title: "y", Max: 6},
		Keys:       []plot.Key{plot.DotKey("a point", plot.Ink+plot.Large), plot.LineKey("y = wx", plot.Ridge)},
		Height:     240,
		EqualUnits: true,
	})
	l.add(line, func(a int) {
		for i, miss := range misses(a) {
			drawSquare(line, threeXs[i], threeYs[i], miss)
		}
		drawSlope(line, slopes[a], plot.Ridge)
	})
	line.Dots(threeXs, threeYs, plot.Ink+plot.Large)

	parabola := plot.New(plot.Frame{
		Title:  "J for each weight",
		Alt:    "J falls as the weight grows from 0, and then rises again.",
		X:      plot.Linear("weight w", slopes),
		Y:      plot.Axis{Title: "J", Max: 35},
		Height: 240,
	})
	parabola.Line(slopes, total, plot.Muted+spoiler)
	l.add(parabola, func(a int) {
		parabola.Line(slopes[:a+1], total[:a+1], plot.Muted)
		parabola.Point(slopes[a], total[a], plot.Ridge)
	})

	for i := range threeXs {
		l.show(fmt.Sprintf("miss at x = %g", threeXs[i]), 1, l.each(func(a int) float64 { return misses(a)[i] }))
	}
	l.show("J", 2, total)
	l.Facts["best"] = l.Label(least(total))
	return l
}

// drawSquare draws the square whose left side runs from a point to the line that misses it.
func drawSquare(f *plot.Figure, x, y, miss float64) {
	onLine := y - miss
	f.Band([]float64{x, x + math.Abs(miss)}, []float64{y, y}, []float64{onLine, onLine}, plot.LeastSquares)
	f.Line([]float64{x, x}, []float64{y, onLine}, plot.Ink+plot.Thin)
}

// drawSlope draws a line through the origin, across the figure.
func drawSlope(f *plot.Figure, slope float64, style plot.Style) {
	f.Line([]float64{0, f.X.Max}, []float64{0, slope * f.X.Max}, style)
}
