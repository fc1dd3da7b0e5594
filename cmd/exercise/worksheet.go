package main

import (
	"fmt"
	"strings"

	"example.com/ridgewalk/cmd/exercise/worksheet"
	"example.com/ridgewalk/cmd/internal/cli"
)

const worksheetHelp = `Usage: exercise worksheet -seed S [-key] [-check FILE]

Prints a student's own ridge problem in Markdown, to be solved with a pencil.

Example: exercise worksheet -seed 20417 > sheet.md
         exercise worksheet -seed 20417 -check sheet.md`

func sheet(args []string, console cli.Console) error {
	flags := cli.NewFlags(worksheetHelp)
	seed := flags.String("seed", "", "the text `S` that picks the problem, such as a student number")
	key := flags.Bool("key", false, "print the worked solution")
	answers := flags.String("check", "", "mark the answers typed in `FILE`")
	if _, err := flags.Parse(args, console, 0, 0); err != nil {
		return err
	}
	if strings.TrimSpace(*seed) == "" {
		return cli.UsageError("give -seed and any text, such as your student number")
	}
	s := worksheet.New(*seed)
	if !flags.Given("check") {
		return s.Print(console.Out, *key)
	}
	if *key {
		return cli.UsageError("give either -key or -check")
	}

	typed, err := console.ReadFile(*answers, 1<<20)
	if err != nil {
		return err
	}
	marks, err := s.Mark(string(typed))
	if err != nil {
		return fmt.Errorf("%s: %w", *answers, err)
	}
	fmt.Fprint(console.Out, marks.Report)
	if !marks.AllRight {
		return cli.ErrReported
	}
	return nil
}
