package main

import (
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/exercise/course"
	"example.com/ridgewalk/cmd/exercise/course/support/judge"
	"example.com/ridgewalk/cmd/exercise/mistake"
)

// A slip is a solution edited to make a mistake, as a student might.
type slip struct {
	exercise int
	mistake  string // empty for one that must not get a diagnosis
	oldNew   []string
}

const pivotRule = "math.Abs(work[i][k]) > math.Abs(work[best][k])"

var slips = []slip{
	{1, "argument changed", []string{"return t", "a[0][0] = 0; return t"}},
	{1, "", []string{"= a[i][j]", "= -a[i][j]"}},
	{2, "entry-wise product", []string{"+= a[i][k] * b[k][j]", "= a[i][j] * b[i][j]; _ = k"}},
	{2, "swapped product", []string{"a[i][k] * b[k][j]", "b[i][k] * a[k][j]"}},
	{2, "sum overwritten", []string{"+= a[i][k] * b[k][j]", "= a[i][k] * b[k][j]"}},
	{2, "", []string{"+= a[i][k] * b[k][j]", "+= a[i][k] + b[k][j]"}},
	{3, "no pivoting", []string{pivotRule, "false", "pivot == 0", "math.Abs(pivot) < 1e-10"}},
	{3, "no pivoting", []string{pivotRule, "math.Abs(work[best][k]) == 0"}},
	{3, "signed pivot", []string{pivotRule, "work[i][k] > work[best][k]", "pivot == 0", "math.Abs(pivot) == 0"}},
	{3, "signed pivot", []string{"> math.Abs(work[best][k])", "> work[best][k]"}},
	{3, "zero pivot unchecked", []string{"pivot == 0", "false"}},
	{4, "n − 1 in the deviation", []string{"squares/n", "squares/(n-1)"}},
	{4, "scaler fitted on test rows", []string{"scaleBy(train, test)", "scaleBy(test, test)"}},
	{4, "no square root", []string{"math.Sqrt(squares/n)", "math.Abs(squares/n)"}},
	{5, "missing factor 2", []string{"-2*gradient[j] + 2*alpha", "-gradient[j] + alpha"}},
	{5, "wrong sign", []string{"y[i] - r[i]", "r[i] - y[i]"}},
	{5, "alpha off by n", []string{"sum += r * r", "sum += r * r / float64(len(y))"}},
	{7, "no intercept", []string{"xt[j], means[j] = Center(xt[j])", "_ = j", "y, b = Center(y)", ""}},
	{7, "penalized intercept", []string{
		"xt[j], means[j] = Center(xt[j])", "_ = j",
		"y, b = Center(y)", "ones := make([]float64, len(y)); for i := range ones { ones[i] = 1 }; xt = append(xt, ones)",
		"for j := range w {", "b, w = w[len(w)-1], w[:len(w)-1]; for j := range w {",
	}},
	{7, "alpha in every entry", []string{"a[j][j] += alpha", "for k := range a { a[j][k] += alpha }"}},
	{7, "alpha off by n", []string{"+= alpha", "+= alpha * float64(len(y))"}},
	{7, "alpha off by n", []string{"+= alpha", "+= alpha / float64(len(y))"}},
	{7, "intercept left at the mean", []string{"b -= means[j] * w[j]", "_ = j"}},
	{7, "intercept's sign", []string{"b -= means", "b += means"}},
	{7, "prediction without b", []string{"predicted[i] += b", "_ = i"}},
	{7, "no penalty", []string{"+= alpha", "+= 0", "w = kit.Mul", "if inverse == nil { return }; w = kit.Mul"}},
	{8, "R² arguments swapped", []string{"R2(actual, predicted ", "R2(predicted, actual "}},
	{8, "p miscounted", []string{"n-p-1", "n-p"}},
	{8, "integer division", []string{"float64(n-1)/float64(n-p-1)", "float64((n-1)/(n-p-1))"}},
	{9, "scored on training rows", []string{"y[from:to], kit.Predict(x[from:to]", "trainY, kit.Predict(trainX"}},
	{9, "scored on training rows", []string{"slices.Concat(x[:from], x[to:]), slices.Concat(y[:from], y[to:])", "x, y"}},
	{9, "lowest score chosen", []string{"slices.Max", "slices.Min"}},
	{9, "argument changed", []string{"slices.Concat(x[:from], x[to:])", "append(x[:from], x[to:]...)"}},
	{9, "best score starts at 0", []string{"return alphas[", "if slices.Max(scores) <= 0 { return 0, scores }; return alphas["}},
	{9, "sum of scores", []string{" / float64(k)", ""}},
	{10, "steps off by one", []string{"range steps", "range steps + 1"}},
	{11, "wrong n in adjusted R²", []string{"len(test)", "len(x)"}},
	{11, "not standardized", []string{"scaled, _ := kit.Standardize(x, x)", "scaled := x"}},
	{10, "wrong sign", []string{"-= rate", "+= rate"}},
	{11, "not the article's scaling", []string{"scaled, _ := kit.Standardize(x, x)", "raw, _ := Pick(x, y, train); _, scaled := kit.Standardize(raw, x)"}},
}

func TestEachMistakeGetsItsDiagnosis(t *testing.T) {
	t.Parallel()
	says := map[string]string{}
	for _, m := range append([]mistake.Mistake{mistake.ArgumentChanged}, mistake.All...) {
		says[m.Name] = "Diagnosis: " + m.Says
		if m.Versions != nil && !slices.ContainsFunc(slips, func(s slip) bool { return s.mistake == m.Name }) {
			t.Errorf("no test makes the mistake %q", m.Name)
		}
	}
	e, err := newExaminer(course.Practice)
	if err != nil {
		t.Fatal(err)
	}
	defer e.close()

	// Slips in different exercises share a workspace. The last needs the others right.
	for left := slips; len(left) > 0; {
		dir, batch, later := workspace(t), map[int]slip{}, []slip(nil)
		for _, s := range left {
			if _, taken := batch[s.exercise]; taken || s.exercise == 11 && slices.ContainsFunc(left, func(s slip) bool { return s.exercise < 11 }) {
				later = append(later, s)
				continue
			}
			if s.exercise == 11 {
				dir = workspace(t, 1, 2, 3, 4, 7, 8, 9)
			}
			batch[s.exercise] = s
			edit(t, dir, s.exercise, s.oldNew...)
		}
		verdicts, err := e.examine(dir)
		if err != nil {
			t.Fatal(err)
		}
		for n, s := range batch {
			if v := verdicts[n-1]; v.Status != judge.Wrong || strings.Join(strings.Fields(v.Diagnosis), " ") != says[s.mistake] {
				t.Errorf("exercise %d, %q: %s\n%s", n, s.mistake, v.Status, v.Report)
			}
		}
		left = later
	}
}
