package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// checkPreamble refuses a line of prose that has been taken for the header, or for the first row of a file
// that has none. Prose is told from the table by its lack of numbers.
func (s *Sheet) checkPreamble(l layout) error {
	if l.header.named > 0 {
		return nil
	}
	rows := append([]topRow{l.header}, l.below...)
	start := tableStart(rows)
	if start < 1 {
		return nil
	}
	first, above := rows[start], rows[start-1]
	remedies := s.withoutHeader(first)
	if s.options.Target == "" && !s.options.NoHeader && start > 1 && above.suits(first) {
		remedies = slices.Insert(remedies, 0, Remedy{Skip: Lines{{1, above.line - 1}}}) // that line may be the header
	}

	const mostHeaderLines = 3 // the names, their units and a remark
	wantsName := s.options.Target != "" && !strings.HasPrefix(s.options.Target, "#") && !s.options.NoHeader
	switch {
	case !slices.ContainsFunc(rows[start:], l.header.suits):
		problem := fmt.Sprintf("this line does not split like the table, which begins at line %d", first.line)
		return refuseLine(l.header.line, problem, "leave nothing above the table but a name for each column", remedies...)
	case start > mostHeaderLines && wantsName && s.options.Inputs == nil:
		const problem = "the table begins here, and no header above it names "
		return refuseLine(first.line, problem+Quote(s.options.Target), "correct the name or add a header", remedies...)
	}
	return nil
}

// tableStart returns the place of the first row that is at least half as rich in numbers as the richest
// of the typical rows, both by their count and by their share. It is 0 if no typical row has a number.
func tableStart(rows []topRow) int {
	rows = slices.Clone(rows)
	for k, r := range rows {
		isNoNumber := func(cell string) bool { return !classify(cell).isNumber() }
		rows[k].numbers = len(slices.DeleteFunc(slices.Clone(r.cells), isNoNumber)) // $5 counts here too
	}
	typical := typicalFill(rows)
	richest := topRow{filled: typical}
	for _, r := range rows {
		if r.filled == typical && r.numbers > richest.numbers {
			richest = r
		}
	}
	return slices.IndexFunc(rows, func(r topRow) bool {
		return 2*r.numbers >= richest.numbers && 2*r.share() >= richest.share()
	})
}

// suits reports whether two rows have the same number of cells, apart from empty ones at the end.
func (r topRow) suits(other topRow) bool {
	width := min(len(r.cells), len(other.cells))
	return strings.Join(slices.Concat(r.cells[width:], other.cells[width:]), "") == ""
}

// withoutHeader returns the remedy that reads a table from its first row on, with numbers for names.
// There is none if a model looks for its columns by name.
func (s *Sheet) withoutHeader(first topRow) []Remedy {
	remedy := Remedy{Skip: Lines{{1, first.line - 1}}}
	if s.options.NoHeader {
		return []Remedy{remedy}
	}
	if s.options.Inputs != nil {
		return nil
	}
	remedy.NoHeader = true
	place, err := strconv.Atoi(s.options.Target)
	if err != nil || place > len(first.cells) {
		remedy.Target = strconv.Itoa(len(first.cells))
	}
	return []Remedy{remedy}
}
