package data

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
)

// marginRows is the most rows of units, totals and notes that a table may have.
const marginRows = 20

var totalLabel = regexp.MustCompile(`(?i)^((grand |sub-?)?totals?|sum|mean|average)\b`)

// trimMargins leaves out notes and totals below the data, and units above it.
func (s *Sheet) trimMargins(noHeader bool) error {
	s.count()
	for range marginRows {
		if s.rows < 2 {
			break
		}
		b := s.blocks[len(s.blocks)-1]
		row := len(b.lines) - 1
		if cells := b.row(row); s.isTotals(cells, b.lines[row]) {
			s.leaveOut(b, row, "a totals row")
		} else if s.isNote(cells) {
			s.leaveOut(b, row, "a note below the table")
		} else {
			break
		}
	}
	if s.rows > 1 && !noHeader && s.isUnits(s.blocks[0].row(0)) {
		s.leaveOut(s.blocks[0], 0, "a row of units")
	}
	for _, b := range s.blocks {
		if len(b.short) > 0 {
			return s.shortRowError(b.short[0])
		}
		if !slices.ContainsFunc(b.words, isSubtotal) {
			continue
		}
		for row, line := range b.lines {
			if j := slices.IndexFunc(b.row(row), isSubtotal); j >= 0 {
				return &CellError{line, s.Names[j], errors.New("a subtotal is not an observation; delete such rows")}
			}
		}
	}
	return nil
}

func isSubtotal(c cell) bool {
	return strings.EqualFold(c.text, "subtotal") || strings.EqualFold(c.text, "sub-total")
}

func (b *block) row(row int) []cell {
	cells := make([]cell, len(b.kinds))
	for j := range cells {
		cells[j] = b.cell(row, j)
	}
	return cells
}

func (s *Sheet) leaveOut(b *block, row int, what string) {
	line, texts := b.lines[row], []string(nil)
	for j, c := range b.row(row) {
		texts = append(texts, c.String())
		b.kinds[j], b.values[j] = slices.Delete(b.kinds[j], row, row+1), slices.Delete(b.values[j], row, row+1)
	}
	s.notice(fmt.Sprintf("left out line %d, %s: %.40q", line, what, strings.TrimSpace(strings.Join(texts, " "))))
	b.lines = slices.Delete(b.lines, row, row+1)
	b.short = slices.DeleteFunc(b.short, func(r shortRow) bool { return r.line == line })
	s.count()
}

// count drops empty blocks, and numbers the rows of the others.
func (s *Sheet) count() {
	s.blocks, s.rows = slices.DeleteFunc(s.blocks, func(b *block) bool { return len(b.lines) == 0 }), 0
	for _, b := range s.blocks {
		b.first, s.rows = s.rows, s.rows+len(b.lines)
	}
}

// isUnits reports whether the first row has no number, and has a word above numbers.
func (s *Sheet) isUnits(cells []cell) bool {
	if slices.ContainsFunc(cells, func(c cell) bool { return c.kind == infinite || c.isNumber() && !strings.ContainsAny(c.text, "([") }) {
		return false
	}
	units := false
	for j, c := range cells {
		switch {
		case c.kind != word:
		case s.survey(j).numeric:
			units = true
		case s.recurs(j, c) && c.text != "-":
			return false // a category, so this is a data row with a stray word
		}
	}
	return units
}

// isNote reports whether the last row is one piece of text, in the table's first column,
// that cannot be a row with its other values missing.
func (s *Sheet) isNote(cells []cell) bool {
	j := slices.IndexFunc(cells, func(c cell) bool { return c.kind != blank })
	alone := !slices.ContainsFunc(cells[j+1:], func(c cell) bool { return c.kind != blank })
	first := j <= slices.IndexFunc(s.Names, func(name string) bool { return name != "" })
	return alone && first && j < s.needed()-1 && cells[j].kind == word && strings.Contains(cells[j].text, " ") && !s.recurs(j, cells[j])
}

// isTotals reports whether the last row says that it is a summary, or has only numbers
// that are their columns' sums. In a small table that can be chance, as in 1, 2, 3.
func (s *Sheet) isTotals(cells []cell, line int) bool {
	first := slices.IndexFunc(cells, func(c cell) bool { return c.kind == word })
	label := first >= 0 && !s.recurs(first, cells[first])
	if label && totalLabel.MatchString(cells[first].text) {
		// "Total" alone will do, but "Total Recall" needs a sum beside it.
		bare := len(strings.Trim(cells[first].text, " :.*")) == len(totalLabel.FindString(cells[first].text))
		if bare || s.survey(first).numeric || s.anySum(cells, line) {
			return true
		}
	}
	sums := 0
	for j, c := range cells {
		if c.isNumber() && s.Names[j] != "" {
			if !s.isSum(j, c, line) {
				return false
			}
			sums++
		}
	}
	return label && sums >= 1 && s.rows > 4 || sums >= 2 && s.rows > 5
}

func (s *Sheet) anySum(cells []cell, line int) bool {
	for j, c := range cells {
		if c.isNumber() && s.isSum(j, c, line) {
			return true
		}
	}
	return false
}

// isSum reports whether total is the sum of two or more numbers above it, to four digits.
func (s *Sheet) isSum(j int, total cell, totalLine int) bool {
	var sums [2]float64 // under each decimal mark, as that is not settled yet
	terms := 0
	for line, c := range s.column(j) {
		if line < totalLine && c.isNumber() && c.value != 0 {
			sums[0], sums[1], terms = sums[0]+c.number('.'), sums[1]+c.number(','), terms+1
		}
	}
	near := func(a, b float64) bool { return math.Abs(a-b) < 1e-4*math.Abs(b) }
	return terms >= 2 && (near(sums[0], total.number('.')) || near(sums[1], total.number(',')))
}

// recurs reports whether a word occurs more than once in its column.
func (s *Sheet) recurs(j int, c cell) bool {
	times := 0
	for _, other := range s.column(j) {
		if strings.EqualFold(other.text, c.text) {
			if times++; times > 1 {
				return true
			}
		}
	}
	return false
}
