package algebra

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// isFullMarks reports whether every goal is met, and every line is sound.
func isFullMarks(report Report) bool {
	isFaulty := func(line Line) bool { return !line.Verdict.IsSound() }
	return report.Total > 0 && report.IsComplete() && !slices.ContainsFunc(report.Lines, isFaulty)
}

func TestEveryKeyMeetsItsGoalsAndTheQuestionMeetsNone(t *testing.T) {
	if len(BuiltIn()) < 12 {
		t.Fatalf("%d problems", len(BuiltIn()))
	}
	for _, p := range BuiltIn() {
		if _, err := ReadProblem(p.Sheet("")); err != nil || p.Title == "" || p.About == "" {
			t.Fatalf("%s: %v", p.Name, err)
		}
		for seed := range uint64(5) {
			report, _ := p.check(p.Key, 1, seed)
			if !isFullMarks(report) {
				t.Errorf("%s:\n%s", p.Name, report.Feedback())
			}
		}
		restated := strings.Join(p.Given, "\n")
		for _, g := range p.Goals {
			quantity, _, _ := strings.Cut(g.Name, ",")
			restated += "\n" + quantity + " = " + quantity
			if len(g.Hints) == 0 {
				t.Errorf("%s: %s has no hint", p.Name, g.Name)
			}
		}
		report := checked(t, p, restated)
		if report.Total > 0 {
			t.Errorf("%s gives marks for restating it:\n%s", p.Name, report.Feedback())
		}
	}
}

func TestGoalsWantTheRightValueInTheRightForm(t *testing.T) {
	for _, c := range []struct{ problem, working, met, note string }{
		{"ridge", "J = y'y - y'Xw - w'X'y + w'(X'X)w + a||w||^2", "+--", ""},
		{"ridge", "J = y'y - 2y'Xw + w'(X'X + aI)w", "---", "not yet written with no brackets"},
		{"ridge", "r = y - Xw\nJ = r'r + a w'w", "---", "no brackets"},
		{"ridge", "J = sum_i r_i^2 + a w'w", "---", "no brackets"},
		{"ridge", "J = sum_i y_i^2 - 2y'Xw + w'X'Xw + a sum_j w_j^2", "+--", ""},
		{"ridge", "dJ/dβ = 2(Xβ - y)'X + 2λβ'", "-+-", ""},
		{"ridge", "dJ/dw = d/dw (y'y - 2y'Xw + w'X'Xw) + 2aw", "---", "is not worked out"},
		{"ridge", "dJ/dw = 0\nX'Xw + aw - X'y = 0", "---", ""},
		{"ridge", "2X'Xw + 2aw - 2X'y = 0", "---", "Write it as ∂J/∂w = …"},
		{"ridge", "A = X'X + aI\nw = inv(A)X'y", "--+", ""},
		{"ridge", "w = X'(y - Xw)/a", "---", "it uses w"},
		{"ridge", "v = w\nw = v", "---", ""},
		{"ridge", "L = ||y - Xw||^2\nw = inv(X'X)X'y", "---", ""},
		{"ridge", "L = J/2\ndL/dw = X'Xw - X'y + aw\nw = inv(X'X + aI)X'y", "--+", ""},
		{"ridge", "J = y'y\ny = 0\nw = 0", "---", ""},
		{"ridge", "w = 1e99 X'y - 1e99 X'y\ndJ/dw = 1e99 w - 1e99 w\nJ = 1e99 y'y - 1e99 y'y", "---", "rounding"},
		{"ridge", "w = inv(X'X + aI)X'y\nJ = y'y - w'X'y", "--+", ""},
		{"ridge", "Assume X'X = I.\nw = X'y/(1 + a)", "---", "if X'X = I"},
		{"ridge", "beta_ridge = inv(X'X - aI)X'y\nbeta_ridge = inv(X'X + aI)X'y", "--+", ""},
		{"ridge", "dJ/dw = -2 sum_i (y_i - x_i'w) x_i + 2aw", "-+-", ""},
		{"rules", "c = c\n2w = w + w", "----", "does not say what it is"},
		{"slip", "grad J = 2w'X'X - 2y'X + 2aw'", "--+", "as a column"},
		{"slip", "(dJ/dw)' = 2w'X'X - 2y'X + 2aw'", "--+", ""},
		{"ridge", "w_ridge = inv(X'X + aI)X'y", "--+", ""},
		{"intercept", "dJ/db = 2n(b - ybar + xbar'w)\ndJ/dw = -2Xc'(yc - Xc w) + 2aw", "+--", "minimum of J over b"},
		{"freedom", "tr(H) = p - a tr((D^2 + aI)^-1)", "-+", ""},
		{"extra-rows", "J = ||sqrt(||y - Xw||^2 + a w'w)||^2", "--", "as one squared length"},
		{"dual", "w = inv(X'X + aI)X'y", "---", "inverting only n×n"},
		{"svd", "w = inv(VD^2V' + aI)VDU'y", "---", "inverting only D and α"},
		{"svd", "w = inv(X'X + aI)X'y", "---", "it uses X"},
		{"extra-rows", "w = inv(X'X + aI)X'y", "--", "no sum"},
		{"bias-variance", "E[w_hat] = w - a inv(A)w\nVar(w_hat) = s^2 inv(A)", "+--", ""},
		{"bias-variance", "E[(e'e)^2] = n", "---", "only for a quadratic"},
	} {
		p, _ := Named(c.problem)
		report := checked(t, p, c.working)
		met := ""
		for _, g := range report.Goals {
			met += map[bool]string{true: "+", false: "-"}[g.Met]
		}
		told := strings.Join(strings.Fields(report.Feedback()), " ")
		if met != c.met || !strings.Contains(told, c.note) {
			t.Errorf("%s meets %s, and should meet %s:\n%s", c.working, met, c.met, report.Feedback())
		}
	}
}

// Students and teachers keep these files, so every later release must read this one.
func TestVersion1SheetsOpen(t *testing.T) {
	file, err := os.ReadFile("testdata/sheet-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	asWindowsSavesIt := "\ufeff" + strings.ReplaceAll(string(file), "\n", "\r\n")
	for _, file := range []string{string(file), asWindowsSavesIt} {
		p, err := ReadProblem(file)
		if err != nil {
			t.Fatal(err)
		}
		sheet := Split(file)
		report, _ := p.Check(sheet.Working, sheet.FirstLine)
		if report.Total != 2 || report.Lines[0].Number != 19 || p.About != "Fit A x to b, with a penalty on x." {
			t.Errorf("%q\n%s", p.About, report.Feedback())
		}
	}
}

func TestATeachersMistakesAreNamed(t *testing.T) {
	const start = "problem: p\nX: n×p\nw: p unknown\n"
	for file, want := range map[string]string{
		"X: n×p":                                    "starts with its name",
		start:                                       "needs a line such as",
		start + "gaol: Xw, with no sum":             "needs a line such as",
		start + "hint: h":                           "below its goal",
		start + "Find the weights":                  "is indented",
		start + "y: tall\ngoal: w, as a row":        "in “y: tall”: a symbol has",
		start + "X: n×n\ngoal: w, as a row":         "has a meaning already",
		start + "S: n×p symmetric\ngoal: w, as a r": "is square",
		start + "e: n noise\ngoal: w, as a row":     "its deviation",
		start + "given: J = wX\ngoal: w, as a row":  "cannot be multiplied",
		start + "given: Xw = X\ngoal: w, as a row":  "a name and its formula",
		start + "goal: w":                           "any of the forms",
		start + "goal: w, with care":                "none of the forms",
		start + "goal: w, from Z alone":             "none of the names",
		start + "goal: z, with no sum":              "z is neither declared nor given",
		start + "goal: Xw, from X and w alone":      "nothing to do",
		start + "goal: w, from X alone":             "no given number is an objective",
		start + "y: n\ngiven: J = -||y - Xw||^2\ngoal: w, from X and y alone":                               "has a maximum",
		start + "y: n\ngiven: J = ||y - Xw||^2\ngoal: w, from X alone":                                      "depends on y",
		"problem: p\nX: n×p wide\ny: n\nw: p unknown\ngiven: J = ||y - Xw||^2\ngoal: w, from X and y alone": "no single minimum",
	} {
		if _, err := ReadProblem(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func TestATeachersKeyIsChecked(t *testing.T) {
	ridge, _ := Named("ridge")
	for key, want := range map[string]string{
		"":                      "<nil>",
		HowToType:               "<nil>",
		ridge.Key:               "<nil>",
		"dJ/dw = 2X'(Xw - y)":   "line 1 of the key is wrong",
		"w = inv(X'X + aI) X'y": "does not meet the goal “J, with no brackets”",
	} {
		p, err := ReadProblem(ridge.Sheet(key))
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprint(p.CheckKey())
		if !strings.Contains(got, want) {
			t.Errorf("%q: %s", key, got)
		}
	}
}

// These have sums, numbers as matrices, a wide table, logarithms and a minimum that is no quadratic's.
func TestTextbookProblemsLoadAndTheirKeysMeetTheirGoals(t *testing.T) {
	files, _ := filepath.Glob("testdata/problems/*.txt")
	if len(files) == 0 {
		t.Fatal("no problems")
	}
	for _, path := range files {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		p, err := ReadProblem(string(file))
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for seed := range uint64(10) {
			report, _ := p.check(p.Key, 1, seed)
			if !isFullMarks(report) {
				t.Errorf("%s, seed %d:\n%s", path, seed, report.Feedback())
			}
		}
	}
}
