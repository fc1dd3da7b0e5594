package algebra

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/formula/syntax"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// workings returns the paragraphs of the test file, each starting at its first line of working.
func workings(t testing.TB) []string {
	file, err := os.ReadFile("testdata/workings.txt")
	if err != nil {
		t.Fatal(err)
	}
	withoutHeadings := regexp.MustCompile(`(?m)^#.*\n`).ReplaceAllString(string(file), "")
	return strings.Split(strings.TrimSpace(withoutHeadings), "\n\n")
}

func checked(t testing.TB, p Problem, working string) Report {
	t.Helper()
	report, err := p.Check(working, 1)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestWorkingsGetTheirVerdicts(t *testing.T) {
	for _, working := range workings(t) {
		found := map[int]Line{}
		for _, line := range checked(t, Problem{}, working).Lines {
			found[line.Number] = line
		}
		for i, typed := range strings.Split(working, "\n") {
			_, comment, _ := strings.Cut(typed, "# ")
			verdict, phrase, _ := strings.Cut(comment, ": ")
			got := found[i+1]
			if string(got.Verdict) != verdict || !strings.Contains(got.Message, phrase) {
				t.Errorf("%s\nwas read as %s\nand is %s: %s", typed, got.Read, got.Verdict, got.Message)
			}
		}
	}
}

func TestTheVerdictDoesNotDependOnTheSeed(t *testing.T) {
	for _, working := range workings(t) {
		want := checked(t, Problem{}, working)
		for seed := uint64(2); seed < 12; seed++ {
			got, _ := Problem{}.judge(working, 1, seed)
			for i, line := range got.lines {
				if line.Verdict != want.Lines[i].Verdict || line.Why != want.Lines[i].Why {
					t.Errorf("%s: with seed %d it is %v, and not %v",
						line.Read, seed, line.Finding, want.Lines[i].Finding)
				}
			}
		}
	}
}

// A line that is typed as it was understood must be understood the same way again.
func TestWhatIsPrintedCanBeTyped(t *testing.T) {
	restsOnLayout := regexp.MustCompile(`\b(If|Assume|where)\b|&|\n- `) // which a line as it was read does not have
	for _, working := range workings(t) {
		first := checked(t, Problem{}, working)
		lines := strings.Split(working, "\n")
		for _, line := range first.Lines {
			if line.Verdict.IsSound() && line.Read != "" && !restsOnLayout.MatchString(working) {
				lines[line.Number-1] = line.Read
			}
		}
		for i, line := range checked(t, Problem{}, strings.Join(lines, "\n")).Lines {
			if line.Verdict != first.Lines[i].Verdict {
				t.Errorf("%s is %s: %s", lines[line.Number-1], line.Verdict, line.Message)
			}
		}
	}
}

// Words around a formula are for the reader, so the same working gets the same verdicts with them.
func TestWordsChangeNoVerdict(t *testing.T) {
	for _, p := range BuiltIn() {
		slipping := strings.NewReplacer("- 2w'", "+ 2w'", "-2X'", "2X'").Replace(p.Key)
		want := checked(t, p, slipping)
		for _, words := range [][2]string{
			{"So ", "."},
			{"(b) ", " (multiply it out)"},
			{"We get $", "$, as a next step"},
			{"", " because it is symmetric"},
		} {
			var wordy strings.Builder
			for line := range strings.Lines(slipping) {
				if line[0] != '#' {
					line = words[0] + strings.TrimSpace(line) + words[1] + "\n"
				}
				wordy.WriteString(line)
			}
			got := checked(t, p, wordy.String())
			isSame := func(a, b Line) bool { return a.Number == b.Number && a.Verdict == b.Verdict }
			if got.Total != want.Total || !slices.EqualFunc(got.Lines, want.Lines, isSame) {
				t.Errorf("%s\n%s", wordy.String(), got.Feedback())
			}
		}
	}
}

func TestWhatWasInferredIsShownAndADeclarationOverrulesIt(t *testing.T) {
	for working, want := range map[string]string{
		"f(x) = ||Ax - b||^2":              "A is m×n, x is n×1, b is m×1",
		"A: k×k\nf(x) = ||Ax - b||^2":      "x is k×1, b is k×1",
		"S = sum_i (y_i - b x_i)^2":        "b is a number, y is n×1, x is n×1",
		"J = (y - Xb)'W(y - Xb) + k b'b":   "y is n×1, X is n×p, b is p×1, W is n×n diagonal, k is a number",
		"Let A be an r×s matrix. z = A'Av": "v is s×1",
	} {
		got := strings.Join(checked(t, Problem{}, working).Shapes, ", ")
		if got != want {
			t.Errorf("%s: got %s, want %s", working, got, want)
		}
	}
}

// With one feature, the figures of an example can be worked out without the package.
func TestAnExampleIsTrue(t *testing.T) {
	report := checked(t, Problem{}, "w0: p×1\nJ = ||y - Xw||^2 + a||w||^2\nX'y = 3w + w0")
	var x1, x2, y1, y2, alpha, w0 float64
	var w, left, right string
	message := strings.ReplaceAll(report.Lines[2].Message, "−", "-")
	_, err := fmt.Sscanf(message, "The sides differ. Take w0 = %g, y = [%g; %g], X = [%g; %g], a = %g "+
		"The minimum of J is at w = %s "+
		"Then X'y is %s but 3w + w0 is %s", &w0, &y1, &y2, &x1, &x2, &alpha, &w, &left, &right)
	if err != nil {
		t.Fatalf("%v in %s", err, message)
	}
	best := (x1*y1 + x2*y2) / (x1*x1 + x2*x2 + alpha)
	for printed, want := range map[string]float64{w: best, left: x1*y1 + x2*y2, right: 3*best + w0} {
		top, bottom := 0.0, 1.0
		fmt.Sscanf(strings.TrimRight(printed, ".,"), "%g/%g", &top, &bottom)
		if math.Abs(top/bottom-want) > 1e-12 {
			t.Errorf("%s should be %v in: %s", printed, want, message)
		}
	}
}

func TestAnExampleGivesNoValueToNoiseWithinAMean(t *testing.T) {
	p, _ := Named("noisy-inputs")
	golden.Says(t, checked(t, p, "E[N'N] = σ²I").Lines[0].Message, "N of shape 2×1")
	golden.Says(t, checked(t, p, "E[N'N] = N'N").Lines[0].Message, "N = [")
}

func TestLimits(t *testing.T) {
	doubling := "A0 = X'X + aI\n"
	stacking := "B0 = X\n"
	for i := range 20 {
		doubling += fmt.Sprintf("A%d = d/da (A%d A%[2]d) / a\n", i+1, i)
		stacking += fmt.Sprintf("B%d = [B%d; B%[2]d]\n", i+1, i)
	}
	for working, want := range map[string]string{
		"y = y" + strings.Repeat(" + 0", syntax.LongestStatement):        "limit of 1000 characters",
		"y = " + strings.Repeat("(", 20) + "y" + strings.Repeat(")", 20): "limit of 20",
		"y = " + strings.Repeat("-", 99) + "y":                           "limit of 20",
		"a = 1e999 a":                                                    "too large",
		"J = w'w/a\n" + strings.Repeat("∇_a ", 16) + "J":                 "too much computing",
		doubling: "too large to compute",
		stacking: "too much computing",
	} {
		told := fmt.Sprint(checked(t, Problem{}, working).Lines)
		if !strings.Contains(told, want) || strings.Contains(told, "wrong") {
			t.Errorf("%.40q: %.300s", working, told)
		}
	}
	if _, err := (Problem{}).Check(strings.Repeat("y = y\n", MostLines+1), 1); err == nil {
		t.Error("too many lines were accepted")
	}
	for _, working := range []string{
		strings.Repeat("word ", longestLine),
		strings.Repeat("word\n", longestWorking),
		strings.Repeat("and y, ", mostStatements/2) + "\n" + strings.Repeat("and y, ", mostStatements/2+1),
	} {
		if _, err := (Problem{}).Check(working, 1); err == nil || !strings.Contains(err.Error(), "past the limit") {
			t.Errorf("%.20q: %v", working, err)
		}
	}
	lines := checked(t, Problem{}, strings.Repeat("y = y\n\n", MostLines)).Lines
	if len(lines) != MostLines {
		t.Errorf("%d lines", len(lines))
	}
}

// The search for repairs has a budget of its own, so it cannot starve the line that earns the mark.
func TestManyWrongLinesLeaveTheRightOneItsMark(t *testing.T) {
	ridge, _ := Named("ridge")
	wrong := "w = X'y" + strings.Repeat(" + 2X'(y - Xw) + X'X X'X w", 8) + "\n"
	report := checked(t, ridge, strings.Repeat(wrong, MostLines-1)+"w = inv(X'X + aI)X'y")
	if !report.Goals[2].Met || report.Lines[0].Verdict != Wrong {
		t.Errorf("total %v, and first %+v", report.Total, report.Lines[0])
	}
}

// FuzzCheck looks for a panic. With no -fuzz flag, it runs the workings above.
func FuzzCheck(f *testing.F) {
	for _, working := range workings(f) {
		f.Add(working)
		for line := range strings.Lines(working) {
			f.Add("J = ||y - Xw||^2\n" + line)
		}
	}
	for _, p := range BuiltIn() {
		f.Add(p.Sheet(p.Key))
	}
	f.Fuzz(func(t *testing.T, file string) {
		p, _ := ReadProblem(file)
		sheet := Split(file)
		report, _ := p.check(sheet.Working, sheet.FirstLine, 1) // which lets a panic through
		for _, line := range report.Lines {
			if line.Message == "" || strings.Contains(line.Message, "PANIC=") ||
				(line.Verdict == Wrong) != (line.Why != "") {
				t.Errorf("%+v", line)
			}
		}
	})
}

// BenchmarkTwentyLines is a derivation with four slips in it.
func BenchmarkTwentyLines(b *testing.B) {
	ridge, _ := Named("ridge")
	slipping := strings.NewReplacer(
		"- 2w'X'y", "+ 2w'X'y",
		"-2X'y + 2X'Xw + 2αw\n", "-2y'X + 2X'Xw + 2αw\n",
		"αIw", "I",
		"^-1", "",
	)
	working := ridge.Key + slipping.Replace(ridge.Key) +
		"= X'(XX' + αI)^-1 y\nJ = y'y - y'Xw\nH = X(X'X + αI)^-1 X'\nHy = Xw"
	for b.Loop() {
		checked(b, ridge, working)
	}
}
