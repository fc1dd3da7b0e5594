package algebra

import (
	"regexp"
	"slices"
	"strings"
)

// A Sheet is a problem's text, a line "working:", and a working. In a problem's own file, the
// working is the key. A student's file may hold several sheets, one after another.
type Sheet struct {
	Preamble  string // whatever stands above the problem, such as a student's name
	Problem   string
	Indent    string // what stands before "working:" in its line
	Working   string
	FirstLine int // the number of the working's first line
}

const workingMark = "working:"

// gap matches any run of spaces within a line, with tabs and those that cannot be seen.
const gap = `[\t\f\v\pZ\p{Cf}]*`

var (
	printedProblemLine = regexp.MustCompile(`(?m)^problem: (.*)`)
	typedProblemLine   = regexp.MustCompile(`(?im)^` + gap + `problem` + gap + `:(.*)`)
	goalLine           = regexp.MustCompile(`(?im)^` + gap + `goal` + gap + `:`)
	equationLine       = regexp.MustCompile(`(?m)^[^\s:#][^\n:#]*=`) // one that is no field of a problem

	// An indented line may go on from a sentence of a problem, so it starts no further sheet.
	outerProblemLine = regexp.MustCompile(`(?im)^problem` + gap + `:`)
	nameAlone        = regexp.MustCompile(`\Aproblem: \pL\S*\s*\z`)

	workingAlone   = regexp.MustCompile(`(?im)^(` + gap + `)working` + gap + `:` + gap + `$\n?()`)
	workingRunOn   = regexp.MustCompile(`(?im)^(` + gap + `)working` + gap + `:` + gap + `(.*=|#)`)
	closingRemarks = regexp.MustCompile(`(?m)(?:^` + gap + `(?:#.*)?\n)*\z`) // blank lines and comments
	codeFence      = regexp.MustCompile("(?m)^" + gap + "(?:```|~~~)[`~]*\\w*" + gap + "$")
)

// Split parts a file into the problem and the working. A file with no problem is all working.
func Split(file string) Sheet {
	file = withUnixLineEnds(file)
	file = codeFence.ReplaceAllString(file, "") // its line stays, so the others keep their numbers
	allWorking := Sheet{Working: file, FirstLine: 1}

	name := findProblemLine(file)
	if name == nil {
		return allWorking
	}
	start := closingRemarks.FindStringIndex(file[:name[0]])[0] // comments above its name are the problem's
	preamble, rest := file[:start], file[start:]

	mark := findWorkingLine(rest)
	if mark == nil && (preamble != "" || equationLine.MatchString(rest) && !goalLine.MatchString(rest)) {
		return allWorking // a title such as "Problem: 3" makes no sheet
	}
	if mark == nil {
		return Sheet{Problem: file}
	}
	problemEnd, indentEnd, workingStart := mark[0], mark[3], mark[4]
	return Sheet{
		Preamble:  preamble,
		Problem:   rest[:problemEnd],
		Indent:    rest[problemEnd:indentEnd],
		Working:   rest[workingStart:],
		FirstLine: 1 + strings.Count(file[:start+workingStart], "\n"),
	}
}

// SplitAll returns the sheets of a file in their order, with their lines counted from the file's
// start. A file with one problem or none is one sheet, as [Split] gives it.
func SplitAll(file string) []Sheet {
	file = withUnixLineEnds(file)
	var sheets []Sheet
	start, linesAbove := 0, 0
	for _, end := range sheetEnds(file) {
		sheet := Split(file[start:end])
		sheet.FirstLine += linesAbove
		sheets = append(sheets, sheet)
		linesAbove += strings.Count(file[start:end], "\n")
		start = end
	}
	return sheets
}

// sheetEnds returns the place where each sheet ends: at the start of the next, or with the file.
func sheetEnds(file string) []int {
	var starts []int
	lines := outerProblemLine.FindAllStringIndex(file, -1)
	for i, line := range lines {
		next := len(file)
		if i+1 < len(lines) {
			next = lines[i+1][0]
		}
		if startsSheet(file[line[0]:next]) {
			starts = append(starts, line[0])
		}
	}
	if len(starts) == 0 {
		return []int{len(file)}
	}
	return append(starts[1:], len(file)) // the first sheet takes whatever stands above it
}

// startsSheet tells a sheet from a student's remark, such as "Problem: 3". The text runs from a
// line "problem:" to the next. A sheet has a line "working:", and above that a goal or only its name.
func startsSheet(text string) bool {
	mark := findWorkingLine(text)
	if mark == nil {
		return false
	}
	problem := text[:mark[0]]
	return goalLine.MatchString(problem) || nameAlone.MatchString(problem)
}

// findProblemLine returns the places of the line that names the problem, and of the name. A line
// as sheets print it is preferred, since a title above it may be "Problem: 3".
func findProblemLine(file string) []int {
	found := printedProblemLine.FindStringSubmatchIndex(file)
	if found == nil {
		return typedProblemLine.FindStringSubmatchIndex(file)
	}
	return found
}

// findWorkingLine returns the places of the line "working:", of its indent and of the working's
// start. The working may start in that line, but a sentence that goes on there is the problem's.
func findWorkingLine(text string) []int {
	alone := workingAlone.FindStringSubmatchIndex(text)
	runOn := workingRunOn.FindStringSubmatchIndex(text)
	if alone == nil || runOn != nil && runOn[0] < alone[0] {
		return runOn
	}
	return alone
}

// Name returns the name of the sheet's problem, or "" if it has none.
func (s Sheet) Name() string {
	found := findProblemLine(s.Problem)
	if found == nil {
		return ""
	}
	return strings.TrimSpace(s.Problem[found[2]:found[3]])
}

// States reports whether the sheet's copy of a problem is word for word that problem, apart
// from comments.
func (s Sheet) States(p Problem) bool {
	return slices.Equal(wordsOutsideComments(s.Problem), wordsOutsideComments(p.Text))
}

func wordsOutsideComments(text string) []string {
	var words []string
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(strings.TrimSpace(line), "#") {
			words = append(words, strings.Fields(line)...)
		}
	}
	return words
}

// Sheet returns the problem's file, with a working at its end.
func (p Problem) Sheet(working string) string {
	if p.Text == "" {
		return working
	}
	return p.Text + "\n\n" + workingMark + "\n" + working
}

var withUnixLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace
