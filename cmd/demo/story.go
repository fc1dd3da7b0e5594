package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/cmd/internal/teach/article"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/matrix"
)

// A story prints the results, under the numbers that walkthrough.go gives its steps.
type story struct {
	out io.Writer
	article.Settings
	results
}

func (s story) tell() {
	fmt.Fprintf(s.out, "Ridge regression on the %s data, after Tahera Firdose's article\n", s.Set.Name)
	s.tellData()
	s.tellLeastSquares()
	s.tellCrossValidation()
	s.tellRidge()
	s.tellCheck()
	s.tellTrust()
}

func (s story) tellData() {
	s.heading("1. Load, separate, scale, split")
	missing := data.Summarize(s.Set.Values.SharedValues()).Missing
	spreads := s.raw.X.EachCol(matrix.Deviation)
	withName := func(spread float64) string {
		name := s.names[slices.Index(spreads, spread)]
		return fmt.Sprintf("%s (%s)", text.Number(spread, 3), name)
	}
	s.say(
		fmt.Sprintf("The table has %d rows, with %s missing.", len(s.raw.Y), text.Count(missing, "value")),
		fmt.Sprintf("The column to predict is the target, here %s: %s.", s.Set.Target, s.Set.Descriptions[s.Set.Target]),
		fmt.Sprintf("We predict it from other columns, the %s.", text.Count(len(s.names), "feature")),
	)
	s.blankLine()
	s.say(
		"A feature's standard deviation is how far it typically lies from its mean.",
		fmt.Sprintf("These run from %s to %s.", withName(slices.Min(spreads)), withName(slices.Max(spreads))),
		"So that units do not matter, we scale each feature: subtract its mean, and divide by its deviation.",
		fmt.Sprintf("Seed %d fixes a shuffle, which splits off %d test rows (%s%%) to judge the predictions on,",
			s.Seed, len(s.test.Y), text.Number(100*s.TestSize, 4)),
		fmt.Sprintf("and leaves %d training rows to learn from.", len(s.train.Y)),
	)
}

func (s story) tellLeastSquares() {
	s.heading("2. Least squares")
	s.say(
		"To predict a row, multiply each feature by a number, its weight, and add up.",
		"Then add one more number, the intercept.",
		"The target minus the prediction is the row's residual.",
		"Least squares picks the numbers that minimize the SSR, the sum of the training rows' squared residuals:",
	)
	cells := []string{"intercept", fixed(s.ols.Intercept)}
	for j, name := range s.names {
		cells = append(cells, name, fixed(s.ols.Weights[j]))
	}
	const perLine = 4 // coefficients, each with a cell for its name and one for its value
	rows := slices.Collect(slices.Chunk(cells, 2*perLine))
	s.table(strings.Repeat(left+right, perLine), rows)
	s.tellIfNoInverse(s.ols)
	s.blankLine()
	s.say(
		"The score R² is 1 for perfect predictions, and 0 for ones no better than the targets' mean.",
		fmt.Sprintf("It is %s on the training rows and %s on the test rows.", fixed(s.ols.TrainR2), fixed(s.ols.TestR2)),
		fmt.Sprintf("Adjusted R² takes off what chance alone would gain from so many features: %s.",
			fixed(s.ols.TestAdjustedR2)),
		"The article does that for the test rows, as here, but it belongs to training rows.",
	)
}

func (s story) tellIfNoInverse(f fitted) {
	if !f.noInverse {
		return
	}
	remark := "The formula for the weights inverts a matrix. Here that has no inverse, or almost none, " +
		"so these weights come from ridge.Fit, a Go function that needs none."
	if f.NotUnique {
		remark += " The training rows allow others that fit as well; these are the smallest."
	}
	s.blankLine()
	s.say(remark)
}

func (s story) tellCrossValidation() {
	s.heading("3. Choose alpha by cross-validation")
	finding := fmt.Sprintf("The tenths' mean R² is highest, %.6f, near alpha %s.",
		s.bestScore, text.Number(s.bestAlpha, 3))
	if s.OnBoston() {
		finding += fmt.Sprintf(" The article's %v scores %.6f, and so %s it.",
			article.Alpha, s.articleScore, verdict(s.articleScore, s.bestScore))
	}
	s.say(
		"Least squares also fits the accidents of its rows, often with large weights.",
		"So ridge minimizes the SSR plus a penalty: a number, alpha (α), times the sum of the squared weights.",
		"That sum is the squared length of the weight vector.",
		"Alpha 0 gives least squares.",
	)
	s.blankLine()
	s.say(
		"Cross-validation tries an alpha by predicting each tenth of the training rows in turn from the other nine.",
		finding,
	)
	s.blankLine()
	fmt.Fprint(s.out, text.Indent(indent, plotCurve(s.plotAlphas, s.plotScores)))
}

func (s story) tellRidge() {
	s.heading(fmt.Sprintf("4. Ridge at alpha %s, beside least squares", text.Number(s.ridge.Alpha, 6)))
	s.say(
		fmt.Sprintf("The length of the weight vector goes from %s to %s.",
			text.Number(matrix.Length(s.ols.Weights), 3), text.Number(matrix.Length(s.ridge.Weights), 3)),
		fmt.Sprintf("On these test rows ridge %s least squares.", verdict(s.ridge.TestR2, s.ols.TestR2)),
		"The bars show the change in each weight's size, whatever its sign.",
	)

	rows := [][]string{{"", "least squares", "ridge", "shift", aboutAxis("size shrank", "size grew")}}
	addRow := func(name string, before, after float64, bar string) {
		rows = append(rows, []string{name, fixed(before), fixed(after), fixed(after - before), bar})
	}
	bars := shiftBars(s.ols.Weights, s.ridge.Weights)
	for j, name := range s.names {
		addRow(name, s.ols.Weights[j], s.ridge.Weights[j], bars[j])
	}
	addRow("intercept", s.ols.Intercept, s.ridge.Intercept, "")
	addRow("training R²", s.ols.TrainR2, s.ridge.TrainR2, "")
	addRow("test R²", s.ols.TestR2, s.ridge.TestR2, "")
	addRow("  adjusted", s.ols.TestAdjustedR2, s.ridge.TestAdjustedR2, "")
	s.table(left+right+right+right+left, rows)
	s.tellIfNoInverse(s.ridge)
}

func (s story) tellCheck() {
	s.heading("5. Check the formula")
	s.say(
		"Ridge accepts a larger SSR for a smaller penalty.",
		"Their sum J is least at its weights.",
		"The gradient ∇J lists the derivatives of J, one for each weight.",
		"At the minimum its length ‖∇J‖ is zero, up to rounding:",
	)
	row := func(name string, at point) []string {
		return []string{
			name,
			text.Number(at.ssr, 6),
			text.Number(at.penalty, 6),
			text.Number(at.objective, 6),
			text.Number(matrix.Length(at.gradient), 2),
		}
	}
	s.table(left+right+right+right+right, [][]string{
		{"weights of", "SSR", "penalty", "J", "‖∇J‖"},
		row("least squares", s.atOLS),
		row("ridge", s.atRidge),
	})
	if !s.ridge.noInverse {
		s.tellAgreement()
	}
}

// tellAgreement compares the derivation's weights with those of the libraries.
func (s story) tellAgreement() {
	s.blankLine()
	s.say(
		"Ridge's weights came from ridge.Derive, which computes w = (XᵀX + αI)⁻¹Xᵀy with our own matrix inverse.",
		"X holds the training rows' features and y their targets, each column less its mean.",
		"Xᵀ is X with rows and columns swapped, and I is the identity matrix.",
		"Other code differs, in any weight or the intercept, by at most:",
	)
	row := func(name string, intercept float64, weights []float64) []string {
		inIntercept := math.Abs(s.ridge.Intercept - intercept)
		inWeights := matrix.MaxAbs(matrix.SubVec(s.ridge.Weights, weights))
		return []string{name, text.Number(max(inIntercept, inWeights), 2)}
	}
	rows := [][]string{row("ridge.Fit, which forms no inverse", s.library.Intercept, s.library.Weights)}
	record := s.Recorded(s.ridge.Alpha)
	if record != nil {
		rows = append(rows, row(article.RecordedBy+" (recorded)", record.Intercept, record.Weights))
	}
	s.table(left+left, rows)
}

func (s story) tellTrust() {
	s.heading("6. How far to trust it")
	s.say(
		"Scaling before splitting gave the test rows a say in the means and deviations.",
		fmt.Sprintf("Scaled by the training rows alone, ridge has a test R² of %s, against %s above.",
			fixed(s.noLeak.TestR2), fixed(s.ridge.TestR2)),
		fmt.Sprintf("And one split may be lucky, so here are %d.", article.Splits),
		"Each is scaled by its own training rows, and gets its alpha by predicting each of those from the rest.",
		"The higher test R² wins:",
	)
	rows := [][]string{{"training rows", "ridge wins", "median test R²: least squares", "ridge"}}
	for _, c := range s.contests {
		wins := fmt.Sprintf("%d of %d", c.Wins, article.Splits)
		rows = append(rows, []string{strconv.Itoa(c.Rows), wins, fixed(c.LeastSquaresMedian), fixed(c.RidgeMedian)})
	}
	s.table(right+right+right+right, rows)
	if slices.Contains(s.names, "B") {
		s.blankLine()
		s.say("Column B is derived from the share of Black residents; -drop B omits it.")
	}
}

// fixed writes a score or a weight, to four decimals.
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

const indent = "   "

func (s story) blankLine() { fmt.Fprintln(s.out) }

func (s story) heading(title string) { fmt.Fprintf(s.out, "\n%s\n", title) }

// say joins the parts into one paragraph.
func (s story) say(parts ...string) { fmt.Fprint(s.out, text.Wrap(indent, strings.Join(parts, " "))) }

// The sides to which a table's column can keep.
const (
	left  = "l"
	right = "r"
)

// table prints rows in columns. The sides are one for each column.
func (s story) table(sides string, rows [][]string) {
	s.blankLine()
	fmt.Fprint(s.out, text.Table(indent+"  ", sides, rows))
}
