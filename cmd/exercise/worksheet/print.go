package worksheet

import (
	_ "embed"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/template"

	"example.com/ridgewalk/cmd/exercise/mistake"
	"example.com/ridgewalk/cmd/internal/text"
)

//go:embed sheet.md.tmpl
var layout string

// Print writes the sheet in Markdown, and with key its worked solution too.
func (s Sheet) Print(out io.Writer, key bool) error {
	t, err := template.New("").Funcs(template.FuncMap{"n": fraction, "f": factor, "list": list, "matrix": square, "dot": dot}).Parse(layout)
	if err != nil {
		return err
	}
	work := mistake.Recipe{}.Follow(s.X, s.Y, s.Alpha)
	var lines []string
	for q, answer := range s.answers(mistake.Recipe{}) {
		line := fmt.Sprintf("%d. %s =", questions[q].step, questions[q].label)
		if key {
			line += " " + questions[q].write(answer)
		}
		lines = append(lines, line)
	}
	a := work.Penalized
	s.Seed = text.Safe(s.Seed)
	return t.Execute(out, struct {
		Sheet
		mistake.Work
		Key                     bool
		Determinant, Prediction float64
		XMeans                  []float64
		Lines                   []string
	}{s, work, key, a[0][0]*a[1][1] - a[0][1]*a[1][0], work.Predict(s.New), work.Means[:2], lines})
}

func (q question) write(values []float64) string {
	if q.columns == 0 {
		return list(values)
	}
	return square(slices.Collect(slices.Chunk(values, q.columns)))
}

// fraction writes a number of a sheet exactly. All have small denominators.
func fraction(v float64) string {
	for bottom := 1.0; bottom <= 1000; bottom++ {
		if top := math.Round(v * bottom); math.Abs(v*bottom-top) < 1e-9 {
			return strings.TrimSuffix(fmt.Sprintf("%v/%v", top+0, bottom), "/1")
		}
	}
	return text.Number(v, 6)
}

// factor writes a number for use in a product.
func factor(v float64) string {
	if s := fraction(v); strings.ContainsAny(s, "-/") {
		return "(" + s + ")"
	}
	return fraction(v)
}

func list(values []float64) string {
	var parts []string
	for _, v := range values {
		parts = append(parts, fraction(v))
	}
	return strings.Join(parts, ", ")
}

func square(rows [][]float64) string { return "[" + list(rows[0]) + "; " + list(rows[1]) + "]" }

// dot writes out a dot product.
func dot(a, b []float64) string {
	var terms []string
	for i := range a {
		terms = append(terms, factor(a[i])+"·"+factor(b[i]))
	}
	return strings.Join(terms, " + ")
}
