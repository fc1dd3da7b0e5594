package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/fitting/report"
	"example.com/ridgewalk/cmd/internal/render/text"
)

func printReport(out io.Writer, r report.Report) {
	fmt.Fprintln(out, text.Wrap("", r.Passage("overview")))
	printFacts(out, r.AlphaFacts())
	scatter := report.Comparison{Note: "For the standard errors and VIFs of so many features, give -json or -report."}
	if !r.HasManyFeatures() {
		scatter = r.ScatterTable()
	}
	printComparisons(out, r.WeightTable(), scatter, r.ScoreTable())
}

func printFacts(out io.Writer, facts []report.Fact) {
	var nameWidth, valueWidth int
	for _, f := range facts {
		nameWidth = max(nameWidth, len(f.Name))
		valueWidth = max(valueWidth, len(f.Value))
	}
	for _, f := range facts {
		lead := fmt.Sprintf("  %-*s  %*s  ", nameWidth, f.Name, valueWidth, f.Value)
		fmt.Fprint(out, text.Wrap(lead, f.Note))
	}
}

// printCode tells how to fit the same model in other tools.
func printCode(out io.Writer, r report.Report) {
	fmt.Fprint(out, "\n", text.Wrap("", r.Passage("about recipes")))
	for _, recipe := range r.Recipes() {
		tool := recipe.Tool
		for line := range strings.SplitSeq(recipe.Code, "\n") {
			fmt.Fprintf(out, "  %-12s  %s\n", tool, line)
			tool = ""
		}
	}
	if r.HasBooksK() {
		fmt.Fprint(out, text.Wrap("", r.Passage("k")))
	}
}

var (
	modelHeadings = [4]string{"ridge", "least sq.", "ridge", "least sq."}
	undefined     = text.Number(math.NaN(), 1)
)

// printComparisons sets tables in the same columns.
func printComparisons(out io.Writer, tables ...report.Comparison) {
	c := fitColumns(tables)
	for _, table := range tables {
		lines := c.table(table)
		if table.Rows != nil && lines == "" {
			continue // its note would speak of figures that are not there
		}
		fmt.Fprint(out, "\n", lines)
		if table.Note != "" {
			fmt.Fprint(out, text.Wrap("  ", table.Note))
		}
	}
}

// columns are the widths of a comparison's name, and of each of its four numbers.
type columns struct{ name, number int }

// fitColumns gives the numbers the room that they need, and the names at most what is left.
func fitColumns(tables []report.Comparison) columns {
	const gaps = 12 // as line and row leave them
	c := columns{number: len(modelHeadings[1])}
	for _, table := range tables {
		for _, row := range table.Rows {
			c.name = max(c.name, text.Width(row.Name))
			for _, cell := range row.Cells {
				c.number = max(c.number, len(cell))
			}
		}
	}
	c.name = min(c.name, text.Columns-gaps-4*c.number)
	return c
}

// table writes the headings and the rows. A column that is undefined in every row stays empty, heading and all.
func (c columns) table(table report.Comparison) string {
	rows := append([]report.Row{{Cells: modelHeadings}}, table.Rows...)
	var titles [2]string
	for k := range modelHeadings {
		isDefined := func(row report.Row) bool { return row.Cells[k] != undefined }
		if slices.ContainsFunc(table.Rows, isDefined) {
			titles[k/2] = table.Measures[k/2]
			continue
		}
		for i := range rows {
			rows[i].Cells[k] = ""
		}
	}
	if titles == [2]string{} {
		return ""
	}
	var lines strings.Builder
	lines.WriteString(c.line("", c.heading(titles[0]), c.heading(titles[1])))
	for _, row := range rows {
		lines.WriteString(c.row(row))
	}
	return lines.String()
}

// heading spans a pair of numbers.
func (c columns) heading(title string) string {
	if title == "" {
		return strings.Repeat(" ", 2*c.number+2)
	}
	rule := 2*c.number - text.Width(title)
	return strings.Repeat("─", rule/2) + " " + title + " " + strings.Repeat("─", rule-rule/2)
}

// row never cuts a name: one that is too long goes above its numbers.
func (c columns) row(row report.Row) string {
	pair := func(k int) string { return fmt.Sprintf("%*s  %*s", c.number, row.Cells[k], c.number, row.Cells[k+1]) }
	if text.Width(row.Name) > c.name {
		return text.Wrap("  ", row.Name) + c.line("", pair(0), pair(2))
	}
	return c.line(row.Name, pair(0), pair(2))
}

func (c columns) line(name, left, right string) string {
	name += strings.Repeat(" ", c.name-text.Width(name))
	return text.Indent("  ", name+"  "+left+"    "+right)
}
