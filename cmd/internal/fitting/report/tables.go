package report

import (
	"cmp"
	"math"
	"slices"

	"example.com/ridgewalk/cmd/internal/fitting/analysis"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// These parts make both the printed output and the report.

// A Comparison is a table of two measures, each for ridge and for least squares.
type Comparison struct {
	Measures [2]string
	Rows     []Row
	Note     string
}

// IsLong reports whether the table has more rows than a screen shows at once.
func (c Comparison) IsLong() bool {
	const mostShown = 26
	return len(c.Rows) > mostShown
}

// A Row has both measures for both models.
type Row struct {
	Name  string
	Cells [4]string
}

// numberRow writes up to four numbers to so many digits.
func numberRow(name string, digits int, values ...float64) Row {
	row := Row{Name: text.Safe(name)}
	for k, v := range values {
		row.Cells[k] = text.Number(v, digits)
	}
	return row
}

// WeightTable has a row for each feature, and then one for the intercept.
func (r Report) WeightTable() Comparison {
	table := Comparison{Measures: [2]string{"original units", "standardized"}}
	ridge, ols := r.Ridge, r.OLS
	for j, name := range r.Names {
		row := numberRow(name, 5, ridge.Weights[j], ols.Weights[j], ridge.Scaled[j], ols.Scaled[j])
		table.Rows = append(table.Rows, row)
	}
	table.Rows = append(table.Rows, numberRow("(intercept)", 5, ridge.Intercept, ols.Intercept))
	return table
}

// ScatterTable has a row for each feature.
func (r Report) ScatterTable() Comparison {
	table := Comparison{Measures: [2]string{"standard error", "VIF"}, Note: r.prose("scatter note")}
	for j, name := range r.Names {
		row := numberRow(name, 4, r.Ridge.StdErr[j], r.OLS.StdErr[j], r.Ridge.VIF[j], r.OLS.VIF[j])
		table.Rows = append(table.Rows, row)
	}
	return table
}

// ScoreTable has a row for each kind of rows that the models were scored on.
func (r Report) ScoreTable() Comparison {
	table := Comparison{Measures: [2]string{"R²", "RMS error"}}
	add := func(name string, ridge, ols analysis.Score) {
		table.Rows = append(table.Rows, Row{Name: name, Cells: [4]string{
			ridge.ShownR2(), ols.ShownR2(),
			text.Number(ridge.RMSE, 5), text.Number(ols.RMSE, 5),
		}})
	}
	add("training", r.Ridge.Training, r.OLS.Training)
	if r.Curve != nil {
		add("cross-validated", r.Ridge.Validated, r.OLS.Validated)
		table.Note = r.prose("folds note")
	}
	if r.Test.X != nil {
		add("test", r.Ridge.Test, r.OLS.Test)
	}
	return table
}

// ranking lists the features by the size of ridge's standardized weight, the largest first.
func (r Report) ranking() []int {
	order := make([]int, len(r.Names))
	for j := range order {
		order[j] = j
	}
	size := func(j int) float64 { return math.Abs(r.Ridge.Scaled[j]) }
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(size(j), size(i)) })
	return order
}

// Ranked puts the features' rows in the order of the ranking. A row after them keeps its place.
func (r Report) Ranked(table Comparison) Comparison {
	rows := slices.Clone(table.Rows)
	for rank, j := range r.ranking() {
		table.Rows[rank] = rows[j]
	}
	return table
}
