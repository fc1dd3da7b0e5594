package main

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/fitting/model"
	"example.com/ridgewalk/cmd/internal/fitting/reading"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/data/sheet"
	"example.com/ridgewalk/ridge"
)

const diabetes = "../../data/sets/diabetes.csv"

func TestTheManualQuotesTheOutput(t *testing.T) {
	t.Chdir("../..")
	model := filepath.Join(t.TempDir(), "model.json")
	result := golden.Run(run, "", "fit", "docs/rents.csv", "-target", "rent", "-o", model)
	golden.Quote(t, "docs/your-data.md", "ridge fit", result.Err+golden.Between(t, result.Out, "Read", "\nWrote"))
}

func TestDefaultsMatchScikitLearn(t *testing.T) {
	// Recorded from scikit-learn 1.9.0: a pipeline of StandardScaler and Ridge on the
	// training rows of train_test_split(test_size=0.25, random_state=3), with alpha chosen
	// by the pooled squared error of KFold(10, shuffle=True, random_state=3).
	out := golden.Output(t, run, "fit", diabetes, "-target", "progression", "-test-size", "0.25", "-seed", "3", "-alphas", "1000,1,100,10,30")
	golden.Says(t, out, "alpha 30 best of 5", "cross-validated 0.5063 0.5051", "test 0.4266 0.4263")
}

func TestPredictGivesExactlyTheFittedModel(t *testing.T) {
	model := filepath.Join(t.TempDir(), "model.json")
	got := decode(t, golden.Output(t, run, "fit", "-json", diabetes, "-target", "PROGRESSION", "-o", model))
	x, y, _ := data.Diabetes().Separate("progression")
	folds, _ := data.ShuffledKFold(len(y), 10, 0)
	problem, _ := ridge.Prepare(x.Values, y, folds, ridge.Standardize)
	fitted, _ := problem.Fit(got.Alpha)
	want, _ := fitted.Predict(x.Values)
	values := predictions(golden.Output(t, run, "predict", model, diabetes))
	if !slices.Equal(values, want) {
		t.Errorf("got %v…, want %v…", values[:2], want[:2])
	}
	sex := got.Features[1]
	if math.Abs(sex.Scaled/sex.Weight-math.Sqrt(207*235)/442) > 1e-14 { // 207 of 442 are coded 2
		t.Errorf("got %+v", sex)
	}
}

func TestVersion1ModelsStillOpen(t *testing.T) {
	result := golden.Run(run, "District,note,BALCONY,area\nSouth,x,yes,50 m²\n\nwest,,no,1 m²\nnorth,,no,NA\ncenter ,y,No,2.5 m²\n", "predict", "testdata/model-v1.json", "-")
	if result.Out != "line,prediction\n2,475.5\n4,\n5,\n6,325.5\n" {
		t.Errorf("got %+v", result)
	}
	golden.Says(t, result.Err, `line 4 ("west" in "district"), line 5 ("NA" in "Area")`)

	for file, says := range map[string]string{
		"area,district\n1,north\n":                `no column is named "balcony"`,
		"area,balcony,district\n9 ft²,no,north\n": `"9 ft²" in "Area" is not in the model's unit (m²)`,
		"area,balcony,district\nlarge,no,north\n": `not a number: line 2 ("large" in "Area")`,
	} {
		golden.Says(t, golden.Run(run, file, "predict", "testdata/model-v1.json", "-").Err, says)
	}
}

func TestPredictReadsEveryRowAsFitWould(t *testing.T) {
	model := filepath.Join(t.TempDir(), "model.json")
	for _, c := range [][3]string{
		{"x;y\n1.200;1200,5\n950;950,5\n", "x\n1.200\n\"\"\n", "2,1200.5 3,"},
		{"x,y\n1,1\n2,2\n", "name,x\nAnn Lee,1\nBob Ray,2\nCy Do,\n", "2,1 3,2 4,"},
		{"x,y\n1,1\n2,2\n", "id,x\na,10\nb,20\nc,30\nd,40\ne,100\n", "6,100"},
		{"x,y\n1,1\n2,2\n", "rating,x\nGood,1\nPoor,2\nAverage,3\n", "4,3"},
		{"2019,2020,y\n1,0,1\n0,1,1\n1,1,2\n", "2019,2020\n1,5\n", "2,6"},
	} {
		golden.Run(run, c[0], "fit", "-", "-target", "y", "-alpha", "0", "-o", model)
		result := golden.Run(run, c[1], "predict", model, "-")
		golden.Says(t, result.Out+result.Err, c[2])
	}
}

func TestFilesWithNoHeader(t *testing.T) {
	model := filepath.Join(t.TempDir(), "model.json")
	golden.Run(run, "1,12,1\n2,14,1\n1,15,2\n3,22,3\n", "fit", "-", "-no-header", "-target", "2", "-alpha", "0", "-o", model) // 7 + 2a + 3b
	for file, want := range map[string]string{"10,0,100\n": "1,327\n", "10,100\n": "1,327\n", "5,\n1,1\n2,2\n": "1, 2,12", "10\n": "it has 1 columns"} {
		result := golden.Run(run, file, "predict", model, "-")
		golden.Says(t, result.Out+result.Err, strings.TrimSpace(want))
	}
}

var damage = map[[2]string]string{
	{`"version": 1`, `"version": 99, "inputs": 7`}: "newer",
	{`"version": 1,`, ``}:                          "damaged",
	{`"intercept": 100.5,`, ``}:                    "damaged",
	{`"alpha"`, `"degree": 2, "alpha"`}:            "damaged",
	{`"alpha"`, `"degree": -1, "alpha"`}:           "damaged",
	{`[10]`, `[null]`}:                             "damaged",
	{`[10]`, `[1e999]`}:                            "damaged",
	{`[10]`, `[10], "fill": [1, 2]`}:               "damaged",
	{`[10]`, `[10], "fill": [null]`}:               "damaged",
	{`, -175]`, `]`}:                               "damaged",
	{`"north"`, `"Center"`}:                        "damaged",
	{`"balcony"`, `"area"`}:                        "damaged",
	{"]\n}", ""}:                                   "damaged",
	{`ridgewalk model`, `other`}:                   "not a model",
}

func TestDamagedModels(t *testing.T) {
	good, _ := os.ReadFile("testdata/model-v1.json")
	for change, says := range damage {
		if _, err := model.Load([]byte(strings.Replace(string(good), change[0], change[1], 1))); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: %v", change, err)
		}
	}
}

func FuzzLoadModel(f *testing.F) {
	good, _ := os.ReadFile("testdata/model-v1.json")
	f.Add(string(good))
	for change := range damage {
		f.Add(strings.Replace(string(good), change[0], change[1], 1))
	}
	f.Fuzz(func(t *testing.T, content string) {
		m, err := model.Load([]byte(content))
		if err != nil {
			return
		}
		var file reading.File
		m.Apply(io.Discard, &file, []byte("area,balcony,district\n1,no,north\n"), sheet.Options{})
		features := len(m.Features())
		if features != len(m.Weights) {
			t.Errorf("%d features do not suit %d weights", features, len(m.Weights))
		}
	})
}

func TestNoOutputReplacesTheInput(t *testing.T) {
	t.Chdir(t.TempDir())
	const table = "x,y\n1,2\n2,5\n3,5\n"
	os.WriteFile("in.csv", []byte(table), 0o666)
	os.Link("in.csv", "linked.csv")
	for _, outputs := range []string{"-o in.csv", "-report ./in.csv", "-o linked.csv", "-o out -report ./out", "-o missing/out"} {
		result := golden.Run(run, "", strings.Fields("fit in.csv -target y "+outputs)...)
		now, _ := os.ReadFile("in.csv")
		if result.Status == 0 || string(now) != table {
			t.Errorf("%s: %+v", outputs, result)
		}
	}
	left, _ := os.ReadDir(".")
	if len(left) != 2 {
		t.Errorf("files left behind: %v", left)
	}
}

func TestUsageAndNotices(t *testing.T) {
	const table = "x,y\n1,2\n2,4\n3,6\n5,10\n"
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"fit -h", 0, "Example"},
		{"fit - -target y", 0, "by 4 shuffled folds (seed 0)"},
		{"fit - -target y -alphas 1,10", 0, "edge of the grid with the error still falling: try smaller"},
		{"fit -", 2, "-target"},
		{"fit -target y", 2, "missing"},
		{"fit - -target y -alpha 1 -alphas 1,2", 2, "either"},
		{"fit - -target y -alphas 1,,2", 2, "alpha must be"},
		{"fit - -target y -folds 1000000000", 2, "limit"},
		{"fit - -target y -df 1 -lambda 1", 2, "either -df or -lambda"},
		{"fit - -target y -df 1 -alphas 1", 2, "either -df or -alphas"},
		{"fit - -target y -alpha 2se", 2, "or 1se"},
		{"fit - -target y -lambda -1", 2, "0 or more"},
		{"fit - -target y -lambda 1.7e308", 1, "too large"},
		{"fit - -target y -df 0", 2, "above 0"},
		{"fit - -target y -k 1 -no-scale", 2, "standardized features"},
		{"fit - -target y -df 1.5", 1, "the most is 1, the rank"},
		{"fit - -target y -degree 0", 2, "from 1"},
		{"fit - -target y -degree 31", 2, "limit"},
		{"fit - -target y -test -", 2, "only one"},
		{"fit - -target y -test a -test-size 0.5", 2, "either"},
		{"fit - -target y -test-skip 2", 2, "give -test"},
		{"fit - -target y", 0, "pool the held-out rows of all 4 folds"},
		{"fit - -target y -no-scale", 0, "not standardized"},
		{"fit - -target y -folds 5", 1, "4 rows and 1 feature allow only 4 folds; change the table, or give -folds 4"},
		{"fit - -target y -drop x", 1, "no column is left"},
		{"fit - -target y -drop y", 1, "cannot drop the target"},
		{"fit - -target y -test-size 0.7", 1, "at least 2"},
	} {
		result := golden.Run(run, table, strings.Fields(c.args)...)
		golden.Says(t, result.Out+result.Err, c.says)
		if result.Status != c.status {
			t.Errorf("%s: status %d, want %d", c.args, result.Status, c.status)
		}
	}
}

func TestAColumnThatIsWhollyUndefinedIsLeftOut(t *testing.T) {
	const twins = "a,b,y\n1,1,2\n2,2,5\n4,4,7\n5,5,7\n"
	for _, c := range []struct{ table, flags, has, lacks string }{
		{twins, "-alpha 1", "VIF", "undefined"},
		{twins, "-alpha 0", "RMS error", "VIF"},
		{"a,y\n1,2\n2,2\n4,2\n", "-alpha 1", "RMS error", "R²"},
		{"a,b,y\n1,3,2\n2,3,5\n4,3,7\n5,3,7\n", "-alpha 1", "undefined", "NaN"}, // only the constant's figures are
	} {
		out := golden.Run(run, c.table, strings.Fields("fit - -target y "+c.flags)...).Out
		if !strings.Contains(out, c.has) || strings.Contains(out, c.lacks) {
			t.Errorf("%q with %s gives\n%s", c.table, c.flags, out)
		}
	}
}
