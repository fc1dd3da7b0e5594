package algebra

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

// withFields returns a built-in problem with more lines in its text.
func withFields(t *testing.T, name, fields string) Problem {
	t.Helper()
	original := builtIn(t, name)
	original.Text += "\n" + fields
	p, err := ReadProblem(original.Sheet(original.Key))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func marksOf(report Report) string {
	var marks []string
	for _, g := range report.Goals {
		marks = append(marks, fmt.Sprint(g.Mark))
	}
	return strings.Join(marks, " ")
}

// bareAnswers returns the first line of a key to meet each goal.
func bareAnswers(p Problem) string {
	steps := keySteps(p.Key)
	var working strings.Builder
	for _, g := range (adviser{problem: p}).with(steps...).goals {
		working.WriteString(steps[g.answers[0].line-1].Line + "\n")
	}
	return working.String()
}

func TestBareAnswersDoNotEarnFullMarks(t *testing.T) {
	// In these, each answer is one step from the problem or from the answer before it.
	withNothingBetween := []string{"three-points", "products", "transposes", "sums", "reversing", "two-by-two", "slip"}
	isUnmet := func(g Progress) bool { return !g.Met }
	for _, p := range BuiltIn() {
		report := checked(t, p, bareAnswers(p))
		if slices.ContainsFunc(report.Goals, isUnmet) || report.IsComplete() != slices.Contains(withNothingBetween, p.Name) {
			t.Errorf("%s:\n%s", p.Name, report.Feedback())
		}
	}
}

func TestHalfMarks(t *testing.T) {
	const (
		slip      = "dJ/dw = -2X'y + 2X'Xw + aw\n"
		fromSlip  = "(2X'X + aI)w = 2X'y\nw = 2 inv(2X'X + aI)X'y\n"
		earlySlip = "J = y'y + 2w'X'y + w'X'Xw + a w'w\ndJ/dw = 2X'y + 2X'Xw + 2aw\n"
	)
	for _, c := range []struct{ name, working, marks, note string }{
		{"derived", expanded + gradient + gathered + weights, "1 1 1", ""},
		{"an answer alone", weights, "0 0 0.5", "line 1 is a leap"},
		{"a leap on the way", gathered + weights, "0 0 0.5", "line 1 is a leap"},
		{"an answer repeated", weights + gathered + weights, "0 0 0.5", "line 1 is a leap"},
		{"answered, and then derived", weights + gradient + gathered + weights, "0 1 1", ""},
		{"sound from a slip", expanded + slip + fromSlip, "1 0 0.5", "from the slip in line 2"},
		{"two goals from one slip", earlySlip + "(X'X + aI)w = -X'y\nw = -inv(X'X + aI)X'y", "0 0.5 0.5", "line 1"},
		{"a slip and a leap", expanded + slip + "w = 2 inv(2X'X + aI)X'y", "1 0 0", ""},
		{"two slips", earlySlip + "(2X'X + aI)w = -X'y\nw = -inv(2X'X + aI)X'y", "0 0.5 0", ""},
		{"a slip in the answer itself", gradient + gathered + "w = inv(X'X - aI)X'y", "0 1 0", ""},
		{"a wrong answer repeated", "w = inv(X'X - aI)X'y\nw = inv(X'X - aI)X'y", "0 0 0", ""},
		{"nonsense, solved rightly", "2w = X'XX'y\nw = X'XX'y/2", "0 0 0", ""},
		{"a slip that is mended", slip + gradient + gathered + weights, "0 1 1", ""},
	} {
		report := checked(t, builtIn(t, "ridge"), c.working)
		if marksOf(report) != c.marks || !strings.Contains(report.Goals[2].Note, c.note) {
			t.Errorf("%s should earn %s:\n%s", c.name, c.marks, report.Feedback())
		}
	}
}

func TestRulesAreWithheldAndAllowed(t *testing.T) {
	const working = expanded + gradient + gathered + weights
	for _, c := range []struct{ fields, working, marks string }{
		{"withhold: gradients", working, "1 0.5 0.5"},
		{"withhold: Inverses", working, "1 1 0.5"},
		{"withhold: traces, means and variances, and a number’s transpose.", working, "0.5 1 1"},
		{"allow: the formula for the minimum", weights, "0 0 1"},
		{"allow: the formula for the minimum\nwithhold: the formula for the minimum", weights, "0 0 0.5"},
	} {
		report := checked(t, withFields(t, "ridge", c.fields), c.working)
		if marksOf(report) != c.marks {
			t.Errorf("with %s, it should earn %s:\n%s", c.fields, c.marks, report.Feedback())
		}
	}
	for _, field := range []string{"withhold: magic", "allow: repairs", "withhold:"} {
		_, err := ReadProblem(builtIn(t, "ridge").Text + "\n" + field)
		if err == nil || !strings.Contains(err.Error(), "multiplying out, transposing") {
			t.Errorf("%s: %v", field, err)
		}
	}
}

func TestWithheldHelpIsInNeitherTextNorJSON(t *testing.T) {
	ridge, strict := builtIn(t, "ridge"), withFields(t, "ridge", "withhold: repairs and next steps")
	told := func(p Problem, working string) string {
		report := checked(t, p, working)
		report.Next = p.Next(working)
		asJSON, err := json.Marshal(report)
		if err != nil {
			t.Fatal(err)
		}
		return report.Feedback() + string(asJSON)
	}
	for _, working := range []string{
		"w = inv(X'X - aI)X'y",        // wrong, and one edit mends it
		"dJ/dw = -2y'X + 2X'Xw + 2aw", // wrong by its shapes
		"z = inv(X'X - aI)X'y",        // unread, as it may be meant for w
	} {
		line := lastLineOf(t, ridge, working)
		usual, withheld := told(ridge, working), told(strict, working)
		for _, help := range []string{"Change ", `"hint"`} {
			if !strings.Contains(usual, help) || strings.Contains(withheld, help) {
				t.Errorf("%q should be in only the first of:\n%s\n%s", help, usual, withheld)
			}
		}
		if line.Slip != "" && strings.Contains(withheld, line.Slip) {
			t.Errorf("the kind of slip is told in:\n%s", withheld)
		}
		if lastLineOf(t, strict, working).Verdict != line.Verdict {
			t.Errorf("the verdict is no longer %s:\n%s", line.Verdict, withheld)
		}
	}
}

func TestAnExampleThatIsTheAnswerCountsAsARepair(t *testing.T) {
	for _, c := range []struct{ problem, working, answer string }{
		{"three-points", "w = 17", "3/2"},
		{"products", "Xw = [7; 8; 9]", "[2; 3; 1]"},
	} {
		usual := lastLineOf(t, builtIn(t, c.problem), c.working)
		withheld := lastLineOf(t, withFields(t, c.problem, "withhold: repairs"), c.working)
		if !strings.Contains(usual.Message, c.answer) || withheld.Message != "The sides differ." {
			t.Errorf("%s: %q, and then %q", c.working, usual.Message, withheld.Message)
		}
	}
}

// The file is the problem "ridge" as students saved it when no goal was to be met step by step.
func TestAGoalThatIsNotStepByStepAsksOnlyForItsAnswer(t *testing.T) {
	file, err := os.ReadFile("testdata/ridge-without-steps.txt")
	if err != nil {
		t.Fatal(err)
	}
	p, err := ReadProblem(string(file))
	if err != nil {
		t.Fatal(err)
	}
	if err := p.CheckKey(); err != nil {
		t.Error(err)
	}
	for working, want := range map[string]string{
		p.Key:                         "1 1 1",
		expanded + gradient + weights: "1 1 1",
		weights:                       "0 0 1",
		expanded + "dJ/dw = -2X'y + 2X'Xw + aw\n(2X'X + aI)w = 2X'y\nw = 2 inv(2X'X + aI)X'y": "1 0 0",
	} {
		report := checked(t, p, working)
		if marksOf(report) != want {
			t.Errorf("it should earn %s:\n%s", want, report.Feedback())
		}
	}
}
