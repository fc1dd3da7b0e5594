package class

import (
	"encoding/csv"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/ridgewalk/cmd/internal/render/text"
)

// CSV returns a row for each entry. A file with more than ASCII in it starts with a byte order
// mark, without which Excel garbles the names.
func (b Book) CSV(forFile bool) []byte {
	headings := []string{"file"}
	if b.Kind == Workspace {
		headings = []string{"folder"}
	}
	for _, column := range b.Columns {
		headings = append(headings, asText(column))
	}
	table := [][]string{append(headings, "total", "note", "student", "review")}
	for _, e := range b.Entries {
		table = append(table, b.row(e))
	}
	var file strings.Builder
	csv.NewWriter(&file).WriteAll(table) // a Builder cannot fail
	isASCII := utf8.RuneCountInString(file.String()) == file.Len()
	if forFile && !isASCII {
		return []byte("\ufeff" + file.String())
	}
	return []byte(file.String())
}

// row leaves the marks and the total empty if nothing was marked, since a 0 would pass for a mark.
func (b Book) row(e Entry) []string {
	marks := make([]string, len(b.Columns))
	for i, mark := range e.Earned {
		marks[i] = fmt.Sprint(mark)
	}
	total := fmt.Sprint(e.total())
	note := strings.Join(slices.Concat(e.Notes, e.Remarks), ". ")
	review := strings.Join(e.Doubts, ". ")
	if e.Earned == nil {
		total, note = "", review
	}
	if e.isStray() {
		note = fmt.Sprintf("it holds no %s", b.Kind)
	}
	row := append([]string{asText(asPath(e.Path))}, marks...)
	return append(row, total, asText(note), asText(e.Student), asText(review))
}

var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@])`)

// asText keeps a spreadsheet from taking a cell for a formula. Where semicolons separate the
// cells, a new one starts after each of those too.
func asText(cell string) string { return formulaStart.ReplaceAllString(text.Safe(cell), "$1'$2") }

// asPath keeps a spreadsheet from taking a path for a number or a date. With ./ in front it is
// still the same path.
func asPath(path string) string {
	first, _ := utf8.DecodeRuneInString(path)
	top := elements(path)[0]
	if unicode.IsLetter(first) || filepath.IsAbs(path) || top == "." || top == ".." {
		return path
	}
	return "./" + path
}
