package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/cmd/internal/teach/article"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
	"example.com/ridgewalk/ridge"
)

func TestDocsQuoteTheOutput(t *testing.T) {
	out := golden.Output(t, run)
	firstWeights := golden.Between(t, out, "4. Ridge", "     RAD")
	testScores := golden.Between(t, out, "     test R²", "\n")
	golden.Quote(t, "../../README.md", "demo", firstWeights+"     …\n"+testScores)
	// Step 5 is left out: its last digits differ between processors.
	golden.Quote(t, "../../docs/boston.md", "demo steps 1 to 4", golden.Between(t, out, "1. Load", "5. Check"))
	golden.Quote(t, "../../docs/boston.md", "demo step 6", golden.Between(t, out, "6. How", "   Column B"))
}

func TestTextFollowsTheFlags(t *testing.T) {
	for _, c := range []struct {
		args        string
		says, lacks string
	}{
		{"", "24.35 scores 0.708054, and so ties with it", "undefined"},
		{"-alpha 0", "ridge ties with least squares", "new sign"},
		{"-alpha 1e4", "ridge does worse than least squares", "recorded"},
		{"-alpha 0.24350133330821033", "(recorded)", "undefined"},
		{"-alpha cv", "Ridge at alpha 24.88", "recorded"},
		{"-seed 1 -alpha 24.35", "Seed 1", "recorded"},
		{"-drop b,Crim", "11 features", "Column B"},
		{"-data diabetes", "442 rows", "24.35"},
		{"-test-size 0.01", "features: undefined", "NaN"},
		{"-test-size 0.001", "cannot be compared", "NaN"},
		{"-test-size 0.96 -seed 3 -alpha 0", "leaves 20", "NaN"},
		{"-test-size 0.96 -seed 4 -alpha 0", "or almost none, so these weights come from ridge.Fit", "came from ridge.Derive"},
	} {
		out := golden.Output(t, run, strings.Fields(c.args)...)
		golden.Says(t, out, c.says)
		for line := range strings.Lines(out) {
			if strings.Contains(line, c.lacks) || text.Width(line) > 81 {
				t.Errorf("%s: %s", c.args, line)
			}
		}
	}
}

// A heading may name what its first paragraph explains, so headings are left out.
func TestEachTermIsExplainedWhereItFirstStands(t *testing.T) {
	for _, args := range []string{"", "-data diabetes", "-test-size 0.96 -seed 4 -alpha 0"} {
		var words []string
		for line := range strings.Lines(golden.Output(t, run, strings.Fields(args)...)) {
			if strings.HasPrefix(line, indent) {
				words = append(words, strings.Fields(strings.ToLower(line))...)
			}
		}
		told := strings.ReplaceAll(strings.Join(words, " "), "ridge.fit", "") // a function's name, not the term
		for term, explanation := range map[string]string{
			"target":           "the column to predict is the target",
			"feature":          "we predict it from other columns, the",
			"deviation":        "standard deviation is how far",
			"scal":             "scale each feature: subtract",
			"test row":         "test rows (",
			"training":         "training rows to learn from",
			"weight":           "by a number, its weight",
			"intercept":        "one more number, the intercept",
			"residual":         "minus the prediction is the row's residual",
			"least squares":    "least squares picks",
			"ssr":              "ssr, the sum of",
			"r²":               "the score r² is 1 for",
			"adjusted":         "adjusted r² takes off",
			"ridge":            "ridge minimizes",
			"penalty":          "plus a penalty: a number",
			"alpha":            "a number, alpha",
			"α":                "alpha (α)",
			"cross-validation": "cross-validation tries",
			"∇":                "the gradient ∇j lists",
		} {
			above, _, isExplained := strings.Cut(told, explanation)
			if !isExplained || strings.Contains(above, term) {
				t.Errorf("with %q, %q does not first stand in %q", args, term, explanation)
			}
		}
	}
}

func TestJSON(t *testing.T) {
	var got summary
	if err := json.Unmarshal([]byte(golden.Output(t, run, "-json")), &got); err != nil {
		t.Fatal(err)
	}
	testR2 := text.Fixed(float64(got.Ridge.TestR2), 5)
	if got.CV.Alpha != 24.88 || got.Ridge.Alpha != 24.35 || len(got.OLS.Weights) != 13 || testR2 != "0.70590" {
		t.Errorf("got %+v", got)
	}
}

// The expected values are scikit-learn's: those for the article's split are in
// cmd/internal/teach/article/recorded.json.
func TestTheWalkMatchesScikitLearn(t *testing.T) {
	for _, alpha := range []float64{0, article.Alpha, 0.24350133330821033} {
		o := options{Settings: article.Original(), alpha: alpha}
		r, err := walk(o)
		if err != nil {
			t.Fatal(err)
		}
		if d, _ := ridge.Derive(r.train.X, r.train.Y, alpha); !slices.Equal(r.ridge.Weights, d.Weights) {
			t.Errorf("alpha %v: the weights are not Derive's", alpha)
		}
		got := r.ridge
		want := o.Recorded(alpha)
		golden.Near(t, "weights", got.Weights, want.Weights, 1e-10)
		golden.Near(t, "intercept and scores", []float64{got.Intercept, got.TrainR2, got.TestR2, got.TestAdjustedR2},
			[]float64{want.Intercept, want.TrainR2, want.TestR2, want.TestAdjustedR2}, 1e-10)
	}
}

// The intercept, the first weight and the test R² were recorded from scikit-learn 1.9.0.
func TestOtherSplitsMatchScikitLearn(t *testing.T) {
	for args, want := range map[string][]float64{
		"-seed 7 -test-size 0.25":               {22.569583384603888, -1.0798481075873472, 0.6158294952928193},
		"-seed 4 -test-size 0.2 -data diabetes": {150.9708848206048, 1.8039479104599114, 0.46594857088633035},
	} {
		var got summary
		if err := json.Unmarshal([]byte(golden.Output(t, run, strings.Fields(args+" -alpha 3 -json")...)), &got); err != nil {
			t.Fatal(err)
		}
		golden.Near(t, args, []float64{got.Ridge.Intercept, got.Ridge.Weights[0], float64(got.Ridge.TestR2)}, want, 1e-10)
	}
}

func TestExitStatus(t *testing.T) {
	for args, want := range map[string]int{
		"-h": 0, "-alpha -1": 2, "-alpha NaN": 2, "-seed -1": 2, "-test-size 1": 2, "-data iris": 2, "extra": 2,
		"-drop price": 1, "-drop MEDV": 1, "-test-size 0.99": 1,
	} {
		if got := golden.Run(run, "", strings.Fields(args)...); got.Status != want || (want == 0) != (got.Err == "") {
			t.Errorf("%s: %+v, want status %d", args, got, want)
		}
	}
}

func BenchmarkDemo(b *testing.B) {
	for b.Loop() {
		golden.Output(b, run)
	}
}
