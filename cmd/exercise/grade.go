package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/exercise/class"
	"example.com/ridgewalk/cmd/exercise/course"
	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// A grader is one run of grade.
type grader struct {
	console cli.Console

	patterns, problems []string
	output, feedback   string
	roster, id, column string
	points             float64 // or 0, to go by the roster
	seed               uint
	only               []int // the exercises, or nil for all

	gradebook *class.Gradebook // nil without a roster
}

func grade(args []string, console cli.Console) error {
	g := grader{console: console}
	if err := g.parseFlags(args); err != nil {
		return err
	}
	pile, err := g.gather()
	if err != nil {
		return err
	}
	homework, examiner, err := g.homeworkOf(pile)
	if err != nil {
		return err
	}
	if examiner != nil {
		defer examiner.close()
	}
	if err := g.chooseScale(homework); err != nil {
		return err
	}
	if err := g.checkOutputs(homework, pile); err != nil {
		return err
	}
	book := g.markAll(homework, pile)
	if examiner != nil && examiner.failure() != nil {
		return examiner.failure()
	}
	return g.publish(book)
}

func (g *grader) parseFlags(args []string) error {
	flags := cli.NewFlags(text.Section(help, "grade"))
	flags.StringVar(&g.output, "o", "", "write the marks to `FILE`")
	flags.StringVar(&g.roster, "roster", "", "fill in the gradebook in `FILE`")
	flags.StringVar(&g.id, "id", "", "the roster's `COLUMN` whose cells stand in the submissions' names")
	flags.StringVar(&g.column, "column", "", "the `NAME` of the roster's column to fill")
	flags.Func("points", "give `N` points for full marks (default: what the roster says)", g.setPoints)
	flags.StringVar(&g.feedback, "feedback", "", "write a file of feedback for each student into `DIR`")
	flags.Func("problem", "mark the algebra problem in `FILE`, or the built-in one of that name; may be repeated",
		g.addProblem)
	flags.UintVar(&g.seed, "seed", 1, "draw the cases that students have not seen with seed `N`")
	flags.Func("only", "mark only the exercises in `LIST`, such as 1-7 or 8,10", g.setOnly)

	var err error
	g.patterns, err = flags.Parse(args, g.console, 1, math.MaxInt)
	switch {
	case err != nil:
		return err
	case g.seed == course.Practice || uint64(g.seed) > math.MaxUint32:
		return cli.UsageError("the seed must be from 1 to 4294967295; 0 gives the cases that students have")
	case g.roster == "" && (g.id != "" || g.column != "" || g.points != 0):
		return cli.UsageError("-id, -column and -points go with -roster")
	case g.problems != nil && g.only != nil:
		return cli.UsageError("-problem is for algebra and -only for the exercises; grade each in a run of its own")
	}
	return nil
}

func (g *grader) addProblem(path string) error {
	g.problems = append(g.problems, path)
	return nil
}

func (g *grader) setPoints(number string) error {
	points, err := strconv.ParseFloat(number, 64)
	if err != nil || !(0.01 <= points && points <= 100_000) { // written so that NaN fails too
		return errors.New("give a number from 0.01 to 100000, such as 10 or 2.5")
	}
	g.points = points
	return nil
}

// setOnly takes the exercises in a list such as "1-7,9".
func (g *grader) setOnly(list string) error {
	var chosen []int
	for part := range strings.SplitSeq(list, ",") {
		ends := strings.SplitN(part, "-", 2)
		from, fromErr := strconv.Atoi(strings.TrimSpace(ends[0]))
		to, toErr := strconv.Atoi(strings.TrimSpace(ends[len(ends)-1]))
		if fromErr != nil || toErr != nil || from < 1 || to < from || to > len(course.Exercises) {
			return fmt.Errorf("give numbers from 1 to %d, as in 1-7 or 8,10", len(course.Exercises))
		}
		chosen = append(chosen, everyExercise()[from-1:to]...)
	}
	slices.Sort(chosen)
	g.only = slices.Compact(chosen)
	return nil
}

// gather finds the submissions. With a roster it opens the gradebook, and finds whose each is.
func (g *grader) gather() ([]class.Submission, error) {
	if g.roster == "" {
		return class.Gather(g.patterns, nil)
	}
	roster, err := readRoster(g.roster, g.console)
	if err != nil {
		return nil, err
	}
	if g.id == "" {
		return nil, g.askForID(roster)
	}
	idColumn, _, err := roster.Column(g.id)
	if err != nil {
		return nil, err
	}
	column, _, err := roster.Column(g.column)
	if g.column == "" || err == nil && column == idColumn {
		return nil, cli.UsageError("give -column and the heading of the column to fill")
	}
	if err != nil {
		return nil, err
	}
	g.gradebook = class.NewGradebook(roster, idColumn, column)
	pile, err := class.Gather(g.patterns, g.gradebook)
	if err != nil {
		return nil, err
	}
	return g.gradebook.Assign(pile), nil
}

// askForID returns an error that names the column which fits the submissions best.
func (g *grader) askForID(roster *class.Roster) error {
	pile, err := class.Gather(g.patterns, nil)
	if err != nil {
		return err
	}
	best, found := roster.BestID(pile)
	if found == 0 {
		return fmt.Errorf("no column of the roster has cells that stand in the submissions' names, such as %s. "+
			"Its first line must be the headings, and has %s", pile[0].Name, roster.FirstLine())
	}
	return cli.UsageError(fmt.Sprintf("give -id %q: that column finds the work of %s", best, text.Count(found, "student")))
}

func (g *grader) chooseScale(homework class.Homework) error {
	if g.gradebook == nil {
		return nil
	}
	if g.points != 0 {
		g.gradebook.Scale = class.Scale{Points: g.points, Source: "-points"}
		return nil
	}
	marks := len(homework.Columns)
	scale, err := g.gradebook.FindScale(marks)
	if err != nil {
		return cli.UsageError(fmt.Sprintf("it is unclear what the column is out of, as %v. "+
			"Give -points N; -points %d enters the marks as they are", err, marks))
	}
	g.gradebook.Scale = scale
	return nil
}
