package plot

import (
	"fmt"
	"html"
	"html/template"
	"math"
	"strconv"
	"strings"
	"unicode"

	"example.com/ridgewalk/cmd/internal/render/text"
)

// Inline returns the figure for use inside a page.
func (f *Figure) Inline() template.HTML { return template.HTML(f.svg("", "")) }

// File returns the figure as an SVG file of its own.
func (f *Figure) File() string {
	backdrop := "<style>\n" + CSS + `</style><rect class="paper" width="100%" height="100%"/>`
	return f.svg(` xmlns="http://www.w3.org/2000/svg"`, backdrop) + "\n"
}

func (f *Figure) svg(namespace, backdrop string) string {
	grid, numbers := f.scales()
	middle := (f.left + f.Gutter + f.right) / 2
	return strings.Join([]string{
		fmt.Sprintf(`<svg%s class="plot" viewBox="0 0 %s %s" role="img" aria-label="%s">%s`,
			namespace, num(f.Width), num(f.bottom()+46), html.EscapeString(f.Title+". "+f.Alt), backdrop),
		label(4, 14, "title", f.Title) + f.legend,
		fmt.Sprintf(`<path class="grid" d="%s"/><path class="axis" d="%s"/>`, grid, f.axes()),
		numbers + label(middle, f.bottom()+32, "middle", f.X.Title),
		`<g transform="rotate(-90)">` + label(-f.top-f.Height/2, 11, "middle", f.Y.Title) + "</g>",
		f.clippedMarks(),
		f.labels + "</svg>",
	}, "\n")
}

func (f *Figure) bottom() float64 { return f.top + f.Height }

// axes returns the path of the axes' lines.
func (f *Figure) axes() string {
	path := fmt.Sprintf("M%s %sV%sH%s", num(f.left), num(f.top), num(f.bottom()), num(f.right))
	if f.Y.Bare {
		path = fmt.Sprintf("M%s %sH%s", num(f.left+f.Gutter), num(f.bottom()), num(f.right))
	}
	if f.X.Zero { // two strokes across the axis mark the break
		middle := (f.x(0) + f.x(f.X.Min)) / 2
		path += fmt.Sprintf("M%s %sl4-8m4 0l-4 8", num(middle-4), num(f.bottom()+4))
	}
	return path
}

// scales returns the path of a line across the figure at each tick, and the ticks' labels.
func (f *Figure) scales() (grid, numbers string) {
	for _, t := range f.xTicks() {
		grid += fmt.Sprintf("M%s %sV%s", num(f.x(t.at)), num(f.top), num(f.bottom()))
		rightmost := f.Width - widthOf(t.label)/2
		numbers += label(min(f.x(t.at), rightmost), f.bottom()+13, "tick middle", t.label)
	}
	numbers += f.upperAxis()
	for _, t := range f.Y.ticks(6) {
		grid += fmt.Sprintf("M%s %sH%s", num(f.left+f.Gutter), num(f.y(t.at)), num(f.right))
		numbers += label(f.left-6, f.y(t.at), "tick end", t.label)
	}
	return grid, numbers
}

// clippedMarks puts the marks in an inner svg element, which clips them a little beyond the axes.
func (f *Figure) clippedMarks() string {
	const over = 5
	x, y := num(f.left-over), num(f.top-over)
	width, height := num(f.right-f.left+2*over), num(f.Height+2*over)
	return fmt.Sprintf(`<svg x="%s" y="%s" width="%s" height="%s" viewBox="%[1]s %[2]s %[3]s %[4]s">%s</svg>`,
		x, y, width, height, f.states.markup()+f.marks)
}

// upperAxis labels the ticks of X once more, along the top.
func (f *Figure) upperAxis() string {
	if f.Upper == "" {
		return ""
	}
	labels := label((f.left+f.Gutter+f.right)/2, f.top-12-lineHeight, "middle", f.Upper)
	for _, t := range f.xTicks() {
		labels += label(f.x(t.at), f.top-12, "tick middle", f.UpperLabel(t.at))
	}
	return labels
}

// xTicks returns as many ticks as there is room to label.
func (f *Figure) xTicks() []tick {
	most := 7
	for most > 1 && f.areCrowded(f.X.ticks(most)) {
		most--
	}
	return f.X.ticks(most)
}

func (f *Figure) areCrowded(ticks []tick) bool {
	for i := 1; i < len(ticks); i++ {
		needed := (f.tickWidth(ticks[i])+f.tickWidth(ticks[i-1]))/2 + 10
		if f.x(ticks[i].at)-f.x(ticks[i-1].at) < needed {
			return true
		}
	}
	return false
}

func (f *Figure) tickWidth(t tick) float64 {
	if f.Upper == "" {
		return widthOf(t.label)
	}
	return max(widthOf(t.label), widthOf(f.UpperLabel(t.at)))
}

// label sets text with its middle at height y.
func label(x, y float64, style Style, s string) string {
	return fmt.Sprintf(`<text x="%s" y="%s" class="%s">%s</text>`, num(x), num(y+4.5), style, html.EscapeString(s))
}

// widthOf estimates the width of a label, in a font on the wide side.
func widthOf(s string) float64 {
	sum := 0.0
	for _, r := range s {
		switch {
		case strings.ContainsRune("fijlrtI .,'’()⁻⁰¹²³⁴⁵⁶⁷⁸⁹", r):
			sum += 4.6
		case strings.ContainsRune("W@%", r):
			sum += 13
		case unicode.IsUpper(r) || strings.ContainsRune("mw=+−×…", r):
			sum += 10
		default:
			sum += 7.7 * float64(text.Width(string(r)))
		}
	}
	return sum
}

// num writes a coordinate to a tenth of a unit. The 0.0001 keeps a value such as 7.25
// from rounding differently on different processors.
func num(v float64) string {
	if math.IsNaN(v) {
		v = -9999
	}
	v = min(max(v, -9999), 9999)
	rounded := math.Round(v*10+0.0001) / 10
	return strconv.FormatFloat(rounded+0, 'f', -1, 64) // adding 0 turns −0 into 0
}
