package plot

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// places writes where in the figure each point lies.
func (f *Figure) places(xs, ys []float64) []string {
	places := make([]string, len(xs))
	for i := range places {
		places[i] = num(f.x(xs[i])) + " " + num(f.y(ys[i]))
	}
	return places
}

// Line joins the points.
func (f *Figure) Line(xs, ys []float64, style Style) {
	f.marks += fmt.Sprintf(`<path class="line %s" d="M%s"/>`, style, strings.Join(f.places(xs, ys), " "))
}

// Dots marks the points.
func (f *Figure) Dots(xs, ys []float64, style Style) { f.marks += dots(f.places(xs, ys), style) }

// dots draws a mark at each place. Shapes tell the models apart where color cannot: least
// squares has open squares, the lasso has diamonds, and all else is round.
func dots(places []string, style Style) string {
	class, shape := "dots", "h.1" // a stroke of almost no length, which its cap makes a dot
	switch {
	case style.Has(Cross):
		class, shape = "line", "m-3.5-3.5l7 7m-7 0l7-7"
	case style.Has(LeastSquares) && style.Has(Large):
		class, shape = "squares", "m-5-5h10v10h-10z"
	case style.Has(LeastSquares):
		class, shape = "squares", "m-3-3h6v6h-6z"
	case style.Has(Lasso):
		shape = "l.1.1" // slanted, so that a square cap stands on its corner
	}
	var path strings.Builder
	for _, place := range places {
		path.WriteString("M" + place + shape)
	}
	return fmt.Sprintf(`<path class="%s %s" d="%s"/>`, class, style, path.String())
}

// Point marks one point prominently.
func (f *Figure) Point(x, y float64, style Style) {
	f.Dots([]float64{x}, []float64{y}, "halo")
	f.Dots([]float64{x}, []float64{y}, style+Large)
}

// Band shades between two lines.
func (f *Figure) Band(xs, low, high []float64, style Style) {
	// The outline goes out along the low line, and back along the high one.
	xs = slices.Concat(xs, xs)
	ys := slices.Concat(low, high)
	slices.Reverse(xs[len(low):])
	slices.Reverse(ys[len(low):])
	f.marks += fmt.Sprintf(`<path class="band %s" d="M%sz"/>`, style, strings.Join(f.places(xs, ys), " "))
}

// Vertical draws a line across the figure at x.
func (f *Figure) Vertical(x float64, style Style) {
	f.Line([]float64{x, x}, []float64{f.Y.Min, f.Y.Max}, style)
}

// NamedVertical draws a line across the figure at x, with a name to the left of its top.
func (f *Figure) NamedVertical(x float64, name string, style Style) {
	f.Vertical(x, style)
	f.labels += label(f.x(x)-5, f.top+12, "end "+style, name)
}

// Horizontal draws a line across the figure at y.
func (f *Figure) Horizontal(y float64, style Style) {
	f.Line([]float64{f.X.Min, f.X.Max}, []float64{y, y}, style)
}

// Ellipse draws one about (x, y), with the semi-axis a at the given angle in radians and
// b across it. The figure must have equal units.
func (f *Figure) Ellipse(x, y, a, b, angle float64, style Style) {
	unit := f.x(1) - f.x(0)
	f.marks += fmt.Sprintf(`<ellipse class="line %s" rx="%s" ry="%s" transform="translate(%s %s)rotate(%s)"/>`,
		style, num(a*unit), num(b*unit), num(f.x(x)), num(f.y(y)), num(-angle*180/math.Pi))
}
