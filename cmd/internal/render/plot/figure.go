// Package plot draws figures as SVG, for the lesson, the report and the docs.
//
// A figure has axes, marks and a legend. Some marks can come in several states, of
// which one shows; a page switches between them. All colors are in style.css.
package plot

import (
	"cmp"
	"fmt"
)

// Sizes are in SVG units. The usual figure is narrow enough for its text to be read on a phone.
const (
	usualWidth = 380
	lineHeight = 17
)

// A Frame is all of a figure but its marks.
type Frame struct {
	Title string
	Alt   string // what a reader who cannot see the figure should learn from it
	X, Y  Axis
	Keys  []Key

	// Upper is a second reading of X, along the top: its title, and its label for a value of X.
	Upper      string
	UpperLabel func(x float64) string

	Width      float64 // of the whole figure; 0 means the usual
	Height     float64 // of the area inside the axes; 0 means the usual
	Gutter     float64 // room for labels, left of where X starts
	EqualUnits bool    // stretch Y about its middle so that a circle looks round
}

// A Figure collects marks within a frame.
type Figure struct {
	Frame
	left, right, top float64 // of the area inside the axes
	legend, marks    string
	labels           string // drawn last, and not clipped
	states           states // which lie below the marks
}

// New returns a figure with no marks.
func New(frame Frame) *Figure {
	f := &Figure{Frame: frame, left: 4, top: 35}
	f.Width = cmp.Or(f.Width, usualWidth)
	f.Height = cmp.Or(f.Height, 220)
	f.right = f.Width - 20
	for _, t := range f.Y.ticks(6) {
		f.left = max(f.left, 48, 28+widthOf(t.label))
	}
	if f.EqualUnits {
		middle := (f.Y.Min + f.Y.Max) / 2
		half := (f.X.Max - f.X.Min) * f.Height / (f.right - f.left) / 2
		f.Y.Min, f.Y.Max = middle-half, middle+half
	}
	f.setLegend()
	if f.Upper != "" {
		f.top += 2 * lineHeight
	}
	return f
}

// setLegend writes the keys in as many lines as they need, and moves the top of the axes below them.
func (f *Figure) setLegend() {
	const margin = 4.0
	x := margin
	for _, key := range f.Keys {
		if x+22+widthOf(key.Label) > f.Width {
			x = margin
			f.top += lineHeight
		}
		sample := fmt.Sprintf(`<path class="line %s" d="M%s %sh16"/>`, key.Style, num(x), num(f.top))
		if key.Dot {
			sample = dots([]string{num(x+10) + " " + num(f.top)}, key.Style)
		}
		f.legend += sample + label(x+21, f.top, "", key.Label)
		x += 32 + widthOf(key.Label)
	}
	f.top += lineHeight + 2
}

// x and y turn a value into a coordinate of the figure, where y grows downward.
func (f *Figure) x(v float64) float64 {
	return f.left + f.Gutter + f.X.share(v)*(f.right-f.left-f.Gutter)
}

func (f *Figure) y(v float64) float64 { return f.top + (1-f.Y.share(v))*f.Height }
