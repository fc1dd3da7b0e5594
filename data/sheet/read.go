package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// The limits on a table.
const (
	MaxRows    = 10_000_000
	MaxColumns = 50_000      // in the file, and features once categories are spread out
	MaxCells   = 250_000_000 // rows × columns, and rows × features
)

// A Sheet is a file cut into rows and named columns, for [Sheet.Prepare] or [Sheet.Encode].
type Sheet struct {
	Names   []string // up to the last column that has one
	Rows    int      // of data
	Lines   int      // of the file
	Notices Notices  // what has been left out or assumed so far

	options    Options
	separator  byte
	width      int       // of the header, with any empty cells at its end
	all        []*column // one for each name
	columns    []*column // those in use: the inputs, or all but the dropped ones with the target last
	scored     *column   // that of Options.Scored, or nil; it has no say in how the others are read
	words      []cell    // the cells of kind spelled
	wordsInUse sync.Mutex
	rows       []int        // of data; a row goes by the number of its first line in the file
	leftOut    map[int]bool // the rows that are no data
	faults     Notices      // the rows and cells that cannot be read, with their cures
	faulty     map[int]bool // the rows that have them
}

// Read reads a table. Even with an error, the sheet has the notices so far. Faulty rows are
// refused only by Prepare or Encode, together with the faulty cells.
func Read(text []byte, options Options) (*Sheet, error) {
	s := &Sheet{options: options, leftOut: map[int]bool{}, faulty: map[int]bool{}}
	if bytes.IndexByte(text, 0) >= 0 {
		return s, refuse("this is UTF-16, or not text at all", `save it as "CSV UTF-8"`)
	}
	if !utf8.Valid(text) {
		s.Notices.Say(`the file is not UTF-8, so some letters show as bytes, like \xe9; save it as "CSV UTF-8"`)
	}
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	text = withoutLoneReturns(text)
	s.countLines(text)
	start, err := s.readHeader(text)
	if err != nil {
		return s, err
	}
	if err := s.chooseColumns(); err != nil {
		return s, err
	}
	if err := s.scan(text, start); err != nil {
		return s, err
	}
	for _, mark := range options.NA {
		s.blankOut(classify(strings.TrimSpace(mark)))
	}
	s.survey()
	s.trimNotes()
	s.trimSummaries()
	s.doubtBareSum(cmp.Or(s.scored, s.target()))
	s.survey()
	return s, nil
}

// countLines also tells of the lines that the user has named, and that the file does not have.
func (s *Sheet) countLines(text []byte) {
	s.Lines = 1 + lineEnds(bytes.TrimSuffix(text, []byte("\n")))
	for _, r := range slices.Concat(s.options.Skip, s.options.Keep) {
		if r[0] > s.Lines {
			s.Notices.Add(fmt.Sprint("ignored, as the file ends at line ", s.Lines), "line "+Lines{r}.String())
		}
	}
}

// withoutLoneReturns makes \n of every line end if any is a lone \r, as on an old Mac. Otherwise
// it spares the copy, since the splitter takes the \r of \r\n for a space.
func withoutLoneReturns(text []byte) []byte {
	returns := bytes.Count(text, []byte("\r"))
	if returns == 0 || returns == bytes.Count(text, []byte("\r\n")) {
		return text
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
}

// A ShownRow has the line of a row, and the text of each cell.
type ShownRow struct {
	Line  int
	Cells []string
}

// Head returns the first rows of data as they were read: a number is written plainly, and a missing one is "".
func (s *Sheet) Head(rows int) (head []ShownRow) {
	for _, i := range s.rows[:min(rows, len(s.rows))] {
		row := ShownRow{Line: i}
		for _, c := range s.all {
			at := s.cell(i, c)
			if c.numeric && at.isNumber() {
				at = cell{kind: whole, value: s.number(i, c)} // without its unit and its separators
			} else if c.numeric && !at.isWord() {
				at = cell{kind: blank}
			}
			row.Cells = append(row.Cells, at.String())
		}
		head = append(head, row)
	}
	return head
}
