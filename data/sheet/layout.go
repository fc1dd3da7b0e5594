package sheet

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// Separators names what may stand between cells. A space stands for any run of spaces and tabs.
var Separators = map[byte]string{',': "comma", ';': "semicolon", '\t': "tab", '|': "bar", ' ': "space"}

// A topRow is one of a file's first rows, with its cells counted.
type topRow struct {
	cells            []string
	line, start, end int // its place in the file: the line, and the bytes
	filled, numbers  int
	named            int // cells that name the target or an input
}

// share is the part of the filled cells that are numbers.
func (r topRow) share() float64 { return float64(r.numbers) / float64(r.filled) }

// A layout is what the file's first rows look like under one separator.
type layout struct {
	separator     byte
	titles, below []topRow
	header        topRow // or the first row of a file that has none
	regular       int    // how many rows have a number and split as the header does, into two cells or more
	exact         int    // how many of those have no cell to spare
}

// bestLayout tries each separator, unless the user has named one. A tie goes to the earlier, since
// commas and spaces also occur in numbers and in prose.
func (s *Sheet) bestLayout(text []byte) layout {
	if s.options.Separator != 0 {
		return s.findLayout(text, s.options.Separator)
	}
	best := s.findLayout(text, '\t')
	for _, separator := range []byte(";,| ") {
		other := s.findLayout(text, separator)
		if other.beats(best) {
			best = other
		}
	}
	return best
}

// beats prefers the layout that finds more of the wanted names, then more regular rows, then more columns.
// Spaces split any text, so they must make a table, and do what the other separator cannot.
func (l layout) beats(other layout) bool {
	moreNames := l.header.named - other.header.named
	moreRows := l.regular - other.regular
	moreColumns := len(l.header.cells) - len(other.header.cells)
	doesMore := moreNames > 0 || other.regular == 0 || other.hasStrayTabs() && l.exact >= other.exact
	mayWin := l.separator != ' ' || l.regular > 0 && doesMore
	return mayWin && cmp.Or(moreNames, moreRows, moreColumns) > 0
}

// hasStrayTabs reports whether splitting at tabs alone leaves several numbers in one cell.
func (l layout) hasStrayTabs() bool {
	isSeveralNumbers := func(cell string) bool {
		words := strings.Fields(cell)
		numbers := countNumbers(words)
		return numbers > 1 && 2*numbers > len(words) && classify(cell).isWord() // 1 200 is one number
	}
	hasThem := func(r topRow) bool { return slices.ContainsFunc(r.cells, isSeveralNumbers) }
	return l.separator == '\t' && slices.ContainsFunc(l.below, hasThem)
}

// findLayout takes for the header the first row that is no title, or a later row of words that has
// more of the wanted names.
func (s *Sheet) findLayout(text []byte, separator byte) layout {
	rows := s.topRows(text, separator)
	typical := typicalFill(rows)
	l := layout{separator: separator}
	for k, r := range rows {
		isTitle := s.isTitle(r, separator, typical)
		isFirst := l.header.cells == nil && (!isTitle || s.options.Keep.has(r.line))
		isBetter := !isTitle && r.numbers == 0 && r.named > l.header.named
		if isFirst || isBetter {
			l = layout{separator: separator, titles: rows[:k], header: r, below: rows[k+1:]}
		}
		width := len(l.header.cells)
		if width > 1 && len(r.cells) >= width && r.numbers > 0 {
			l.regular++
			if len(r.cells) == width {
				l.exact++
			}
		}
	}
	return l
}

// isTitle reports whether a row has more words than the table has columns, or is at most half filled
// and yet no row of the table with gaps. A typical row has so many filled cells.
func (s *Sheet) isTitle(r topRow, separator byte, typical int) bool {
	if separator == ' ' && r.filled > typical {
		return true
	}
	isHeader := r.named > 1 || r.named == 1 && r.cells[0] == ""
	isData := s.options.NoHeader && r.numbers == r.filled
	return 2*r.filled <= typical && !isHeader && !isData
}

// topRows returns the first rows that are neither blank nor skipped: enough to get past a page of remarks.
func (s *Sheet) topRows(text []byte, separator byte) (rows []topRow) {
	const enough, enoughBytes, mostBytes = 50, 32 << 10, 16 << 20
	wanted := map[string]bool{key(s.options.Target): s.options.Inputs == nil}
	for _, in := range s.options.Inputs {
		wanted[key(in.Name)] = true
	}
	p := splitter{sheet: s, text: text[:min(len(text), mostBytes)], separator: separator, line: 1}
	for p.at < len(p.text) && (len(rows) < enough || p.at < enoughBytes) {
		if bytes.HasPrefix(p.text[p.at:], []byte("# ")) && separator == ' ' {
			p.at++ // NumPy's, before the header
		}
		r := topRow{start: p.at, line: p.line}
		p.split()
		r.end = p.at
		for _, cell := range p.cells {
			name := escape(strings.Join(strings.Fields(string(cell)), " "))
			r.cells = append(r.cells, name)
			if name == "" {
				continue
			}
			r.filled++
			if wanted[key(name)] && !s.options.NoHeader {
				r.named++
			}
		}
		r.numbers = countNumbers(r.cells)
		if r.filled > 0 && !s.options.Skip.has(r.line) {
			rows = append(rows, r)
		}
	}
	return rows
}

// typicalFill returns the number of filled cells that most rows have. A row's vote grows with its
// numbers and with their share of it, so that many remarks do not outvote a short table.
func typicalFill(rows []topRow) (typical int) {
	const withoutNumbers = 1e-6
	votes := map[int]float64{}
	for _, r := range rows {
		votes[r.filled] += withoutNumbers + r.share()*r.share()*float64(r.numbers)
		if votes[r.filled] >= votes[typical] {
			typical = r.filled
		}
	}
	return typical
}
