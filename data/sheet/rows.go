package sheet

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/ridgewalk/matrix/parallel"
)

const noteRows = "left out as units or notes"

// scan reads the rows from some place on.
func (s *Sheet) scan(text []byte, start int) error {
	width, ends := len(s.all), lineEnds(text)
	most := min(MaxRows, MaxCells/width)
	if ends > most+1 { // one is the header's
		return refuse(fmt.Sprintf("the table is past the limit of %d lines of %d columns", most, width), "use a part of it")
	}
	s.rows = make([]int, 0, ends)
	for _, c := range s.all {
		c.kinds = make([]kind, ends+2) // lines count from 1, and the last may have no end
		c.values = make([]float64, ends+2)
	}
	p := splitter{sheet: s, text: text, separator: s.separator, at: start, line: 1 + lineEnds(text[:start])}
	plainEnds := s.storePlainRows(p, ends)
	for p.at < len(text) {
		i := p.line
		if plainEnds[i] > 0 {
			s.rows = append(s.rows, i)
			p.at = plainEnds[i]
			p.line++
			continue
		}
		isQuoted := text[p.at] == '"'
		p.split()
		// A row of missing values is no gap in the layout: in a lone column, pandas writes one as "".
		// Otherwise only a row that is to get a prediction is worth keeping.
		keepsEmpty := width == 1 && isQuoted || s.options.EveryRow && len(p.cells) >= max(2, width)
		if (p.hasTextFrom(0) || keepsEmpty) && !s.options.Skip.has(i) {
			s.rows = append(s.rows, i)
			p.store(i)
			s.checkShape(i, &p)
		}
	}
	if len(s.rows) == 0 {
		return refuse("there are no rows below the header", "add some")
	}
	return nil
}

// storePlainRows does most of the work of scan ahead of it, on all cores. It stores each row that is
// one line of the right width, and returns where it ends, by its line. A piece of the text may
// start inside a quoted cell, but scan never asks about the lines in one.
func (s *Sheet) storePlainRows(first splitter, lines int) []int {
	plainEnds := make([]int, lines+2)
	starts := first.pieceStarts()
	parallel.Run(len(starts)-1, func(k int) {
		p := starts[k]
		for p.at < starts[k+1].at {
			i := p.line
			p.split()
			isOneLine := p.line == i+1
			isPlain := isOneLine && len(p.cells) == len(s.all) && !p.stray
			if isPlain && p.hasTextFrom(0) && !s.options.Skip.has(i) {
				p.store(i)
				plainEnds[i] = p.at
			}
		}
	})
	return plainEnds
}

// pieceStarts cuts the rest of the text at line ends, into about one piece for each core. It returns
// a splitter at the start of each piece, and one more at the end of the text.
func (p splitter) pieceStarts() []splitter {
	const smallest = 64 << 10
	size := smallest + len(p.text)/runtime.GOMAXPROCS(0)
	starts := []splitter{p}
	for p.at < len(p.text) {
		end := min(p.at+size, len(p.text))
		restOfLine, _, _ := bytes.Cut(p.text[end:], []byte("\n"))
		end = min(end+len(restOfLine)+1, len(p.text))
		p.line += lineEnds(p.text[p.at:end])
		p.at = end
		starts = append(starts, p)
	}
	return starts
}

// store puts the last row's cells into the columns.
func (p *splitter) store(i int) {
	columns := p.sheet.all
	for j, text := range p.cells[:min(len(p.cells), len(columns))] {
		c := columns[j]
		k, v := plainNumber(string(text))
		if k == spelled || c.Exact {
			k, v = spelled, float64(p.indexOfWord(text))
		}
		c.kinds[i], c.values[i] = k, v
	}
}

// indexOfWord returns a text's place among the sheet's words. Text recurs, so each is classified once.
func (p *splitter) indexOfWord(text []byte) int {
	index, isKnown := p.wordIndex[string(text)]
	if isKnown {
		return index
	}
	if p.wordIndex == nil {
		p.wordIndex = map[string]int{}
	}
	index = p.sheet.addWord(classify(string(text)))
	p.wordIndex[string(text)] = index
	return index
}

// addWord returns the new word's place. Several splitters may call it at once.
func (s *Sheet) addWord(word cell) int {
	s.wordsInUse.Lock()
	defer s.wordsInUse.Unlock()
	s.words = append(s.words, word)
	return len(s.words) - 1
}

// checkShape blames the row that was just split if it does not suit the table, unless it is a note.
func (s *Sheet) checkShape(i int, p *splitter) {
	width := len(s.all)
	switch {
	case p.stray && !s.options.Keep.has(i):
		s.blameRow(i, `a stray quote or a ditto mark, as a cell starts with " but does not end with one in its row`, p.spans)
	case len(p.cells) < width && s.mayBeNote(i):
		s.leaveOut(i, noteRows, Remedy{})
	case len(p.cells) < width:
		s.blameRow(i, fmt.Sprintf("fewer than the table's %d cells", width), false)
	case p.hasTextFrom(s.width):
		const problem = "more than the table's %d cells (one that contains %q needs double quotes)"
		s.blameRow(i, fmt.Sprintf(problem, s.width, s.separator), false)
	case p.hasTextFrom(width):
		s.Notices.Add("left out past the last column that has a name", fmt.Sprint("a cell in line ", i))
	}
}

// blankOut empties the cells that are a mark for missing: the same text, or the same number.
func (s *Sheet) blankOut(mark cell) {
	for _, c := range s.all {
		for _, i := range s.rows {
			at := s.cell(i, c)
			isSameText := at.text != "" && strings.EqualFold(at.text, mark.text)
			isSameNumber := mark.unit == "" && at.number('.') == mark.number('.')
			if isSameText || isSameNumber {
				c.kinds[i] = blank
			}
		}
	}
}

// trimNotes leaves out the rows that have no number, and a word where the column has numbers.
func (s *Sheet) trimNotes() {
	for _, i := range s.rows {
		if s.mayBeNote(i) && !s.isReadable(i) && s.Rows > 1 && !s.options.Keep.has(i) {
			s.leaveOut(i, noteRows, Remedy{})
		}
	}
	s.survey()
}

// mayBeNote reports whether a row is without numbers. A row that has the wrong separator hides its numbers in
// a text. They are then most of its words, or it has a word for each column. The date in a remark is neither.
func (s *Sheet) mayBeNote(i int) bool {
	if !s.hasNoNumber(i) {
		return false
	}
	isSeparator := func(c rune) bool { return c < utf8.RuneSelf && Separators[byte(c)] != "" }
	var words []string
	for _, c := range s.all {
		words = append(words, strings.FieldsFunc(s.cell(i, c).text, isSeparator)...)
	}
	numbers := countNumbers(words)
	hidesNumbers := numbers > 1 && (2*numbers > len(words) || len(words) == len(s.all))
	return !hidesNumbers
}

func (s *Sheet) hasNoNumber(i int) bool {
	return !slices.ContainsFunc(s.all, func(c *column) bool { return s.cell(i, c).isNumber() })
}

// isReadable reports whether a row could be fitted as it stands.
func (s *Sheet) isReadable(i int) bool {
	return !slices.ContainsFunc(s.columns, func(c *column) bool { return c.numeric && s.cell(i, c).isWord() })
}

func (s *Sheet) leaveOut(i int, what string, remedy Remedy) {
	s.Notices.Offer(what, fmt.Sprint("line ", i), remedy)
	s.leftOut[i] = true
}
