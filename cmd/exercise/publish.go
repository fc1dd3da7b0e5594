package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"example.com/ridgewalk/cmd/exercise/class"
	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// checkOutputs makes sure, before the long work, that the marks and the feedback can be written.
func (g *grader) checkOutputs(homework class.Homework, pile []class.Submission) error {
	if g.output != "" {
		if err := checkWritable(g.output); err != nil {
			return err
		}
	}
	bestCase := class.Book{Homework: homework} // in which every submission gets new marks
	marked := class.Result{Earned: make([]float64, len(homework.Columns))}
	for _, s := range pile {
		bestCase.Entries = append(bestCase.Entries, class.Entry{Submission: s, Result: marked})
	}
	if err := g.checkNothingIsLost(bestCase); err != nil {
		return err
	}
	if g.feedback == "" {
		return nil
	}
	return os.MkdirAll(g.feedback, 0o777)
}

func checkWritable(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, os.ErrNotExist) {
		probe, err := os.CreateTemp(filepath.Dir(path), ".ridgewalk")
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
		}
		probe.Close()
		return os.Remove(probe.Name())
	}
	if err != nil || info.IsDir() || info.Mode().Perm()&0o200 == 0 {
		return fmt.Errorf("cannot write %s, as it is a folder or is read-only", path)
	}
	return nil
}

// checkNothingIsLost refuses to replace a file that holds more than the marks being made.
func (g *grader) checkNothingIsLost(book class.Book) error {
	if !hasContent(g.output) {
		return nil
	}
	remedy := "Give -o another name, or delete it first"
	old, err := readRoster(g.output, cli.Console{})
	switch {
	case err != nil:
		err = errors.New("it is no table of marks")
	case g.gradebook == nil:
		err = book.WouldLose(old)
	default:
		err = g.gradebook.WouldLose(old)
		if slices.Equal(old.Row(0), g.gradebook.Row(0)) {
			remedy = "To add to it, give it as -roster too. Otherwise give -o another name"
		}
	}
	if err != nil {
		return fmt.Errorf("%s is not replaced: %w. %s", g.output, err, remedy)
	}
	return nil
}

// publish writes the marks and the feedback, and tells the teacher what is left to do. It fails
// if anything is, so that a script does not import a gradebook with gaps.
func (g *grader) publish(book class.Book) error {
	var marks []byte // nil if there is nothing to write
	var outcome string
	if g.gradebook == nil {
		marks, outcome = g.tabulate(book)
	} else {
		marks, outcome = g.fillGradebook(book)
	}
	if marks != nil {
		if err := g.checkNothingIsLost(book); err != nil {
			return err
		}
		if err := put(g.output, marks, g.console); err != nil {
			return err
		}
	}

	_, forReview := book.Count()
	if forReview > 0 {
		outcome += fmt.Sprintf(" Left %s for review.", text.Count(forReview, "submission"))
	}
	fmt.Fprint(g.console.Err, book.Summary(g.gradebook), text.Wrap("", text.Safe(outcome)))
	if g.feedback != "" {
		if err := book.WriteFeedback(g.feedback); err != nil {
			return err
		}
		fmt.Fprintf(g.console.Err, "Each student's feedback is in %s.\n", text.Safe(g.feedback))
	}
	if marks == nil || forReview > 0 {
		return cli.ErrReported
	}
	return nil
}

func (g *grader) tabulate(book class.Book) (marks []byte, outcome string) {
	isMarked := func(e class.Entry) bool { return e.Earned != nil }
	if !slices.ContainsFunc(book.Entries, isMarked) {
		return nil, "Nothing was graded, so no marks are written."
	}
	certain, _ := book.Count()
	return book.CSV(g.output != ""), "Graded " + text.Count(certain, "submission") + "."
}

func (g *grader) fillGradebook(book class.Book) (marks []byte, outcome string) {
	filled := g.gradebook.Fill(book)
	if filled == 0 {
		return nil, "Nothing could be entered, so no gradebook is written." + g.suggestID(book)
	}
	scale := g.gradebook.Scale
	outcome = fmt.Sprintf("Entered %s, out of %v each", text.Count(filled, "total"), scale.Points)
	switch {
	case scale.Source == "":
		outcome += ". The roster gives no maximum; to scale them, give -points N."
	case scale.Points == float64(len(book.Columns)):
		outcome += fmt.Sprintf(", as %s says.", scale.Source)
	default:
		outcome += fmt.Sprintf(", as %s says: they are scaled from %s.", scale.Source, text.Count(len(book.Columns), "mark"))
	}
	return g.gradebook.Bytes(), outcome
}

// suggestID returns a sentence if another column of ids fits the submissions better.
func (g *grader) suggestID(book class.Book) string {
	if slices.ContainsFunc(book.Entries, class.Entry.HasOwner) {
		return ""
	}
	pile, err := class.Gather(g.patterns, nil) // the wrong column may have misled the first gathering
	if err != nil {
		return ""
	}
	best, found := g.gradebook.BestID(pile)
	if found == 0 {
		return ""
	}
	return fmt.Sprintf(" Try -id %q.", best)
}
