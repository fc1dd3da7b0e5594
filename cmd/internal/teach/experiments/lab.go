package experiments

import (
	"fmt"
	"math"
	"slices"

	"example.com/ridgewalk/cmd/internal/render/plot"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// A Lab is some figures on the same data, with the slider and the read-out that they share.
// A position of the slider is an index into Alphas, and is called a throughout this package.
type Lab struct {
	Name    string
	Sets    string    // what the slider sets. If that is not "alpha", Alphas has the values of that
	Alphas  []float64 // the first is 0, least squares; a lab without a slider has none
	Still   int       // the position that shows on paper and without JavaScript
	Opening int       // the position at which a reader finds the slider
	Figures []*plot.Figure
	Readout []Gauge

	// Facts are numbers that a page's text quotes, and the read-out lacks. A template that quotes
	// them needs the option missingkey=error, so that a misspelled name fails.
	Facts map[string]string
}

// A Gauge is one line of a read-out, with what it reads at each alpha.
type Gauge struct {
	Name     string
	Readings []string
}

// newLab returns a lab whose alphas are 0 and those between two powers of ten. The alpha
// still takes the place of its nearest neighbor.
func newLab(lowPower, highPower int, still float64) *Lab {
	l := &Lab{Sets: "alpha", Alphas: plot.Stops(lowPower, highPower), Facts: map[string]string{}}
	distances := l.each(func(a int) float64 { return math.Abs(math.Log(l.Alphas[a] / still)) })
	l.Still = least(distances)
	l.Alphas[l.Still] = still
	l.Opening = l.Still
	return l
}

// Last is the slider's last position.
func (l *Lab) Last() int { return len(l.Alphas) - 1 }

// Label writes the alpha at a position.
func (l *Lab) Label(a int) string { return plot.Numeral(l.Alphas[a], 4) }

// Reading lets a text quote the read-out, at a position.
func (l *Lab) Reading(name string, a int) (string, error) {
	for _, gauge := range l.Readout {
		if gauge.Name == name {
			return gauge.Readings[a], nil
		}
	}
	return "", fmt.Errorf("the read-out of %s has no line %q", l.Name, name)
}

// each computes a quantity for each alpha.
func (l *Lab) each(quantity func(a int) float64) []float64 {
	values := make([]float64, len(l.Alphas))
	for a := range values {
		values[a] = quantity(a)
	}
	return values
}

// show adds a quantity at each alpha to the read-out, with so many decimals.
func (l *Lab) show(name string, decimals int, values []float64) {
	l.showText(name, func(a int) string { return fixed(values[a], decimals) })
}

// showText adds a line to the read-out.
func (l *Lab) showText(name string, read func(a int) string) {
	gauge := Gauge{Name: name}
	for a := range l.Alphas {
		gauge.Readings = append(gauge.Readings, read(a))
	}
	l.Readout = append(l.Readout, gauge)
}

// add adds a figure that follows the slider. It has draw make the marks for each alpha.
func (l *Lab) add(f *plot.Figure, draw func(a int)) {
	f.States(len(l.Alphas), l.Still, draw)
	l.Figures = append(l.Figures, f)
}

// A curve is a quantity at each alpha.
type curve struct {
	label  string
	color  plot.Style
	stroke plot.Style // added to the color, for a line that is not plain
	values []float64
}

// addCurves adds a figure of quantities against alpha, with a point on each that follows the slider.
// It gives the frame its keys and its X axis. A Y axis with no top gets one that holds the curves.
func (l *Lab) addCurves(frame plot.Frame, curves ...curve) *plot.Figure {
	highest := math.Inf(-1)
	for _, c := range curves {
		frame.Keys = append(frame.Keys, plot.LineKey(c.label, c.color+c.stroke))
		highest = max(highest, slices.Max(c.values))
	}
	frame.X = plot.Alphas(l.Alphas)
	if frame.Y.Max == 0 {
		frame.Y.Max = 1.08 * highest
	}

	f := plot.New(frame)
	for _, c := range curves {
		f.Line(l.Alphas, c.values, c.color+c.stroke)
	}
	l.add(f, func(a int) {
		markAlpha(f, l.Alphas[a])
		for _, c := range curves {
			f.Point(l.Alphas[a], c.values[a], c.color)
		}
	})
	return f
}

const (
	marker = plot.Ink + plot.Thin               // the style of the line that shows the slider's alpha
	guide  = plot.Ink + plot.Dotted + plot.Thin // and of a line that only helps the eye

	// A page styles these two, so that a presenter can hold back the answer.
	spoiler plot.Style = " spoiler" // added to the style of marks that give it away
	curtain plot.Style = "curtain"  // covers what lies beyond the slider's alpha
)

// markAlpha shows the slider's position on a figure against alpha.
func markAlpha(f *plot.Figure, alpha float64) {
	beyond := []float64{alpha, f.X.Max}
	f.Band(beyond, []float64{f.Y.Min, f.Y.Min}, []float64{f.Y.Max, f.Y.Max}, curtain)
	f.Vertical(alpha, marker)
}

// least returns the position of the least value.
func least(values []float64) int { return slices.Index(values, slices.Min(values)) }

// fixed writes a number for a page, with so many decimals.
func fixed(v float64, decimals int) string { return plot.TrueMinus(text.Fixed(v, decimals)) }
