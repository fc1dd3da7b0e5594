package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// solved returns a built-in problem's sheet with its key. Ridge has three goals, and one-feature two.
func solved(t *testing.T, name string) string { return golden.Output(t, run, "algebra", name, "-key") }

func TestSeveralProblemsEarnOneTotal(t *testing.T) {
	ridge, single := solved(t, "ridge"), solved(t, "one-feature")
	blank := golden.Output(t, run, "algebra", "one-feature")
	easier := strings.Replace(blank, "given: J =", "given: J = w² #", 1)
	for name, c := range map[string]struct {
		files               []string
		marks, note, review string
	}{
		"one file":      {[]string{ridge + "Problem: 3\n" + single}, "1 1 1 1 1 5", "", ""},
		"another order": {[]string{"Ann Lee\n" + single + ridge}, "1 1 1 1 1 5", "", ""},
		"a file each":   {[]string{ridge, single}, "1 1 1 1 1 5", "", ""},
		"one left out":  {[]string{single}, "0 0 0 1 1 2", "ridge: left out, so it earns 0", ""},
		"one blank":     {[]string{blank + ridge}, "1 1 1 0 0 3", "one-feature: left out", ""},
		"one not set":   {[]string{ridge + solved(t, "svd")}, "1 1 1 0 0 3", "svd is no part of this homework", ""},
		"a wrong line": {
			[]string{ridge + blank + "w = c\n"}, "1 1 1 0 0 3",
			fmt.Sprintf("one-feature: wrong in line: %d", strings.Count(ridge+blank, "\n")+1), "",
		},
		"no attempt":        {[]string{blank}, "", "no working", "no working"},
		"two attempts":      {[]string{ridge + single, blank + "w = c\n"}, "1 1 1 1 1 5", "", "one-feature: the attempts"},
		"a changed problem": {[]string{ridge + easier + "w = 0\n"}, "1 1 1 0 0 3", "wrong", "copy of the problem differs"},
		"work in a problem": {[]string{ridge + easier}, "1 1 1 0 0 3", "left out", "copy of the problem differs"},
		"a bare working":    {[]string{ridge, algebra.Split(single).Working}, "1 1 1 0 0 3", "left out", "does not name"},
		"a buried sheet":    {[]string{ridge + "problem: one-feature\n"}, "1 1 1 0 0 3", "left out", "starts no sheet"},
		"a PDF":             {[]string{ridge, "%PDF-1.4"}, "1 1 1 0 0 3", "left out", "not plain text"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			write(t, ".", "bo.txt", ridge)
			for i, file := range c.files {
				write(t, "ann", fmt.Sprintf("%d.txt", i), file)
			}
			got := golden.Run(run, "", "grade", "ann", "bo.txt", "-problem", "ridge", "-problem", "one-feature")
			table, err := csv.NewReader(strings.NewReader(got.Out)).ReadAll()
			if err != nil || len(table) != 3 || (got.Status == 0) != (c.review == "") {
				t.Fatalf("%v: %+v", err, got)
			}
			golden.Says(t, strings.Join(table[0], "|"), "file|ridge: J, with no brackets|", "|total|note|student|review")
			marks, note, review := table[1][1:7], table[1][7], table[1][9]
			if strings.TrimSpace(strings.Join(marks, " ")) != c.marks {
				t.Errorf("the marks are %q, want %s", marks, c.marks)
			}
			golden.Says(t, note, c.note)
			golden.Says(t, review, c.review)
		})
	}
}

func TestAGradebookTakesTheTotalOfSeveralProblems(t *testing.T) {
	own := block(t, "own problem") // it has two goals
	ridge := solved(t, "ridge")
	t.Chdir(t.TempDir())
	write(t, ".", "own.txt", own)
	write(t, ".", "book.csv", "ID,Mark\n101,\n102,\n103,\n")
	write(t, "pile", "ann_101_all.txt", own+ridge)
	write(t, "pile", "bo_102_first.txt", own)
	write(t, "pile", "bo_102_second.txt", ridge)
	write(t, "pile", "cy_103_only.txt", ridge)
	const command = "grade pile -roster book.csv -id ID -column Mark -points 10 -feedback letters " +
		"-problem own.txt -problem ridge -problem RIDGE"
	got := golden.Run(run, "", strings.Fields(command)...)
	if got.Status != 0 || got.Out != "ID,Mark\n101,10\n102,10\n103,6\n" {
		t.Errorf("%+v", got)
	}
	golden.Says(t, read(t, "letters/103-feedback.txt"), "No working was found for it", "== ridge", "In all, 3 of 5 marks.")
}

func TestWhichProblemsAreMarked(t *testing.T) {
	ridge, single := solved(t, "ridge"), solved(t, "one-feature")
	t.Chdir(t.TempDir())
	write(t, ".", "both.txt", single+ridge)
	write(t, ".", "one.txt", ridge)
	write(t, ".", "namesake.txt", strings.Replace(single, "problem: one-feature", "problem: Ridge", 1))
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"both.txt", 0, "both.txt,1,1,1,1,1,5,,"},
		{"both.txt -problem one-feature", 0, "both.txt,1,1,2,,"},
		{"both.txt -problem ridge -problem one.txt", 0, "both.txt,1,1,1,3,,"},
		{"both.txt one.txt", 2, "give -problem for each"},
		{"both.txt -problem ridge -problem namesake.txt", 2, "ridge and namesake.txt are different problems with one name"},
		{"one.txt -problem both.txt", 1, "it holds several problems"},
	} {
		got := golden.Run(run, "", strings.Fields("grade "+c.args)...)
		if got.Status != c.status {
			t.Errorf("%s: %+v", c.args, got)
		}
		golden.Says(t, got.Out+got.Err, c.says)
	}
}

func TestEachSheetOfAFileIsChecked(t *testing.T) {
	ridge, single := solved(t, "ridge"), solved(t, "one-feature")
	got := golden.Run(run, ridge+single, "algebra", "-check", "-")
	golden.Says(t, got.Out, "== ridge", "3 of 3 marks.", "== one-feature", "In all, 5 of 5 marks.")
	if got.Status != 0 {
		t.Errorf("%+v", got)
	}

	file := ridge + golden.Output(t, run, "algebra", "one-feature") + "w = c\n"
	got = golden.Run(run, file, "algebra", "-check", "-", "-json")
	var report algebra.Report
	if err := json.Unmarshal([]byte(got.Out), &report); err != nil || got.Status != 1 || len(report.Lines) != 9 {
		t.Fatalf("%v: %+v", err, got)
	}
	last := report.Lines[8]
	if last.Number != strings.Count(file, "\n") || last.Verdict != algebra.Wrong {
		t.Errorf("the last line is %+v", last)
	}
	if len(report.Goals) != 5 || report.Total != 3 {
		t.Errorf("%+v", report)
	}

	damaged := ridge + strings.Replace(single, "title:", "title", 1)
	golden.Says(t, golden.Run(run, damaged, "algebra", "-check", "-").Err, `the sheet for "one-feature"`)
	golden.Says(t, golden.Run(run, damaged, "algebra", "one-feature", "-check", "-").Out, "5 of 5 marks")
	golden.Says(t, golden.Run(run, damaged, "algebra", "svd", "-check", "-").Err, "none of its 2 sheets is for")
}
