package topics

import (
	"math"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/teach/steps"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
	"example.com/ridgewalk/matrix"
)

func holdoutOf(t *testing.T, e steps.Example, alpha float64) steps.Step {
	t.Helper()
	table, err := newTable(e, alpha)
	if err != nil {
		t.Fatal(err)
	}
	step, _ := tellHoldout(table)
	return step
}

func oneFeature(x, y []float64) steps.Example { return steps.Example{X: matrix.Column(x), Y: y} }

func firstRow(step steps.Step) []float64 {
	var row []float64
	for _, column := range step.Table {
		row = append(row, column.At(0, 0))
	}
	return row
}

// Least squares leaves the residuals (1, 1, −3, 1)/3, with the leverages (11, 11, 3, 11)/12.
// The folds miss by (13, 7)/5 and by (−27, −13)/17.
func TestTheUsersAlphaZeroIsInTheTable(t *testing.T) {
	first, second := (13*13+7*7)/50.0, (27*27+13*13)/578.0
	want := []float64{0, 1.0 / 3, (first + second) / 2, (first - second) / 2, (3*16 + 16.0/9) / 4, 16.0 / 3}
	golden.Near(t, "the first row", firstRow(holdoutOf(t, steps.Examples[0], 0)), want, 1e-10)
}

func TestAWinnerIsNamedOnlyIfTheTableShowsOne(t *testing.T) {
	line := oneFeature([]float64{1, 2, 3, 4}, []float64{2, 4, 6, 8})
	for _, c := range []struct {
		example steps.Example
		alpha   float64
		says    string
	}{
		{steps.Examples[0], 1, "least at $α = 1$"},
		{line, 0, "least at $α = 0$"}, // nothing lies beyond 0
		{steps.Examples[0], 100, "edge, 10, so a smaller"},
		{steps.Examples[0], 0.001, "edge, 0.1, so a larger"},
		{steps.Examples[0], 1e-12, "a tie"},
		// One row alone has no slope, whatever alpha is.
		{oneFeature([]float64{1, 2}, []float64{3, 5}), 1, "a tie between the alphas 0.1, 1, 10 and 100"},
	} {
		remark := holdoutOf(t, c.example, c.alpha).Remark
		golden.Says(t, remark, c.says)
		if strings.Contains(remark, "least at") != strings.Contains(c.says, "least at") {
			t.Errorf("at alpha %v: %s", c.alpha, remark)
		}
	}
}

// This holds the formulas of docs/why.md. The first fold lies on y = x, which misses the second by
// (1, 2). The second lies on y = 2x − 3, which misses the first by (2, 1, 0).
func TestUnequalFoldsCountByTheirRows(t *testing.T) {
	step := holdoutOf(t, oneFeature([]float64{1, 2, 3, 4, 5}, []float64{1, 2, 3, 5, 7}), 0)
	golden.Says(t, step.Remark, "the rows (1, 2, 3) and (4, 5)", "its share of the rows")
	first, second := 5.0/3, 5.0/2
	mean := 0.6*first + 0.4*second
	stdErr := math.Sqrt(0.6*square(first-mean) + 0.4*square(second-mean))
	golden.Near(t, "the folds' error and its standard error", firstRow(step)[2:4], []float64{mean, stdErr}, 1e-12)
}
