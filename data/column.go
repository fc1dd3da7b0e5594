package data

import (
	"fmt"
	"strings"
)

// A survey is what one column holds.
type survey struct {
	index   int
	counts  [kindCount]int
	first   [kindCount]sighting
	units   []unitUse // in order of appearance; "" is one of them
	numeric bool
}

// A sighting is a cell with its line, for a message.
type sighting struct {
	cell
	line int
}

type unitUse struct {
	sighting
	count int
}

func (v *survey) numbers() int {
	return v.counts[whole] + v.counts[point] + v.counts[comma] + v.counts[eitherPoint] + v.counts[eitherComma]
}

func (s *Sheet) survey(j int) *survey {
	v := &survey{index: j}
	for _, b := range s.blocks {
		for row, k := range b.kinds[j] {
			if k >= whole && v.counts[k] > 0 && len(v.units) == 1 && v.units[0].unit == "" {
				v.counts[k]++ // one more of the same, as nearly all are
				v.units[0].count++
				continue
			}
			at := sighting{b.cell(row, j), b.lines[row]}
			if v.counts[at.kind]++; v.counts[at.kind] == 1 {
				v.first[at.kind] = at
			}
			if at.isNumber() && (at.value != 0 || at.unit != "") { // 0 needs no unit
				v.noteUnit(at)
			}
		}
	}
	numbers, words := v.numbers()+v.counts[infinite], v.counts[word]
	v.numeric = !v.isOrdinal() && (numbers >= words || numbers > 0 && s.hasMoreDistinctNumbers(j))
	return v
}

func (v *survey) noteUnit(at sighting) {
	const most = 32
	for i := range v.units {
		if use := &v.units[i]; use.unit == at.unit {
			use.count++
			return
		}
	}
	if len(v.units) < most {
		v.units = append(v.units, unitUse{at, 1})
	}
}

// isOrdinal recognizes 1st, 2nd and 3rd, which are words.
func (v *survey) isOrdinal() bool {
	for _, use := range v.units {
		if len(use.unit) != 2 || !strings.Contains("st nd rd th", strings.ToLower(use.unit)) {
			return false
		}
	}
	return len(v.units) > 1
}

// hasMoreDistinctNumbers tells numbers with one frequent word, such as "unknown", from
// words with a few numbers among them.
func (s *Sheet) hasMoreDistinctNumbers(j int) bool {
	const enough = 1000
	numbers, words := map[float64]bool{}, map[string]bool{}
	for _, c := range s.column(j) {
		if c.isNumber() && len(numbers) < enough {
			numbers[c.value] = true
		} else if c.kind == word && len(words) < enough {
			words[c.text] = true
		}
	}
	return len(numbers) > len(words)
}

// A reading says how to turn a numeric column's cells into numbers.
type reading struct {
	decimal rune
	unit    string
}

// readNumbers checks that a column is all numbers of one style, and returns that style.
// others are the file's other columns, which may show the decimal mark.
func (s *Sheet) readNumbers(v *survey, others []*survey) (reading, error) {
	fault := func(at sighting, problem string) error {
		return &CellError{at.line, s.Names[v.index], fmt.Errorf("%.40q %s", at.cell, problem)}
	}
	if v.counts[word] > 0 {
		return reading{}, fault(v.first[word], "is not a number; correct it, or leave the cell empty if the value is missing")
	}
	if v.counts[infinite] > 0 {
		return reading{}, fault(v.first[infinite], "is infinite")
	}

	// The commonest unit is the column's. Only a currency sign may be left off.
	var shared, usual unitUse
	for _, use := range v.units {
		if use.count > usual.count {
			usual = use
		}
		if isCurrency(use.unit) && use.count > shared.count {
			shared = use
		}
	}
	if usual.unit != "" || shared.count == 0 {
		shared = usual
	}
	for _, use := range v.units {
		if use.unit != shared.unit && !(use.unit == "" && isCurrency(shared.unit)) {
			return reading{}, fault(use.sighting, fmt.Sprintf("is not a number written like the others, such as %.40q on line %d", shared.cell, shared.line))
		}
	}
	if shared.unit != "" {
		s.notice(fmt.Sprintf("column %.60q: read the numbers without their %q", s.Names[v.index], shared.unit))
	}

	decimal, err := s.decimalMark(v, others)
	return reading{decimal, shared.unit}, err
}

// decimalMark settles whether a column's decimal mark is a point or a comma: by the
// caller's word, or the column's own cells, or the other columns', or the delimiter.
func (s *Sheet) decimalMark(v *survey, others []*survey) (rune, error) {
	name := s.Names[v.index]
	decimal := s.decimal
	if decimal == 0 {
		decimal = shownMark(v)
	}
	if v.counts[point] > 0 && v.counts[comma] > 0 && s.decimal == 0 {
		rare, usual := v.first[comma], v.first[point]
		if v.counts[comma] > v.counts[point] {
			rare, usual = usual, rare
		}
		return 0, &CellError{rare.line, name, fmt.Errorf("%.40q has another decimal mark than %.40q on line %d", rare.cell, usual.cell, usual.line)}
	}
	if other := map[rune]kind{'.': comma, ',': point}[decimal]; decimal != 0 && v.counts[other] > 0 {
		return 0, &CellError{v.first[other].line, name, fmt.Errorf("%.40q does not have the decimal mark %q", v.first[other].cell, decimal)}
	}
	if v.counts[eitherPoint]+v.counts[eitherComma] == 0 {
		return decimal, nil
	}

	if decimal == 0 {
		decimal = shownMark(others...)
	}
	// Programs that write decimal commas separate with semicolons, or sometimes with tabs.
	if decimal == 0 && (s.delimiter == ',' || s.delimiter == '\t' && v.counts[eitherComma] == 0) {
		decimal = '.'
	}
	if decimal == 0 {
		at := v.first[eitherComma]
		if at.line == 0 {
			at = v.first[eitherPoint]
		}
		return 0, &CellError{at.line, name, fmt.Errorf("%w: %q could be %v or %v", ErrAmbiguous, at.cell, at.number('.'), at.number(','))}
	}
	if grouped := v.first[map[rune]kind{'.': eitherComma, ',': eitherPoint}[decimal]]; grouped.line > 0 {
		s.notice(fmt.Sprintf("column %.60q: read %q on line %d as %v", name, grouped.cell, grouped.line, grouped.number(decimal)))
	}
	return decimal, nil
}

// shownMark returns the one decimal mark that the numeric columns show, or 0.
func shownMark(columns ...*survey) rune {
	var points, commas bool
	for _, v := range columns {
		points, commas = points || v.numeric && v.counts[point] > 0, commas || v.numeric && v.counts[comma] > 0
	}
	switch {
	case points && !commas:
		return '.'
	case commas && !points:
		return ','
	}
	return 0
}
