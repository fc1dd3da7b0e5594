package algebra

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// followed adds each next step to a working, until there is none.
func followed(t *testing.T, p Problem, working string) string {
	t.Helper()
	const mostSteps = 30
	for range mostSteps {
		next := p.Next(working)
		if next == nil {
			return working
		}
		if next.Hint == "" || next.Rule == "" || next.Line == "" {
			t.Errorf("%s: the help is only %+v, below\n%s", p.Name, *next, working)
			return working
		}
		working += next.Line + "\n"
	}
	t.Errorf("%s: the steps do not end:\n%s", p.Name, working)
	return working
}

func expectFullMarksFrom(t *testing.T, p Problem, start string) {
	t.Helper()
	report := checked(t, p, followed(t, p, start))
	if !isFullMarks(report) {
		t.Errorf("%s, from\n%s\nends at\n%s", p.Name, start, report.Feedback())
	}
}

func TestNextStepsLeadFromABlankSheetToFullMarks(t *testing.T) {
	for _, p := range BuiltIn() {
		expectFullMarksFrom(t, p, HowToType)
	}
}

var everyStart = flag.Bool("every-start", false, "follow the next steps from every start, which takes minutes")

// The starts are the bare answers to each problem, and each honest working up to any of its lines.
func TestNextStepsLeadFromAnywhereToFullMarks(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out the slower walks")
	}
	random := rand.New(rand.NewPCG(1, 2))
	isPicked := func() bool { return *everyStart || random.IntN(14) == 0 }
	for _, p := range BuiltIn() {
		if isPicked() {
			expectFullMarksFrom(t, p, bareAnswers(p))
		}
	}
	for _, working := range honestWorkings(t) {
		lines := slices.Collect(strings.Lines(working.text))
		for count := 1; count < len(lines); count++ {
			if isPicked() {
				expectFullMarksFrom(t, working.problem, strings.Join(lines[:count], ""))
			}
		}
	}
}

func TestGeneralMovesSufficeWithoutAKey(t *testing.T) {
	for _, name := range []string{"three-points", "priced-weight", "least-squares", "ridge", "weighted", "tikhonov"} {
		p := builtIn(t, name)
		p.Key = ""
		expectFullMarksFrom(t, p, "")
	}
	working := followed(t, Problem{}, "f(x) = ||Ax - b||^2\n")
	report := checked(t, Problem{}, working)
	if hasLeap(report) || !strings.HasSuffix(report.Lines[len(report.Lines)-1].Read, "x = (AᵀA)⁻¹Aᵀb") {
		t.Error(report.Feedback())
	}
}

func TestTheNextStepGoesOnFromTheLearnersOwnLine(t *testing.T) {
	next := builtIn(t, "ridge").Next(expanded + gradient + "X'y = aw + X'Xw\n")
	if next == nil || !strings.Contains(next.Hint, "take it out") || !strings.Contains(next.Line, ")w = X'y") {
		t.Errorf("%+v", next)
	}
}

// hintsOf lists a problem's hints, and the comments of its key, which are hints too.
func hintsOf(p Problem) []string {
	var hints []string
	for _, g := range p.Goals {
		hints = append(hints, g.Hints...)
	}
	for _, step := range keySteps(p.Key) {
		hints = append(hints, step.Hint)
	}
	return hints
}

// A learner types what a hint shows. So each of its formulas is set equal to itself below it, which
// must be found true.
func TestHintsUseNotationThatIsRead(t *testing.T) {
	for _, p := range BuiltIn() {
		s, err := p.setting()
		if err != nil {
			t.Fatal(err)
		}
		for _, hint := range hintsOf(p) {
			working := hint + "\n"
			text := syntax.Read(hint, s.names...)
			for _, statement := range text.Statements {
				formula := text.Source[statement.From:statement.To]
				if statement.Err != nil {
					t.Errorf("%s: %s: %v", p.Name, hint, statement.Err)
				} else if statement.IsAlone() && statement.Sides[0].Op != syntax.Name {
					working += "$" + formula + " = " + formula + "$\n"
				}
			}
			for _, line := range checked(t, p, working).Lines {
				if !line.Verdict.IsSound() {
					t.Errorf("%s: %s\n%s is %s: %s", p.Name, hint, line.Read, line.Verdict, line.Message)
				}
			}
		}
	}
}

func TestAWorkingThatExhaustsTheBudgetIsToldSo(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out the slower walks")
	}
	var lines []string
	for _, working := range honestWorkings(t) {
		if working.problem.Name == "intercept" {
			lines = slices.AppendSeq(lines, strings.Lines(working.text))
		}
	}
	isAboutJ := func(line string) bool { return strings.HasPrefix(line, "J =") }
	lines = slices.DeleteFunc(lines, isAboutJ) // without them, each line for w is a leap
	random := rand.New(rand.NewPCG(1, 2))
	var scrambled strings.Builder
	for range 190 {
		scrambled.WriteString(lines[random.IntN(len(lines))])
	}
	next := builtIn(t, "intercept").Next(scrambled.String())
	if next == nil || !strings.Contains(next.Hint, "too much computing") {
		t.Errorf("%+v", next)
	}
}
