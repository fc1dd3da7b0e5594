package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// judgeFile judges a file against the problem, or if there is none against the file's own. It
// returns the report twice: in words, and as a value.
func judgeFile(path string, problem algebra.Problem, console cli.Console) (string, algebra.Report, error) {
	file, err := readText(path, console)
	if err != nil {
		return "", emptyReport(), err
	}
	sheets := algebra.SplitAll(file)
	if len(sheets) == 1 {
		feedback, report, err := judgeSheet(sheets[0], problem)
		return feedback, report, cli.InFile(path, err)
	}
	feedback, report, err := judgeInTurn(sheets, problem)
	return feedback, report, cli.InFile(path, err)
}

// emptyReport has lists, where JSON would otherwise have null.
func emptyReport() algebra.Report {
	return algebra.Report{Lines: []algebra.Line{}, Goals: []algebra.Progress{}}
}

func judgeSheet(sheet algebra.Sheet, problem algebra.Problem) (string, algebra.Report, error) {
	if problem.Name == "" && sheet.Problem != "" {
		var err error
		problem, err = algebra.ReadProblem(algebra.Problem{Text: sheet.Problem}.Sheet(""))
		if err != nil {
			return "", emptyReport(), err
		}
		builtIn, isBuiltIn := algebra.Named(problem.Name)
		if isBuiltIn && sheet.States(builtIn) {
			problem = builtIn // which has a key, for the next step
		}
	}
	report, err := problem.Check(sheet.Working, sheet.FirstLine)
	report.Next = problem.Next(sheet.Working)
	return report.Feedback(), report, err
}

// judgeInTurn joins the reports of several sheets. If a problem is given, it takes the place of
// the file's own copy of that one.
func judgeInTurn(sheets []algebra.Sheet, given algebra.Problem) (string, algebra.Report, error) {
	isForGiven := func(sheet algebra.Sheet) bool { return strings.EqualFold(sheet.Name(), given.Name) }
	if given.Name != "" && !slices.ContainsFunc(sheets, isForGiven) {
		return "", emptyReport(), fmt.Errorf("none of its %d sheets is for the problem %.60q", len(sheets), given.Name)
	}
	var page strings.Builder
	whole := emptyReport()
	for _, sheet := range sheets {
		var problem algebra.Problem
		if isForGiven(sheet) {
			problem = given
		}
		feedback, report, err := judgeSheet(sheet, problem)
		if err != nil {
			return "", emptyReport(), fmt.Errorf("the sheet for %.60q: %w", sheet.Name(), err)
		}
		fmt.Fprintf(&page, "== %s\n\n%s\n", text.Safe(sheet.Name()), feedback)
		whole.Lines = append(whole.Lines, report.Lines...)
		whole.Shapes = append(whole.Shapes, report.Shapes...)
		whole.Goals = append(whole.Goals, report.Goals...)
		whole.Total += report.Total
		whole.Next = cmp.Or(whole.Next, report.Next)
	}
	fmt.Fprintf(&page, "In all, %v of %s.\n", whole.Total, text.Count(len(whole.Goals), "mark"))
	return page.String(), whole, nil
}
