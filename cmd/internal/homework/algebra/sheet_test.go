package algebra

import (
	"slices"
	"strings"
	"testing"
)

const shortProblem = "problem: p\nX: n×p\nw: p×1 unknown\ngoal: Xw, with no sum\nhint: Think.\n"

func TestWhatStandsAboveAProblemIsNoPartOfIt(t *testing.T) {
	for _, above := range []string{
		"", "Ann Lee\n", "Name: Ann Lee\nID: 101\n\n", "# Homework 3\n", "Homework 3\n==========\n",
		"```\n", "Here it is:\n```text\n", "~~~\n", "Problem: 3\n", "---\ntitle: Ridge\n---\n",
	} {
		sheet := Split(above + shortProblem + "working:\nw = 0\n```\n")
		wantLine := strings.Count(above, "\n") + 7
		if sheet.Name() != "p" || sheet.Working != "w = 0\n\n" || sheet.FirstLine != wantLine {
			t.Errorf("below %q: %+v", above, sheet)
		}
		if !sheet.States(Problem{Text: shortProblem}) {
			t.Errorf("below %q, the problem is %q", above, sheet.Problem)
		}
	}
}

func TestCommentsAboveItsNameStayWithAProblem(t *testing.T) {
	sheet := Split("Ann\n# Due on Friday.\n\n" + shortProblem + "working:\n")
	if sheet.Preamble != "Ann\n" || sheet.Problem != "# Due on Friday.\n\n"+shortProblem {
		t.Errorf("%+v", sheet)
	}
}

func TestTheKeyIsNeverPartOfTheProblem(t *testing.T) {
	for _, mark := range []string{
		"working:\n", "\tworking:\n", "  Working :\t\n", "\u00a0working:\n", "\u200bworking:\n", "\tworking\t:\n",
		"\tworking: ", "working: # my key\n",
	} {
		sheet := Split(shortProblem + mark + "\tw = secret\n")
		if sheet.Problem != shortProblem || !strings.Contains(sheet.Working, "w = secret") {
			t.Errorf("with %q: %+v", mark, sheet)
		}
	}
}

func TestWordsInASentencePartNothing(t *testing.T) {
	working := "J = y'y\nproblem: I am stuck here\nw = 0\n"
	sheet := Split(working)
	if sheet.Name() != "" || sheet.Working != working {
		t.Errorf("%+v", sheet)
	}
	problem := shortProblem + "about: Show your\n  working: it counts.\n"
	sheet = Split(problem + "working:\nw = 0")
	if sheet.Problem != problem {
		t.Errorf("%+v", sheet)
	}
}

func TestSeveralSheetsCountTheirLinesFromTheFilesStart(t *testing.T) {
	typed := strings.Replace(shortProblem, "problem: p", "Problem:q", 1)
	file := "Ann\n" + shortProblem + "working:\nw = 1\nProblem: 3\n" + // lines 1 to 9
		typed + "working: w = 2\n\n" + // 10 to 16
		"problem: ridge\nworking:\nw = 3" // 17 to 19
	want := []Sheet{
		{Preamble: "Ann\n", Problem: shortProblem, Working: "w = 1\nProblem: 3\n", FirstLine: 8},
		{Problem: typed, Working: "w = 2\n\n", FirstLine: 15},
		{Problem: "problem: ridge\n", Working: "w = 3", FirstLine: 19},
	}
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		got := SplitAll(strings.ReplaceAll(file, "\n", lineEnd))
		if !slices.Equal(got, want) {
			t.Errorf("with %q: %+v", lineEnd, got)
		}
	}
}

func TestARemarkStartsNoSheet(t *testing.T) {
	sheet := shortProblem + "working:\nw = 1\n"
	for _, file := range []string{
		"", "w = 1\n", shortProblem, sheet,
		"Problem: 3\n" + sheet,
		sheet + "Problem: 3\nw = 2\n",
		sheet + "Problem: 3\nWorking:\nw = 2\n",
		sheet + "problem: 3\nworking:\nw = 2\n",
		sheet + "Problem: 3\nGoal: find w\nw = 2\n",
		sheet + "problem: I am stuck\nworking:\nw = 2\n",
		shortProblem + "about: Here is the\n  problem: fit.\ngoal: w\nworking:\n",
	} {
		got := SplitAll(file)
		if !slices.Equal(got, []Sheet{Split(file)}) {
			t.Errorf("%q gives %+v", file, got)
		}
	}
}

func TestEveryBuiltInSheetIsFoundInOneFile(t *testing.T) {
	var file strings.Builder
	for _, p := range BuiltIn() {
		file.WriteString(p.Sheet(p.Key))
	}
	isItsSheet := func(sheet Sheet, p Problem) bool { return sheet.States(p) && strings.HasPrefix(sheet.Working, p.Key) }
	if !slices.EqualFunc(SplitAll(file.String()), BuiltIn(), isItsSheet) {
		t.Errorf("got %+v", SplitAll(file.String()))
	}
}
