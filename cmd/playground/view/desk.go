package view

import (
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/homework/algebra"
)

// A Desk is where a working is typed and judged. The course and the Algebra view share one.
type Desk struct {
	*memory
	caret    int // the line that is being typed
	hints    int // how many parts of the next step were asked for
	repaired int // the line whose repair was asked for

	judged map[string]*judgment // by the key of the working, as a redraw seldom changes it
}

// An assignment is a problem, with the student's working and the key under which the browser keeps it.
type assignment struct {
	problem algebra.Problem
	key     string
	working string
}

// builtIn returns the assignment for a built-in problem. For any other name, it has no problem.
func (d *Desk) builtIn(name string) assignment {
	problem, _ := algebra.Named(name)
	key := keyPrefix + "algebra/" + name
	return assignment{problem, key, d.stored[key]}
}

func (d *Desk) handle(a assignment, name, value string) {
	switch name {
	case "working":
		d.keep(a.key, value)
		d.clear()
	case "caret":
		d.caret, _ = whole(value, 1, longestLink)
	case "hint":
		d.hints = min(d.hints+1, algebra.MostHints)
	case "repair":
		d.repaired, _ = whole(value, 1, longestLink)
	}
}

// clear takes away the help, which was for another working.
func (d *Desk) clear() { d.hints, d.repaired = 0, 0 }

// A judgment is what the checker makes of an assignment.
type judgment struct {
	assignment
	algebra.Report
	Fault error
	Given []string // the problem's definitions, as the checker reads them

	subscripts *strings.Replacer
	sheet      algebra.Sheet // a whole one may have been pasted in, and then only its working counts
}

func (d *Desk) judge(a assignment) *judgment {
	last := d.judged[a.key]
	isSameProblem := last != nil && last.problem.Text == a.problem.Text && last.problem.Key == a.problem.Key
	if isSameProblem && last.working == a.working {
		return last
	}
	j := &judgment{assignment: a, sheet: algebra.Split(a.working)}
	j.Report, j.Fault = a.problem.Check(j.sheet.Working, j.sheet.FirstLine)
	if isSameProblem {
		j.Given, j.subscripts = last.Given, last.subscripts
	} else {
		j.subscripts = subscriptsFor(a.problem.Names())
		j.Given = givenAsRead(a.problem, j.subscripts)
	}
	d.judged[a.key] = j
	return j
}

// subscriptsFor lowers the c of a name such as Xc, in a problem that has X. Else it would be typeset as a product.
func subscriptsFor(names []string) *strings.Replacer {
	var pairs []string
	for _, name := range names {
		if len(name) == 2 && slices.Contains(names, name[:1]) {
			pairs = append(pairs, name, name[:1]+"_{"+name[1:]+"}")
		}
	}
	return strings.NewReplacer(pairs...)
}

func givenAsRead(problem algebra.Problem, subscripts *strings.Replacer) (read []string) {
	report, _ := problem.Check(strings.Join(problem.Given, "\n"), 1)
	for _, line := range report.Lines {
		if line.Read != "" {
			read = append(read, subscripts.Replace(line.Read))
		}
	}
	if len(read) != len(problem.Given) {
		return problem.Given
	}
	return read
}

// next finds the next step only when it is asked for, as that takes several checks.
func (j *judgment) next() *algebra.Next {
	if j.Next == nil {
		j.Next = j.problem.Next(j.sheet.Working)
	}
	return j.Next
}

// file returns the sheet that exercise grade reads.
func (j *judgment) file() string { return j.problem.Sheet(j.sheet.Working) }
