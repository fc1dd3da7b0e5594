package main

import (
	"fmt"
	"io"
	"math"
	"slices"

	"example.com/ridgewalk/cmd/internal/text"
	"example.com/ridgewalk/cmd/internal/walkthrough"
	"example.com/ridgewalk/matrix"
)

const indent = "   "

// A story tells the results, one method to a step.
type story struct {
	out io.Writer
	results
}

func (s story) heading(title string) { fmt.Fprintf(s.out, "\n%s\n", title) }
func (s story) say(paragraph string) { fmt.Fprint(s.out, text.Wrap(indent, paragraph)) }

func (s story) table(align string, rows [][]string) {
	fmt.Fprint(s.out, "\n", text.Table(indent+"  ", align, rows))
}

func fixed(v float64) string { return text.Fixed(v, 4) }

// verdict compares two scores, to the four decimals that are shown.
func verdict(a, b float64) string {
	switch {
	case math.IsNaN(a - b):
		return "cannot be compared with"
	case math.Abs(a-b) < 0.00005:
		return "ties with"
	case a > b:
		return "does better than"
	}
	return "does worse than"
}

func (s story) load() {
	fmt.Fprintf(s.out, "Ridge regression on the %s data, after Tahera Firdose's walkthrough\n", s.Set.Name)
	s.heading("1. Load, separate, scale, split")
	missing := 0
	for _, column := range s.Set.Summaries() {
		missing += column.Missing
	}
	names, spreads := s.Features.Names, s.Scaler.Deviation
	spread := func(of float64) string { return text.Number(of, 3) + " (" + names[slices.Index(spreads, of)] + ")" }
	s.say(fmt.Sprintf("%d rows, with %s missing. From %s we predict %s: %s. The penalty depends on units, "+
		"and standard deviations run from %s to %s, so each feature is scaled to mean 0 and deviation 1. "+
		"Seed %d splits off %d test rows (%s%%) and leaves %d for training.",
		len(s.Y), text.Count(missing, "value"), text.Count(len(names), "feature"), s.Set.Target, s.Set.Descriptions[s.Set.Target],
		spread(slices.Min(spreads)), spread(slices.Max(spreads)),
		s.Seed, len(s.Test.Y), text.Number(100*s.TestSize, 4), len(s.Train.Y)))
}

func (s story) leastSquares() {
	s.heading("2. Least squares")
	s.say(fmt.Sprintf("With no penalty, R² is %s on the training rows and %s on the test rows (adjusted for the number of features: %s). The coefficients:",
		fixed(s.ols.TrainR2), fixed(s.ols.TestR2), fixed(s.ols.TestAdjustedR2)))
	cells := []string{"intercept", fixed(s.ols.Intercept)}
	for j, name := range s.Features.Names {
		cells = append(cells, name, fixed(s.ols.Weights[j]))
	}
	s.table("lrlrlrlr", slices.Collect(slices.Chunk(cells, 8)))
	if s.ols.NotUnique {
		s.say("These training rows allow other weights that fit as well; these are the smallest.")
	}
}

func (s story) crossValidation() {
	s.heading("3. Choose alpha by cross-validation")
	finding := fmt.Sprintf("Each tenth of the training rows is predicted in turn from the other nine. The mean R² is highest, %s, near alpha %s.",
		text.Fixed(s.bestScore, 6), text.Number(s.bestAlpha, 3))
	if s.OnBoston() {
		finding += fmt.Sprintf(" The article's %v scores %s, and so %s it.",
			walkthrough.ArticleAlpha, text.Fixed(s.articleScore, 6), verdict(s.articleScore, s.bestScore))
	}
	s.say(finding)
	fmt.Fprint(s.out, "\n", text.Indent(indent, plotCurve(s.plotAlphas, s.plotScores)))
}

func (s story) ridge() {
	s.heading(fmt.Sprintf("4. Ridge at alpha %s, beside least squares", text.Number(s.model.Alpha, 6)))
	before, after := s.ols.Weights, s.model.Weights
	length := func(w []float64) string { return text.Number(math.Sqrt(matrix.Dot(w, w)), 3) }
	s.say(fmt.Sprintf("The length of the weight vector goes from %s to %s. On these test rows ridge %s least squares.",
		length(before), length(after), verdict(s.model.TestR2, s.ols.TestR2)))

	changes := make([]float64, len(before))
	for j := range changes {
		changes[j] = math.Abs(after[j]) - math.Abs(before[j])
	}
	longest := max(slices.Max(changes), -slices.Min(changes))
	rows := [][]string{{"", "least squares", "ridge", "shift", fmt.Sprintf("%*s│larger", barWidth, "smaller")}}
	add := func(name string, before, after float64, bar string) {
		rows = append(rows, []string{name, fixed(before), fixed(after), fixed(after - before), bar})
	}
	for j, name := range s.Features.Names {
		bar := shiftBar(changes[j], longest)
		if before[j]*after[j] < 0 {
			bar += " new sign"
		}
		add(name, before[j], after[j], bar)
	}
	add("intercept", s.ols.Intercept, s.model.Intercept, "")
	add("training R²", s.ols.TrainR2, s.model.TrainR2, "")
	add("test R²", s.ols.TestR2, s.model.TestR2, "")
	add("  adjusted", s.ols.TestAdjustedR2, s.model.TestAdjustedR2, "")
	s.table("lrrrl", rows)
}

func (s story) fromScratch() {
	s.heading("5. The formula from scratch")
	d, err := s.derive()
	if err != nil {
		s.say("Here w = (XᵀX + αI)⁻¹Xᵀy cannot be computed: the matrix has no inverse. ridge.Fit needs none.")
		return
	}
	s.say("ridge.Derive computes w = (XᵀX + αI)⁻¹Xᵀy with our own Gaussian elimination. The largest difference in any coefficient:")
	row := func(name string, intercept float64, weights []float64) []string {
		largest := math.Abs(d.Intercept - intercept)
		for _, gap := range matrix.SubVec(d.Weights, weights) {
			largest = max(largest, math.Abs(gap))
		}
		return []string{name, text.Number(largest, 2)}
	}
	rows := [][]string{row("from ridge.Fit, which forms no inverse", s.model.Intercept, s.model.Weights)}
	if record, ok := s.Recorded(s.model.Alpha); ok {
		rows = append(rows, row("from "+walkthrough.RecordedBy+" (recorded)", record.Intercept, record.Weights))
	}
	s.table("ll", rows)
}

func (s story) closing() {
	s.heading("6. How far to trust it")
	s.say(fmt.Sprintf("Scaling before splitting let the test rows leak into the model. Scaled by the training rows alone, ridge has a test R² of %s, against %s above. "+
		"And one split is one draw, so here are %d, each scaled and given its alpha (by leave-one-out) from its own training rows:", fixed(s.noLeak.TestR2), fixed(s.model.TestR2), walkthrough.Splits))
	rows := [][]string{{"training rows", "ridge wins", "median test R²: least squares", "ridge"}}
	for _, c := range s.contests {
		wins := fmt.Sprintf("%d of %d", c.Wins, walkthrough.Splits)
		rows = append(rows, []string{fmt.Sprint(c.Rows), wins, fixed(c.LeastSquaresMedian), fixed(c.RidgeMedian)})
	}
	s.table("rrrr", rows)
	if slices.Contains(s.Features.Names, "B") {
		fmt.Fprintln(s.out)
		s.say("Column B is derived from the share of Black residents; -drop B omits it.")
	}
}
