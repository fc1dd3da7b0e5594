package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/exercise/class"
	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/homework/algebra"
)

// problemsOf returns the problems to mark: the teacher's, or else those that the sheets name.
func (g *grader) problemsOf(pile []class.Submission) ([]algebra.Problem, error) {
	if g.problems == nil {
		return problemsNamedIn(pile)
	}
	var problems []algebra.Problem
	var paths []string // where each came from
	for _, path := range g.problems {
		problem, err := readProblem(path, g.console)
		if err != nil {
			return nil, err
		}
		namesake := indexOfProblem(problems, problem.Name)
		if namesake < 0 {
			problems = append(problems, problem)
			paths = append(paths, path)
		} else if !algebra.Split(problem.Text).States(problems[namesake]) {
			return nil, cli.UsageError(fmt.Sprintf("%s and %s are different problems with one name, %.60q. "+
				"A sheet is matched to its problem by that name, so rename one", paths[namesake], path, problem.Name))
		}
	}
	return problems, nil
}

// indexOfProblem returns the place of the problem with this name, whatever its letter case, or −1.
func indexOfProblem(problems []algebra.Problem, name string) int {
	return slices.IndexFunc(problems, func(p algebra.Problem) bool { return strings.EqualFold(p.Name, name) })
}

// problemsNamedIn returns the built-in problems that the sheets name. Every student with a sheet
// must have the same ones, or it would be a guess which of them were set.
func problemsNamedIn(pile []class.Submission) ([]algebra.Problem, error) {
	var names []string
	for _, submission := range pile {
		names = append(names, sheetNames(submission)...)
	}
	slices.Sort(names)
	names = slices.Compact(names)

	var problems []algebra.Problem
	for _, problem := range algebra.BuiltIn() {
		if slices.Contains(names, strings.ToLower(problem.Name)) {
			problems = append(problems, problem)
		}
	}
	lacksOne := func(s class.Submission) bool { return s.Has(class.Algebra) && len(sheetNames(s)) < len(names) }
	if len(problems) < len(names) || slices.ContainsFunc(pile, lacksOne) {
		return nil, cli.UsageError(fmt.Sprintf("the sheets are for %.200s; give -problem for each problem to mark, "+
			"with your own file or with a built-in problem's name", strings.Join(names, ", ")))
	}
	return problems, nil
}

// sheetNames returns the problems that a submission's sheets name, each once and in lower case.
func sheetNames(submission class.Submission) []string {
	var names []string
	for _, work := range submission.Works {
		if work.Kind == class.Algebra {
			names = append(names, strings.ToLower(work.Sheet.Name()))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
