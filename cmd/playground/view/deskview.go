package view

import (
	"html/template"
	"net/url"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/teach/levels"
)

// A deskView is what the desk shows of an assignment.
type deskView struct {
	*judgment
	Problem  algebra.Problem
	Working  string
	Typed    []typedLine  // the working's lines, to number them by
	Judged   []judgedLine // those with mathematics
	Keys     []levels.Key // for what a keyboard lacks
	Help     *help        // or nil, if there is none to give
	Unstored bool
}

// A typedLine is a line of the box.
type typedLine struct {
	Text    string
	Verdict algebra.Verdict
}

// A judgedLine is a line with its verdict.
type judgedLine struct {
	algebra.Line
	IsCurrent bool
	HasRepair bool // which its message leaves out, until it is asked for
}

// help is as much of the next step as was asked for.
type help struct {
	algebra.Next
	Button string // that asks for more, or "" if there is no more
}

const mostNumbered = 500 // lines

func (d *Desk) view(a assignment, keys []levels.Key) deskView {
	j := d.judge(a)
	v := deskView{judgment: j, Problem: a.problem, Working: a.working, Keys: keys, Unstored: d.Unstored}
	if strings.Count(a.working, "\n") < mostNumbered {
		for text := range strings.SplitSeq(a.working, "\n") {
			v.Typed = append(v.Typed, typedLine{Text: text})
		}
	}
	current := lastJudged(j.Lines, d.caret)
	for _, line := range j.Lines {
		shown := judgedLine{Line: line, IsCurrent: line.Number == current}
		shown.Read = j.subscripts.Replace(line.Read)
		if line.Unaided != "" && line.Number != d.repaired {
			shown.Message = line.Unaided
			shown.HasRepair = true
		}
		v.Judged = append(v.Judged, shown)
		if line.Number <= len(v.Typed) {
			v.Typed[line.Number-1].Verdict = line.Verdict
		}
	}
	isDone := len(j.Goals) > 0 && j.IsComplete()
	if !isDone && !a.problem.WithholdsNext && j.Fault == nil {
		v.Help = d.help(j)
	}
	return v
}

// lastJudged returns the number of the last judged line up to the caret. So its verdict stays in sight after Enter.
func lastJudged(lines []algebra.Line, caret int) (number int) {
	for _, line := range lines {
		if line.Number <= caret {
			number = line.Number
		}
	}
	return number
}

// help gives one part for each click: what to do, then the rule, and last the line.
func (d *Desk) help(j *judgment) *help {
	if d.hints == 0 {
		return &help{Button: "Hint"}
	}
	next := j.next()
	if next == nil {
		return &help{Next: algebra.Next{Hint: "There is no next step to offer here."}}
	}
	h := &help{Next: algebra.Next{Hint: next.Hint}}
	clicks := d.hints
	if next.Rule == "" {
		clicks++
	}
	if clicks == 1 {
		h.Button = "Show the rule"
		return h
	}
	h.Rule = next.Rule
	if clicks == 2 && next.Line != "" {
		h.Button = "Show the line"
		return h
	}
	h.Line = next.Line
	return h
}

// Asked returns the goals under a heading. If all are to be met step by step, the heading says so for them.
func (v deskView) Asked() asked {
	if slices.ContainsFunc(v.Goals, func(g algebra.Progress) bool { return !g.IsStepwise }) {
		return asked{"Write", v.Goals}
	}
	goals := slices.Clone(v.Goals)
	for i := range goals {
		goals[i].IsStepwise = false
	}
	return asked{"Reach, step by step", goals}
}

type asked struct {
	Heading string
	Goals   []algebra.Progress
}

// Start suggests how the first line begins.
func (v deskView) Start() string {
	if len(v.Goals) == 0 {
		return "J = (y - Xw)'(y - Xw) + …\n= y'y - …\ndJ/dw = …"
	}
	quantity, _, _ := strings.Cut(v.Goals[0].Name, ", ")
	return strings.Replace(quantity, "∇J", "dJ/dw", 1) + " = …"
}

// File is the address of the sheet to hand in.
func (v deskView) File() template.URL { return textFile(v.file()) }

func textFile(text string) template.URL {
	return template.URL("data:text/plain;charset=utf-8," + url.PathEscape(text))
}
