package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/render/text"
)

func algebraCommand(args []string, console cli.Console) error {
	flags := cli.NewFlags(text.Section(help, "algebra"))
	list := flags.Bool("list", false, "list the problems")
	key := flags.Bool("key", false, "write the problem with its worked solution")
	output := flags.String("o", "", "write the problem to `FILE`")
	working := flags.String("check", "", "judge the working in `FILE`")
	asJSON := flags.Bool("json", false, "with -check, print JSON")
	hints := flags.Int("hints", 1, "with -check, show `N` hints: 1 is what to do, 2 the rule, and 3 the line")
	var own string
	flags.Func("problem", "take a teacher's own problem from `FILE`", onlyProblem(&own))
	names, err := flags.Parse(args, console, 0, 1)
	if err != nil {
		return err
	}
	checks, writes := flags.Given("check"), *key || *output != ""
	switch {
	case *list && (checks || writes || len(names) > 0), checks && writes, (*asJSON || flags.Given("hints")) && !checks:
		return cli.UsageError("give -list, or a problem with -key and -o, or -check with -json or -hints")
	case *hints < 0 || *hints > algebra.MostHints:
		return cli.UsageError(fmt.Sprintf("-hints is from 0 to %d", algebra.MostHints))
	case !*list && !checks && own == "" && len(names) == 0:
		return cli.UsageError("give a problem's name, such as ridge; -list shows them all")
	}

	problem, err := chooseProblem(own, names, console)
	switch {
	case err != nil:
		return err
	case *list:
		listProblems(problem, console)
		return nil
	case checks:
		return checkAlgebra(*working, problem, *asJSON, *hints, console)
	case *key && strings.TrimSpace(problem.Key) == "":
		return errors.New(`the problem has no key; write one below a line "working:"`)
	case *key:
		return emit(*output, problem.Sheet(problem.Key), console)
	}
	return emit(*output, problem.Sheet(algebra.HowToType), console)
}

// onlyProblem returns what sets the flag -problem. It refuses a second, which would silently take
// the place of the first.
func onlyProblem(path *string) func(string) error {
	return func(given string) error {
		if *path != "" {
			return errors.New("a run takes one problem; give each a run of its own")
		}
		*path = given
		return nil
	}
}

// chooseProblem returns the teacher's own problem, or the one that is named, or else none.
func chooseProblem(own string, names []string, console cli.Console) (algebra.Problem, error) {
	var problem algebra.Problem
	var err error
	if own != "" {
		problem, err = readProblem(own, console)
	} else if len(names) > 0 {
		problem, _ = algebra.Named(names[0]) // if there is none, the names differ below
	}
	if err == nil && len(names) > 0 && !strings.EqualFold(names[0], problem.Name) {
		err = cli.UsageError(fmt.Sprintf("there is no problem %q; -list shows them, and -check checks a file", names[0]))
	}
	return problem, err
}

// readProblem reads a teacher's file, or else takes the built-in problem of that name.
func readProblem(path string, console cli.Console) (algebra.Problem, error) {
	file, err := readText(path, console)
	builtIn, isBuiltIn := algebra.Named(path)
	if isBuiltIn && errors.Is(err, os.ErrNotExist) {
		return builtIn, nil
	}
	if err != nil {
		return algebra.Problem{}, err
	}
	if len(algebra.SplitAll(file)) > 1 {
		return algebra.Problem{}, cli.InFile(path, errors.New("it holds several problems; give each a file of its own"))
	}
	// An indented line goes on from the one above, so it is unsure where such a problem ends.
	if strings.Contains(algebra.Split(file).Indent, "\t") {
		const fault = `a tab stands before "working:"; delete it, so that the problem ends there`
		return algebra.Problem{}, cli.InFile(path, errors.New(fault))
	}
	problem, err := algebra.ReadProblem(file)
	if err == nil {
		err = problem.CheckKey()
	}
	return problem, cli.InFile(path, err)
}

func listProblems(own algebra.Problem, console cli.Console) {
	var rows [][]string
	for _, p := range slices.Concat(algebra.BuiltIn(), []algebra.Problem{own}) {
		if p.Name != "" {
			rows = append(rows, []string{text.Safe(p.Name), text.Safe(p.Title), text.Count(len(p.Goals), "goal")})
		}
	}
	fmt.Fprint(console.Out, text.Table("", "lll", rows))
}

func checkAlgebra(path string, problem algebra.Problem, asJSON bool, hints int, console cli.Console) error {
	feedback, report, err := judgeFile(path, problem, console)
	if asJSON { // a program gets its JSON even when the file cannot be judged
		if err := text.JSON(console.Out).Encode(report); err != nil {
			return err
		}
	}
	if err != nil {
		return err
	}
	if !asJSON {
		fmt.Fprint(console.Out, feedback, hintsFor(report.Next, hints))
	}
	isFaulty := func(line algebra.Line) bool { return !line.Verdict.IsSound() }
	if len(report.Lines) == 0 || !report.IsComplete() || slices.ContainsFunc(report.Lines, isFaulty) {
		return cli.ErrReported
	}
	return nil
}

// hintsFor writes so many of the hints for a next step, and says how to get one more.
func hintsFor(next *algebra.Next, count int) string {
	switch {
	case next == nil || count == 0:
		return ""
	case count < algebra.MostHints && next.Line != "":
		return fmt.Sprintf("\n%sFor more, add -hints %d.\n", next.Hints(count), count+1)
	}
	return "\n" + next.Hints(count)
}
