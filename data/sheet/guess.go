package sheet

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
)

// looksNumeric is true if half of the cells are bare numbers, or most of the different ones are
// numbers: so a frequent "unknown" does not turn numbers into a category.
func (s *Sheet) looksNumeric(c *column) bool {
	const enough = 1000
	for _, use := range c.units {
		if isBare(use) && 2*use.count >= c.numbers+c.seen[word].count {
			return true
		}
	}
	if c.numbers == 0 || s.hasLabels(c) {
		return false
	}
	return s.distinct(c, enough, cell.isNumber) > s.distinct(c, enough, cell.isWord)
}

// distinct counts the different cells of some sort, and stops at enough.
func (s *Sheet) distinct(c *column, enough int, isOfSort func(cell) bool) int {
	seen := map[cell]bool{}
	for k := 0; k < s.Rows && len(seen) < enough; k++ {
		cell := s.cell(s.rows[k], c)
		if isOfSort(cell) {
			cell.text = strings.ToLower(cell.text)
			seen[cell] = true
		}
	}
	return len(seen)
}

var (
	// code matches SKU-204 and SKU 7.
	code = regexp.MustCompile(`^(\pL+-?|[A-Z]{3} )\d+$`)
	// rankOrName matches 1st, 3A, 1Story and 2.0 TDI. Were all to end alike, that would be a unit.
	rankOrName = regexp.MustCompile(`^\d+(st|nd|rd|th|[A-Ha-f])$|^\d(\.\d)? ?\p{Lu}(\p{Ll}{2,}|\p{Lu}{2,})$`)
)

// hasLabels recognizes digits that are part of a label. Any other mix of units stays
// numeric, to be refused: 5 V and 300 mV must not become categories in silence.
func (s *Sheet) hasLabels(c *column) bool {
	const many, several = 8, 3 // more units than any quantity has, as in 12 High St and 7 Mill Lane
	hasAddresses := len(c.units) > many || len(c.units) > several && 2*len(c.units) > c.numbers
	isQuantity := func(use sighting) bool {
		isCode := code.MatchString(use.text) && c.seen[whole].count == c.numbers
		isDay := isDate(use.text, dayLayouts) || isDate(use.text, dateLayouts) // Jan is no unit
		isName := len(c.units) > 1 && rankOrName.MatchString(use.text)
		isLabel := isCode || isDay || isName
		return !isLabel || isBare(use) || isCurrency(use.unit)
	}
	return hasAddresses || c.units != nil && !slices.ContainsFunc(c.units, isQuantity)
}

// orLabels returns a cure for some cells of a column, or a better one if it has a few values that recur.
func (s *Sheet) orLabels(c *column, cure *Remedy) *Remedy {
	const few = 12
	if c.free && s.distinct(c, few+1, cell.isFilled) <= few && !s.looksLikeNames(c) {
		return &Remedy{Category: []string{c.Name}}
	}
	return cure
}

// findLevels gives a category the levels that the kept rows have, and tells what is doubtful in them.
func (s *Sheet) findLevels(c *column, kept []int) {
	levels := map[string]cell{} // by key, each as it is first spelled
	spellings := map[string]bool{}
	for _, i := range kept {
		cell := s.cell(i, c)
		text := cell.String()
		if spellings[text] {
			continue
		}
		spellings[text] = true
		first, isKnown := levels[c.LevelKey(text)]
		if isKnown {
			s.Notices.Offer("merged spellings", Quote(text)+" = "+c.show(first.String()), Remedy{Category: []string{c.Name}})
		} else {
			levels[c.LevelKey(text)] = cell
		}
	}
	if len(levels) < 2 {
		s.Notices.Add(constantColumns, Quote(c.Name))
		return
	}
	for _, key := range slices.Sorted(maps.Keys(levels)) {
		level := levels[key]
		c.Levels = append(c.Levels, level.String())
		if level.kind == marker && !c.Exact {
			s.Notices.Offer("taken as a level, not as missing", c.show(level.text), Remedy{NA: []string{level.text}})
		}
	}
	s.doubtLookalikes(c)
	if !c.Exact && c.units != nil {
		s.Notices.Offer("taken as labels, not as numbers", c.show(c.units[0].String()), Remedy{Number: []string{c.Name}})
	}
}

const (
	unnamedColumns  = "left out for having no name, like the row index that R and pandas write"
	constantColumns = "left out as empty or constant"
)

var (
	// idName matches id, house_id, PassengerId and userid, but not humid.
	idName = regexp.MustCompile(`\p{Ll}I[dD]$|(?i)^id\PL|(^|\PL)([fpsu]?id|\pL+(er|nt|ct|e|em|ow)id|uuid|identifier)$`)
	// noName matches what R and pandas call a column that had no name.
	noName = regexp.MustCompile(`^(Unnamed: \d+(\.\d+)?|\.\.\.1|rownames)$`)
)

// isUnused reports whether a column cannot be a feature, and gives notice if so.
func (s *Sheet) isUnused(c *column) bool {
	name := Quote(c.Name)
	remedy := Remedy{Category: []string{c.Name}}
	if c.numeric {
		remedy = Remedy{Number: []string{c.Name}}
	}
	switch {
	case !c.free:
		return false
	case c.Name == "":
		s.Notices.Add(unnamedColumns, fmt.Sprint("column ", 1+slices.Index(s.all, c)))
	case c.seen[blank].count == s.Rows:
		s.Notices.Add(constantColumns, name)
	case c.Exact || c.vouched:
		return false
	case noName.MatchString(c.Name):
		s.Notices.Offer(unnamedColumns, name, remedy)
	case c.numeric && idName.MatchString(c.Name) && s.allDiffer(c):
		s.Notices.Offer("left out as identifiers", name, remedy)
	case !c.numeric && s.hasDates(c):
		s.Notices.Offer("left out as dates", name, remedy)
	case !c.numeric && s.looksLikeNames(c):
		s.Notices.Offer("left out as names, since most values differ", name, remedy)
	default:
		return false
	}
	return true
}

// allDiffer is true for whole numbers of which no two are equal.
func (s *Sheet) allDiffer(c *column) bool {
	values := slices.DeleteFunc(s.numbers(s.rows, c), func(v float64) bool { return v != math.Trunc(v) })
	slices.Sort(values)
	return len(slices.Compact(values)) == c.numbers
}

// looksLikeNames is true if a column's values hardly repeat: nine tenths of them are different,
// or over half are, and those are too many for the answers to a question.
func (s *Sheet) looksLikeNames(c *column) bool {
	const mostAnswers = 20
	n := s.Rows - c.seen[blank].count
	nineTenths := max(3, n-n/10)
	overHalf := max(mostAnswers, n/2) + 1
	least := min(nineTenths, overHalf, MaxColumns)
	return s.distinct(c, least, cell.isFilled) == least
}

// countsRows reports whether a column goes 1, 2, 3, … or 0, 1, 2, …, too long for chance.
func (s *Sheet) countsRows(c *column) bool {
	const least = 6
	first := s.number(s.rows[0], c)
	for k, i := range s.rows {
		if s.number(i, c) != first+float64(k) {
			return false
		}
	}
	return s.Rows >= least && (first == 0 || first == 1)
}
