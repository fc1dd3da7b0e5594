package main

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/exercise/course"
	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

const (
	gradient = "dJ/dw = -2X'y + 2X'Xw + 2aw\n"
	gathered = "(X'X + aI)w = X'y\n"
	weights  = "w = inv(X'X + aI)X'y\n"
)

func TestTheDocsShowAReview(t *testing.T) {
	doc, _ := filepath.Abs("../../docs/grading.md")
	t.Chdir(t.TempDir())
	write(t, ".", "gradebook.csv", "ID,Ridge [Total Pts: 10]\n101,\n102,\n103,\n104,EX\n105,\n")
	write(t, ".", "download.zip", zipped(files{
		"101_9001_sheet.md":  sheetWith("101", 13),
		"102_9002_draft.md":  sheetWith("102", 6),
		"102_9003_final.pdf": "%PDF-1.7",
		"103_9004_sheet.md":  strings.Replace(sheetWith("103", 12), "prediction =", "prediction = about twelve", 1),
		"104_9005_sheet.md":  sheetWith("104", 13),
		"999_9006_101.md":    sheetWith("999", 3),
	}))
	got := reviewed(t, "grade", "download.zip", "-roster", "gradebook.csv", "-id", "ID", "-column", "2")
	if got.Out != "ID,Ridge [Total Pts: 10]\n101,10\n102,\n103,\n104,EX\n105,\n" {
		t.Error(got.Out)
	}
	golden.Quote(t, doc, "review", got.Err[strings.Index(got.Err, "Left for review:"):])
}

func TestAlgebraAsStudentsHandItIn(t *testing.T) {
	t.Chdir(t.TempDir())
	ridge, _ := algebra.Named("ridge")
	key, twoGoals := ridge.Sheet(ridge.Key), ridge.Sheet(gradient+gathered+weights)
	const receipt = "Name: Al (al)\nAssignment: Ridge\nDate Submitted: 4 January 2027 10:00\n\nFiles:\n\tFilename: a.txt\n"
	const nonsense = "w = )(\n"
	for _, c := range []struct{ sheet, want, says string }{
		{"Al Ek\nHomework 3\n====\n" + key, "3", ""},
		{"```text\n" + twoGoals + "```\n", "2", ""},
		{"# Al Ek\n" + twoGoals, "2", ""},
		{gradient + gathered + weights, "2", ""},
		{ridge.Sheet(gradient + weights), "1.5", "right, but with a leap: w, from X, y and α alone"},
		{key + nonsense, "3", ""},
		{ridge.Sheet("w = X'y\n"), "0", ""},
		{twoGoals + nonsense, "", "provisionally 2 of 3 marks Ridge_al_attempt_2027_a.txt: not read in line: 27"},
		{weights + ridge.Sheet(gradient), "", "the equations above its problem were not read"},
		{"<html><body><pre>" + key + "</pre></body></html>", "", "it is not plain text"},
		{`{\rtf1\ansi ` + key + "}", "", "it is not plain text"},
		{ridge.Sheet(algebra.HowToType), "", "it has no working"},
		{ridge.Sheet(strings.Repeat("w = w\n", 100_000)), "", "past the limit"},
	} {
		write(t, ".", "book.csv", "ID,Ridge\nal,\nbo,\n")
		write(t, ".", "download.zip", zipped(files{
			"Ridge_al_attempt_2027.txt": receipt, "Ridge_al_attempt_2027_a.txt": c.sheet, "Ridge_bo_attempt_2027_a.txt": key,
		}))
		letters := t.TempDir()
		got := golden.Run(run, "", "grade", "download.zip", "-roster", "book.csv", "-id", "ID", "-column", "Ridge", "-feedback", letters)
		if got.Out != "ID,Ridge\nal,"+c.want+"\nbo,3\n" || (got.Status == 1) != (c.want == "") {
			t.Errorf("%.60q: %+v", c.sheet, got)
		}
		golden.Says(t, got.Err, c.says)
		golden.Says(t, read(t, letters, "al-feedback.txt"), "Feedback for al")
	}
}

func TestTheSummaryGroupsSlipsAndListsCopies(t *testing.T) {
	t.Chdir(t.TempDir())
	ridge, _ := algebra.Named("ridge")
	const noIdentity = "w = inv(X'X + a)X'y\n"
	write(t, ".", "a.txt", ridge.Sheet(noIdentity))
	write(t, ".", "b.txt", "My name\n"+ridge.Sheet(strings.ReplaceAll(noIdentity, " ", "")))
	write(t, ".", "c.txt", ridge.Sheet(gradient+noIdentity))
	write(t, ".", "d.txt", ridge.Sheet(noIdentity+"w = )(\n"))
	golden.Says(t, reviewed(t, "grade", "*.txt").Err,
		"3 students: a.txt, b.txt, c.txt Not counted", "read in full: d.txt", "identical: 2 sheets: a.txt, b.txt Left")
}

func TestOneRunNeverErasesAnother(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", "book.csv", "ID,hw1,hw2\n1,,\n")
	write(t, ".", "hw1/1.md", sheetWith("1", 4))
	write(t, ".", "hw2/1.md", sheetWith("1", 5))
	write(t, ".", "budget.csv", "file,total\nrent,900\n")
	for _, c := range []struct {
		args   string
		status int
	}{
		{"hw1/1.md -roster book.csv -id ID -column hw1 -o marks.csv", 0},
		{"hw1/1.md -roster book.csv -id ID -column hw1 -o marks.csv", 0},
		{"hw2/1.md -roster book.csv -id ID -column hw2 -o marks.csv", 1},
		{"hw2/1.md -roster marks.csv -id ID -column hw2 -o marks.csv -points 26", 0},
		{"hw1/1.md -o plain.csv", 0},
		{"hw2/1.md -o plain.csv", 1},
		{"hw1/1.md -o budget.csv", 1},
		{"hw1/1.md -points 10", 2},
		{"hw1/1.md -problem ridge -only 1", 2},
	} {
		got := golden.Run(run, "", strings.Fields("grade "+c.args)...)
		if got.Status != c.status {
			t.Errorf("%s: %+v", c.args, got)
		}
	}
	got := read(t, "marks.csv")
	if got != "ID,hw1,hw2\n1,4,10\n" {
		t.Error(got)
	}
}

func TestNothingIsWrittenIfNothingCanBeEntered(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", "book.csv", "ID,Login,Mark\n1,s1,\n2,t2,\n")
	write(t, ".", "s1.md", sheetWith("1", 4))
	got := reviewed(t, "grade", "s1.md", "-roster", "book.csv", "-id", "ID", "-column", "Mark")
	golden.Says(t, got.Err, "Nothing could be entered", `Try -id "Login"`)
	if got.Out != "" {
		t.Error(got.Out)
	}
}

func TestATeachersKeyStaysOffTheSheet(t *testing.T) {
	own := block(t, "own problem")
	t.Chdir(t.TempDir())
	problem, key, _ := strings.Cut(own, "working:")
	write(t, ".", "own.txt", problem+"\tworking:"+strings.ReplaceAll(key, "\n", "\n\t"))
	got := golden.Run(run, "", "algebra", "-problem", "own.txt")
	if got.Status != 1 || got.Out != "" || !strings.Contains(got.Err, "a tab stands before") {
		t.Errorf("%+v", got)
	}
	got = golden.Run(run, "", "algebra", "-problem", "ridge", "-problem", "svd")
	if got.Status != 2 {
		t.Errorf("with two problems: %+v", got)
	}
}

func TestOnlyWhatLiesOutsideAWorkspaceHoldsItsMarkBack(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out tests that run the compiler")
	}
	t.Chdir(t.TempDir())
	exercise := course.Exercises[3]
	for _, student := range []string{"a", "b", "c"} {
		write(t, student, "course/"+exercise.File(), exercise.Solution())
	}
	write(t, "a", "course/plot.png", "\x00")
	write(t, "a", "note.txt", "Sorry that it is late.")
	write(t, "b", "objective.go", "package objective\n")
	write(t, "c", "final.7z", "\x00")
	golden.Says(t, reviewed(t, "grade", "a", "b", "c", "-only", "4-5").Err,
		"Graded 1 submission", "b/objective.go: it is Go code outside", "c/final.7z: it is not plain text")
}
