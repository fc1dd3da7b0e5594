package main

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

const algebraDoc = "../../docs/algebra.md"

// block returns the code block that follows <!-- name --> in the algebra's page.
func block(t *testing.T, name string) string {
	start := "<!-- " + name + " -->\n```\n"
	return strings.TrimPrefix(golden.Between(t, read(t, algebraDoc), start, "```\n"), start)
}

func TestTheDocsShowWhatTheCheckerSays(t *testing.T) {
	golden.Quote(t, algebraDoc, "verdicts", golden.Run(run, block(t, "working"), "algebra", "-check", "-").Out)
	next := golden.Run(run, block(t, "stuck"), "algebra", "ridge", "-check", "-", "-hints", "3")
	golden.Quote(t, algebraDoc, "next step", next.Out)
	golden.Quote(t, algebraDoc, "problems", golden.Output(t, run, "algebra", "-list"))
	got := golden.Run(run, block(t, "own problem"), "algebra", "-check", "-")
	if got.Status != 0 {
		t.Errorf("the teacher's example: %+v", got)
	}
}

func TestTheDocsListEveryRule(t *testing.T) {
	page := read(t, algebraDoc)
	for _, single := range rule.All.Each() {
		golden.Says(t, page, "| `"+single.Wording().Name+"` |")
	}
}

func TestFromASheetToItsJSON(t *testing.T) {
	sheet := golden.Output(t, run, "algebra", "ridge")
	got := golden.Run(run, sheet+"dJ/dw = -2y'X + 2X'Xw + 2aw\n\nw = inv(X'X + aI)X'y\n", "algebra", "-check", "-", "-json")
	var report struct {
		Lines []struct {
			Line         int
			Verdict, Why string
			Leap         bool
		}
		Goals []struct{ Met, Derived bool }
		Total float64
		Next  struct{ Hint, Line string }
	}
	if err := json.Unmarshal([]byte(got.Out), &report); err != nil || got.Status != 1 || len(report.Lines) != 2 {
		t.Fatalf("%v: %+v", err, got)
	}
	first, second := report.Lines[0], report.Lines[1]
	if first.Line != strings.Count(sheet, "\n")+1 || first.Why != "shapes" || second.Line != first.Line+2 ||
		second.Verdict != "at-minimum" || !second.Leap {
		t.Errorf("%+v", report.Lines)
	}
	if !report.Goals[2].Met || report.Goals[2].Derived || report.Total != 0.5 || report.Next.Line == "" {
		t.Errorf("%+v", report)
	}
	got = golden.Run(run, "\xff", "algebra", "-check", "-", "-json")
	if got.Status != 1 || !strings.Contains(got.Out, `"lines": []`) {
		t.Errorf("on a file that is no text: %+v", got)
	}
}

func TestEachHintGivesMoreAway(t *testing.T) {
	sheet := golden.Output(t, run, "algebra", "ridge")
	for count := range algebra.MostHints + 1 {
		got := golden.Run(run, sheet, "algebra", "-check", "-", "-hints", strconv.Itoa(count))
		for i, part := range []string{"Hint: ", "Rule: ", "Line: "} {
			if strings.Contains(got.Out, part) != (i < count) {
				t.Errorf("with -hints %d:\n%s", count, got.Out)
			}
		}
	}
	for _, args := range []string{"algebra -check - -hints 4", "algebra ridge -hints 2"} {
		got := golden.Run(run, sheet, strings.Fields(args)...)
		if got.Status != 2 {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

func TestASheetWithoutStepsIsMarkedByItsAnswers(t *testing.T) {
	old := read(t, "../internal/homework/algebra/testdata/ridge-without-steps.txt")
	sheet := algebra.Split(old).Problem + "working:\n" + gradient + weights
	t.Chdir(t.TempDir())
	write(t, ".", "old.txt", old)
	write(t, ".", "ann.txt", sheet)
	golden.Says(t, golden.Run(run, sheet, "algebra", "-check", "-").Out, "2 of 3 marks.")
	golden.Says(t, golden.Output(t, run, "grade", "ann.txt", "-problem", "old.txt"), "ann.txt,0,1,1,2,,ann.txt")

	// Against the built-in problem of that name it earns less, so its mark is not entered.
	golden.Says(t, reviewed(t, "grade", "ann.txt").Out, "ann.txt,0,1,0.5,1.5,", "copy of the problem differs")
}

func TestAlgebraIsMarkedFromTheTeachersCopy(t *testing.T) {
	own := block(t, "own problem")
	t.Chdir(t.TempDir())
	write(t, ".", "own.txt", own)
	sheet, key := golden.Output(t, run, "algebra", "-problem", "own.txt"), algebra.Split(own).Working
	if strings.Contains(sheet, key) {
		t.Errorf("the sheet holds the key:\n%s", sheet)
	}
	write(t, ".", "pile/ann.txt", sheet+key)
	write(t, ".", "pile/bo.txt", strings.Replace(sheet, "given: J =", "given: J = w'w #", 1)+"dJ/dw = 2w\nw = 0")
	write(t, ".", "pile/cy.txt", key)
	write(t, ".", "pile/di.txt", golden.Output(t, run, "algebra", "ridge", "-key"))
	write(t, ".", "pile/ed.txt", sheet)
	golden.Says(t, reviewed(t, "grade", "pile", "-problem", "own.txt").Out,
		"ann.txt,1,1,2,,ann.txt", "bo.txt,0,0,0,wrong in line", "copy of the problem differs", "cy.txt,1,1,2,,cy.txt",
		"it is for another problem, ridge", "it has no working")
	golden.Says(t, golden.Run(run, "", "grade", "pile").Err, "give -problem")
	golden.Says(t, golden.Output(t, run, "grade", "pile/di.txt"), ",1,1,1,3,,di.txt")
}
