package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/exercise/class"
	"example.com/ridgewalk/cmd/internal/homework/algebra"
)

// algebraHomework gives a mark for each goal. Of several problems, each is a part.
func algebraHomework(problems []algebra.Problem) class.Homework {
	homework := class.Homework{Kind: class.Algebra}
	if len(problems) == 1 {
		for _, goal := range problems[0].Goals {
			homework.Columns = append(homework.Columns, goal.Name)
		}
		homework.Mark = func(work class.Work) class.Result { return markAlgebra(work.Sheet, problems[0]) }
		return homework
	}
	for _, problem := range problems {
		homework.Parts = append(homework.Parts, class.Part{Name: problem.Name, Marks: len(problem.Goals)})
		for _, goal := range problem.Goals {
			homework.Columns = append(homework.Columns, problem.Name+": "+goal.Name)
		}
	}
	homework.Mark = func(work class.Work) class.Result { return markPart(work.Sheet, problems) }
	return homework
}

// markPart marks a sheet against the problem that it names. A problem with no attempt earns 0, so
// whatever may be an attempt, and is not marked, counts as unread.
func markPart(sheet algebra.Sheet, problems []algebra.Problem) class.Result {
	if sheet.Name() == "" {
		if !hasEquation(sheet.Working) {
			return class.Result{}
		}
		return class.Result{Unread: []string{"it has equations, but does not name their problem"}}
	}
	var result class.Result
	i := indexOfProblem(problems, sheet.Name())
	if i < 0 {
		result.Notes = forAnotherProblem(sheet)
		result.Remarks = []string{fmt.Sprintf("its sheet for %.60s is no part of this homework", sheet.Name())}
	} else {
		result = markAlgebra(sheet, problems[i])
		result.Part = problems[i].Name
	}
	if result.Earned == nil && hasEquation(sheet.Preamble) {
		result.Unread = append(result.Unread, equationsAbove)
	}
	if result.Earned == nil && i >= 0 && !sheet.States(problems[i]) {
		result.Unread = append(result.Unread, copyDiffers)
	}
	result.Unread = slices.Concat(buriedSheets(sheet, problems), result.Unread)
	return result
}

// buriedSheets notes each line of a working that names another of the problems. It may be the start
// of a sheet that was not found, as when a student has deleted that sheet's line "working:".
func buriedSheets(sheet algebra.Sheet, problems []algebra.Problem) []string {
	var notes []string
	for i, line := range strings.Split(sheet.Working, "\n") {
		name := algebra.Split(line).Name()
		if indexOfProblem(problems, name) >= 0 && !strings.EqualFold(name, sheet.Name()) {
			number := sheet.FirstLine + i
			notes = append(notes, fmt.Sprintf("line %d names the problem %s, but starts no sheet", number, name))
		}
	}
	return notes
}

const (
	equationsAbove = "the equations above its problem were not read"
	copyDiffers    = "its copy of the problem differs from the one that was marked"
)

func forAnotherProblem(sheet algebra.Sheet) []string {
	return []string{fmt.Sprintf("it is for another problem, %.60s", sheet.Name())}
}

// markAlgebra takes only the working from a student's sheet. The problem is the teacher's copy.
func markAlgebra(sheet algebra.Sheet, problem algebra.Problem) class.Result {
	isBare := sheet.Name() == "" // the file is a working alone, or else a note
	if isBare && !hasEquation(sheet.Working) {
		return class.Result{}
	}
	if !isBare && !strings.EqualFold(sheet.Name(), problem.Name) {
		return class.Result{Notes: forAnotherProblem(sheet)}
	}
	report, err := problem.Check(sheet.Working, sheet.FirstLine)
	switch {
	case err != nil:
		return class.Result{Unread: []string{err.Error()}}
	case isBare && report.Total == 0:
		unsure := "it has equations, but names no problem and meets no goal"
		return class.Result{Unread: []string{unsure}, Feedback: report.Feedback()}
	case len(report.Lines) == 0:
		return class.Result{Notes: []string{`it has no working below a line "working:"`}}
	}

	result := resultOf(report)
	result.Feedback = report.Feedback()
	result.Answers = sheet.Working
	if hasEquation(sheet.Preamble) {
		result.Unread = append(result.Unread, equationsAbove)
	}
	if !isBare && !sheet.States(problem) { // the student may have worked among its lines, or on an older version
		if !report.IsComplete() {
			result.Unread = append(result.Unread, copyDiffers)
		} else {
			result.Remarks = append(result.Remarks, copyDiffers)
		}
	}
	return result
}

func hasEquation(text string) bool {
	for line := range strings.Lines(text) {
		if strings.Contains(line, "=") && strings.Trim(line, "= \t\r\n") != "" { // a row of = only underlines a title
			return true
		}
	}
	return false
}

func resultOf(report algebra.Report) class.Result {
	var result class.Result
	var wrong, leaps []string
	var unread []int
	isHalf := func(goal algebra.Progress) bool { return goal.Met && goal.Mark < 1 }
	for _, line := range report.Lines {
		if line.Leap && slices.ContainsFunc(report.Goals, isHalf) {
			leaps = append(leaps, strconv.Itoa(line.Number))
		}
		switch line.Verdict {
		case algebra.Wrong:
			wrong = append(wrong, strconv.Itoa(line.Number))
			result.Mistakes = append(result.Mistakes, line.Slip)
		case algebra.Unread:
			unread = append(unread, line.Number)
		}
	}
	for _, goal := range report.Goals {
		result.Earned = append(result.Earned, goal.Mark)
		if isHalf(goal) {
			result.Mistakes = append(result.Mistakes, "right, but with a leap: "+goal.Name)
		}
		if !goal.Met && wrong == nil {
			result.Mistakes = append(result.Mistakes, "no wrong line, but not met: "+goal.Name)
		}
	}
	result.Unread = unreadLines(unread)
	if report.GaveUpAt > 0 && slices.ContainsFunc(report.Goals, isHalf) {
		result.Unread = append(result.Unread, fmt.Sprintf("line %d is too large to find its reason", report.GaveUpAt))
	}
	faults := slices.Concat(class.Listed("wrong in line", wrong), class.Listed("a leap in line", leaps))
	result.Notes = slices.Concat(faults, result.Unread)
	return result
}
