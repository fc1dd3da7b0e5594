// Package text sets numbers, paragraphs and tables for an 80-column terminal.
package text

import (
	"strconv"
	"strings"
	"unicode"
)

// Columns is the most cells that a line should take.
const Columns = 79

// Safe returns s with anything that a terminal would act on written as an escape.
func Safe(s string) string {
	var safe strings.Builder
	for _, r := range s {
		if unicode.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return safe.String()
}

// List joins items as a sentence does: "a, b and c".
func List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Width is the number of terminal cells that s takes.
func Width(s string) int {
	width := 0
	for _, r := range s {
		switch {
		case r < 0x300: // the Latin letters, before any mark that combines
			width++
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul):
			width += 2
		case !unicode.Is(unicode.Mn, r): // a mark such as the bar of x̄ takes no cell
			width++
		}
	}
	return width
}

// Wrap breaks a paragraph into lines of at most [Columns] cells, each with its line end. The first
// starts with lead, and the others with as many spaces.
func Wrap(lead, paragraph string) string {
	var lines, line string
	for _, word := range strings.Fields(paragraph) {
		switch {
		case line == "":
			line = lead + word
		case Width(line)+1+Width(word) > Columns:
			lines += line + "\n"
			line = strings.Repeat(" ", Width(lead)) + word
		default:
			line += " " + word
		}
	}
	return lines + line + "\n"
}

// Indent indents every line of s, and ends the last.
func Indent(indent, s string) string {
	var all strings.Builder
	for line := range strings.Lines(s) {
		all.WriteString(strings.TrimRight(indent+line, " \n") + "\n")
	}
	return all.String()
}

// Table sets rows in columns. align has a letter for each, l for left or r for right.
func Table(indent, align string, rows [][]string) string {
	widths := make([]int, len(align))
	for _, row := range rows {
		for j, cell := range row {
			widths[j] = max(widths[j], Width(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		for j, cell := range row {
			pad := strings.Repeat(" ", widths[j]-Width(cell))
			if align[j] == 'r' {
				table.WriteString(pad + cell + "  ")
			} else {
				table.WriteString(cell + pad + "  ")
			}
		}
		table.WriteString("\n")
	}
	return Indent(indent, table.String())
}
