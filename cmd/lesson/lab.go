package main

import (
	"math"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/plot"
	"example.com/ridgewalk/cmd/internal/text"
	"example.com/ridgewalk/ridge"
)

// A lab is some figures on the same data, with the slider and the read-out that they
// share. Everything is computed here for each position of the slider.
type lab struct {
	ID       string
	Alphas   []float64
	Start    int // the slider's first position
	Figures  []*plot.Figure
	Readouts [][]reading
	Facts    map[string]string // figures that the text quotes

	Before, After []*plot.Figure // on the same data, but not moved by the slider
	Glossary      []reading      // what the columns mean
}

// A reading is one line of a read-out.
type reading struct{ Name, Value string }

// newLab returns a lab whose alphas run between two powers of ten, four to each.
func newLab(id string, lowPower, highPower int, start float64) *lab {
	l := &lab{ID: id, Alphas: ridge.LogSpace(math.Pow10(lowPower), math.Pow10(highPower), 4*(highPower-lowPower)+1)}
	for a, alpha := range l.Alphas {
		// Round to two digits, so that the alpha shown is exactly the alpha used.
		unit := math.Pow10(int(math.Floor(math.Log10(alpha)+1e-9)) - 1)
		l.Alphas[a] = math.Round(alpha/unit) * unit
		if math.Abs(math.Log(alpha/start)) < math.Abs(math.Log(l.Alphas[l.Start]/start)) {
			l.Start = a
		}
	}
	l.Alphas[l.Start] = start
	return l
}

// Last is the slider's last position.
func (l *lab) Last() int { return len(l.Alphas) - 1 }

// Label writes the alpha at a position.
func (l *lab) Label(a int) string { return plot.Numeral(l.Alphas[a], 4) }

// add adds a figure, and has draw add its marks for each alpha, if it has any.
func (l *lab) add(f *plot.Figure, draw func(a int)) {
	if draw != nil {
		f.States(len(l.Alphas), l.Start, draw)
	}
	l.Figures = append(l.Figures, f)
}

// A series is a quantity at each alpha.
type series struct {
	plot.Key
	values []float64
}

// addCurves adds a figure of quantities against alpha, with a marker on each.
func (l *lab) addCurves(frame plot.Frame, curves ...series) {
	frame.X = plot.Alphas(l.Alphas)
	for _, curve := range curves {
		frame.Keys = append(frame.Keys, curve.Key)
	}
	f := plot.New(frame)
	for _, curve := range curves {
		f.Line(l.Alphas, curve.values, curve.Style)
	}
	l.add(f, func(a int) {
		f.Vertical(l.Alphas[a], marker)
		for _, curve := range curves {
			color, _, _ := strings.Cut(string(curve.Style), " ")
			f.Point(l.Alphas[a], curve.values[a], plot.Style(color))
		}
	})
}

// marker is the style of the line that shows the slider's alpha.
const marker = plot.Ink + " thin"

func (l *lab) readout(read func(a int) []reading) {
	for a := range l.Alphas {
		l.Readouts = append(l.Readouts, read(a))
	}
}

// each computes a quantity for each alpha.
func (l *lab) each(quantity func(a int) float64) []float64 {
	values := make([]float64, len(l.Alphas))
	for a := range values {
		values[a] = quantity(a)
	}
	return values
}

// bestLabel writes the alpha at which errors is least.
func (l *lab) bestLabel(errors []float64) string {
	return l.Label(slices.Index(errors, slices.Min(errors)))
}

func fixed(v float64, decimals int) string {
	return strings.Replace(text.Fixed(v, decimals), "-", "−", 1)
}

func freedom(path ridge.Path, a int) reading {
	return reading{"degrees of freedom", fixed(path.Freedom[a], 2)}
}
