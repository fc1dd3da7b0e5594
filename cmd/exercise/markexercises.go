package main

import (
	"go/parser"
	"go/token"
	"slices"
	"strconv"

	"example.com/ridgewalk/cmd/exercise/class"
	"example.com/ridgewalk/cmd/exercise/course"
	"example.com/ridgewalk/cmd/exercise/course/support/judge"
)

// exerciseHomework gives a mark for each of the chosen exercises, or for all if that is nil.
func exerciseHomework(examiner *examiner, chosen []int) class.Homework {
	if chosen == nil {
		chosen = everyExercise()
	}
	homework := class.Homework{Kind: class.Workspace}
	for _, i := range chosen {
		homework.Columns = append(homework.Columns, course.Exercises[i].Folder)
	}
	homework.Mark = func(work class.Work) class.Result {
		if work.Kind == class.Workspace {
			return markExercises(examiner.examine(work.Files, chosen), chosen)
		}
		if isGoSource(work.Text) {
			return class.Result{Unread: []string{"it is Go code outside any course folder"}}
		}
		return class.Result{}
	}
	return homework
}

func isGoSource(text string) bool {
	_, err := parser.ParseFile(token.NewFileSet(), "", text, parser.PackageClauseOnly)
	return err == nil
}

func markExercises(verdicts []verdict, chosen []int) class.Result {
	var result class.Result
	var graded []verdict
	var reports string
	var blank, wrong, held, copied []string
	for _, i := range chosen {
		v, number := verdicts[i], strconv.Itoa(i+1)
		graded = append(graded, v)
		result.Earned = append(result.Earned, class.MarkIf(v.Status == judge.Passed))
		switch {
		case v.Status == judge.NotWritten:
			blank = append(blank, number)
		case v.Status == waiting:
			held = append(held, number)
		case v.failed():
			wrong = append(wrong, number)
			report, mistakes := v.explain()
			reports += "\n" + report
			if mistakes == nil {
				mistakes = []string{string(v.Status) + ", with no diagnosis"}
			}
			for _, mistake := range mistakes {
				result.Mistakes = append(result.Mistakes, v.exercise.Folder+": "+mistake)
			}
		case copiesLent(v.exercise, v.sources):
			copied = append(copied, number)
		}
	}
	if len(blank) == len(chosen) {
		return class.Result{Notes: []string{"none of the exercises to be marked is attempted"}}
	}
	result.Notes = slices.Concat(
		class.Listed("wrong", wrong),
		class.Listed("not attempted", blank),
		class.Listed("waiting for earlier exercises", held))
	result.Remarks = class.Listed("copy of the lent solution", copied)
	result.Feedback = standing(graded) + reports
	return result
}
