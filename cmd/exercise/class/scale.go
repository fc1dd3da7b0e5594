package class

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Scale is the number of points that full marks are worth.
type Scale struct {
	Points float64
	Source string // what says so, or "" if marks are entered as they are
}

// worth returns the points for so many marks, to two decimals. Rounding up never takes them
// past the maximum, as a site may refuse that.
func (s Scale) worth(earned float64, marks int) float64 {
	if earned == float64(marks) {
		return s.Points
	}
	points := s.Points * earned / float64(marks)
	return min(math.Round(100*points)/100, s.Points)
}

var decimal = regexp.MustCompile(`^[-+]?(\d+(\.\d*|,\d\d?)?|\.\d+)$`)

// numberIn reads a cell such as 7, 7.50 or 7,50. It leaves 1,000 unread, which has two meanings.
func numberIn(cell string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return number, err == nil && decimal.MatchString(cell)
}

func isNumber(cell string) bool {
	_, ok := numberIn(cell)
	return ok
}

// A claim is a place in the roster that states a column's maximum, or looks as if it might.
type claim struct {
	source    string
	points    string // as they are written
	isCertain bool
}

// FindScale returns what the column is out of. A roster that says nothing about that takes the
// marks as they are. The error is for one that hints at a maximum, or states two.
func (g *Gradebook) FindScale(marks int) (Scale, error) {
	claims := slices.Concat(g.claimsAbove(), g.claimsInHeading(), g.claimsBeside())
	var scale Scale
	for _, c := range claims {
		if !c.isCertain {
			continue
		}
		points, isNumber := numberIn(c.points)
		if !isNumber || points <= 0 {
			return Scale{}, fmt.Errorf("%s has %q for a maximum", c.source, c.points)
		}
		if scale.Source != "" && points != scale.Points {
			return Scale{}, fmt.Errorf("%s says %v, but %s says %v", scale.Source, scale.Points, c.source, points)
		}
		scale = Scale{points, c.source}
	}
	if scale.Source != "" {
		return scale, nil
	}
	if len(claims) > 0 {
		return Scale{}, fmt.Errorf("%s may or may not give its maximum", claims[0].source)
	}
	for _, row := range g.students() {
		old, isNumber := numberIn(g.Cell(row, g.column))
		if isNumber && old > float64(marks) {
			return Scale{}, fmt.Errorf("it holds %v already, and this homework has only %d marks", old, marks)
		}
	}
	return Scale{Points: float64(marks)}, nil
}

// claimsAbove looks above the students for a row of maximums: a label, and then numbers.
func (g *Gradebook) claimsAbove() []claim {
	var claims []claim
	for row := 1; row < g.Len() && g.Cell(row, g.idColumn) == ""; row++ {
		cells := g.Row(row)
		if len(cells) < 2 || !slices.ContainsFunc(cells[1:], hasDigit) {
			continue
		}
		end := max(1, min(g.column, len(cells)))
		between := cells[1:end]                      // the label and the column
		if slices.ContainsFunc(between, hasLetter) { // a student who has no id
			continue
		}
		points := g.Cell(row, g.column)
		claims = append(claims, claim{fmt.Sprintf("the row %q", cells[0]), points, points != ""})
	}
	return claims
}

var (
	labeledInBrackets = regexp.MustCompile(`\[[^\[\]]*:[^\[\]\d]*(\d[\d.,]*)[^\[\]\d]*\]`) // [Total Pts: 10]
	// A number that only ends a title, as in "Homework 3", is no hint of a maximum.
	numberApart = regexp.MustCompile(`[(\[/].*\d|\d\s*\pL|\bof\s+\d|%`)
)

func (g *Gradebook) claimsInHeading() []claim {
	heading := g.Cell(0, g.column)
	source := fmt.Sprintf("the heading %q", heading)
	var claims []claim
	for _, match := range labeledInBrackets.FindAllStringSubmatch(heading, -1) {
		claims = append(claims, claim{source, match[1], true})
	}
	if claims == nil && numberApart.MatchString(heading) {
		return []claim{{source: source}}
	}
	return claims
}

var maximumWord = regexp.MustCompile(`(?i)\bm[aá]x`)

// claimsBeside looks for a column of maximums. The next column is one if it holds the same number
// for everyone, and cannot be the marks of another homework: its heading says that it is a
// maximum, or the site numbered the students for this homework alone.
func (g *Gradebook) claimsBeside() []claim {
	var claims []claim
	for column, heading := range g.Row(0) {
		var cells []string
		for _, row := range g.students() {
			cells = append(cells, g.Cell(row, column))
		}
		values := slices.DeleteFunc(distinct(cells), func(cell string) bool { return cell == "" })
		if column == g.column || column == g.idColumn || !slices.ContainsFunc(values, hasDigit) {
			continue
		}
		isNext := column == g.column+1
		isNamed := maximumWord.MatchString(heading)
		isOneNumber := len(values) == 1 && isNumber(values[0])
		isSameForAll := isOneNumber && len(cells) > 1 && !slices.Contains(cells, "")
		source := fmt.Sprintf("the column %q", heading)
		switch {
		case isNext && isOneNumber && (isNamed || g.hasLabeledIDs):
			claims = append(claims, claim{source, values[0], true})
		case isNamed || isNext && isSameForAll:
			claims = append(claims, claim{source: source})
		}
	}
	return claims
}
