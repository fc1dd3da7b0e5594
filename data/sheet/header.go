package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// readHeader settles the separator and the names, and returns where the rows begin.
func (s *Sheet) readHeader(text []byte) (int, error) {
	l := s.bestLayout(text)
	s.separator = l.separator
	s.width = len(l.header.cells)
	if l.separator != ',' && s.width > 1 && s.options.Separator == 0 {
		s.Notices.Say("took " + Separators[l.separator] + "s to separate the cells")
	}
	for _, title := range l.titles {
		s.Notices.Add("left out above the table", fmt.Sprintf("line %d (%.30q)", title.line, cmp.Or(title.cells...)))
	}
	switch {
	case s.width == 0:
		return 0, refuse("the file is empty", "put a table in it")
	case s.width > MaxColumns:
		return 0, refuse(fmt.Sprintf("the table is past the limit of %d columns", MaxColumns), "use a part of it")
	case !s.options.NoHeader && l.isHeaderShort():
		if err := s.addRowNames(&l, text); err != nil {
			return 0, err
		}
	}
	if err := s.checkPreamble(l); err != nil {
		return 0, err
	}
	if s.options.NoHeader {
		return l.header.start, s.numberColumns()
	}
	s.nameColumns(l.header)
	return l.header.end, s.checkHeader(l.header)
}

// numberColumns names the columns of a file with no header. If the file lacks the target
// that the model was fitted to, the later columns keep their numbers.
func (s *Sheet) numberColumns() error {
	fitted := cmp.Or(s.options.Width, s.width)
	for j := 1; j <= min(fitted, MaxColumns); j++ {
		name := strconv.Itoa(j)
		if s.width == fitted || name != s.options.Target {
			s.Names = append(s.Names, name)
		}
	}
	if len(s.Names) != s.width {
		problem := fmt.Sprintf("it has %d columns, but the model was fitted to %d with no header", s.width, fitted)
		return refuse(problem, "use the same columns, with or without the target")
	}
	return nil
}

// firstRows returns enough of the rows below the header to judge them all by.
func (l layout) firstRows() []topRow {
	const enough = 50
	return l.below[:min(len(l.below), enough)]
}

// isHeaderShort reports whether every row has one cell more than the header.
func (l layout) isHeaderShort() bool {
	width := len(l.header.cells)
	lacksOneMore := func(r topRow) bool { return len(r.cells) != width+1 || r.cells[width] == "" }
	return len(l.below) > 0 && !slices.ContainsFunc(l.firstRows(), lacksOneMore)
}

// addRowNames gives a short header an empty first cell, since R's write.table starts each row with a name
// that has none. Such names never repeat. Among commas they must be quoted, or 1,5 would pass for two cells.
// Without them, nothing tells which column lacks its name.
func (s *Sheet) addRowNames(l *layout, text []byte) error {
	seen := map[string]bool{}
	for _, r := range l.firstRows() {
		isUnquoted := s.separator == ',' && text[r.start] != '"'
		if seen[r.cells[0]] || isUnquoted {
			problem := fmt.Sprintf("the header has %d cells, but the rows have %d", s.width, s.width+1)
			edit := fmt.Sprintf("add the missing name, or put double quotes around cells that contain %q", s.separator)
			return refuseLine(l.header.line, problem, edit, s.withoutHeader(l.below[0])...)
		}
		seen[r.cells[0]] = true
	}
	l.header.cells = slices.Insert(l.header.cells, 0, "")
	s.width++
	return nil
}

// nameColumns takes the names from the header, up to the last that is not empty.
func (s *Sheet) nameColumns(header topRow) {
	s.Names = header.cells
	s.Names[0] = strings.TrimPrefix(s.Names[0], "# ")
	for s.Names[len(s.Names)-1] == "" {
		s.Names = s.Names[:len(s.Names)-1]
	}
}

// checkHeader refuses a row of data. Years are fair names, but the target 4 more likely means the fourth column.
func (s *Sheet) checkHeader(h topRow) error {
	const problem = "this line has numbers where the column names should be"
	place, err := strconv.Atoi(s.options.Target)
	isPlace := err == nil && place <= s.width
	switch {
	case s.options.Keep.has(h.line) || s.options.Inputs != nil:
		return nil
	case isPlace && h.named > 0:
		return refuseLine(h.line, problem, "add a header", Remedy{NoHeader: true}, Remedy{Keep: Line(h.line)})
	case isPlace:
		return refuse("no column is named "+s.options.Target, "name the target as the header does", Remedy{NoHeader: true})
	case h.named == 0 && 2*h.numbers >= h.filled:
		return refuseLine(h.line, problem, "add a header", Remedy{NoHeader: true, Target: strconv.Itoa(s.width)})
	}
	return nil
}
