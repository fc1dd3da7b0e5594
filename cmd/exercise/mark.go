package main

import (
	"fmt"

	"example.com/ridgewalk/cmd/exercise/class"
	"example.com/ridgewalk/matrix/parallel"
)

// homeworkOf returns the homework that the flags ask for, or else the kind that most submissions
// hold. The exercises need an examiner, which the caller closes; for the others it is nil.
func (g *grader) homeworkOf(pile []class.Submission) (class.Homework, *examiner, error) {
	kind := commonestKind(pile)
	switch {
	case g.problems != nil || g.only == nil && kind == class.Algebra:
		problems, err := g.problemsOf(pile)
		return algebraHomework(problems), nil, err
	case g.only != nil || kind == class.Workspace:
		examiner, err := newExaminer(uint32(g.seed))
		return exerciseHomework(examiner, g.only), examiner, err
	}
	return worksheetHomework(), nil, nil
}

func commonestKind(pile []class.Submission) class.Kind {
	commonest, most := class.Worksheet, 0
	for _, kind := range []class.Kind{class.Workspace, class.Worksheet, class.Algebra} {
		count := 0
		for _, s := range pile {
			if s.Has(kind) {
				count++
			}
		}
		if count > most {
			commonest, most = kind, count
		}
	}
	return commonest
}

func (g *grader) markAll(homework class.Homework, pile []class.Submission) class.Book {
	progress := g.console.Progress("Grading")
	defer progress.Stop()
	entries := make([]class.Entry, len(pile))
	parallel.Run(len(pile), func(i int) {
		progress.Set(fmt.Sprintf("Grading %d of %d", i+1, len(pile)))
		entries[i] = homework.Grade(pile[i])
	})
	return class.NewBook(homework, entries)
}
