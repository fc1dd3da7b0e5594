package worksheet

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/exercise/mistake"
	"example.com/ridgewalk/cmd/internal/golden"
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/ridge"
)

// Students have these sheets. If this test fails, mend the code and not the test.
func TestSeedsKeepTheirSheets(t *testing.T) {
	for seed, want := range map[string]string{
		"1":       "{1 [[3 5] [3 4] [6 5] [4 6]] [9 9 7 11] 3 [2 8]}",
		" 20417 ": "{20417 [[7 4] [6 6] [4 7] [7 3]] [4 7 8 5] 1 [2 3]}",
		"Ünï 学生":  "{Ünï 学生 [[3 4] [2 3] [6 2] [5 3]] [8 16 17 7] 1 [2 6]}",
	} {
		if got := fmt.Sprint(New(seed)); got != want {
			t.Errorf("seed %q gives %s, want %s", seed, got, want)
		}
	}
}

func TestEverySheetIsHandSizedAndItsKeyIsRight(t *testing.T) {
	for seed := range 300 {
		s := New(fmt.Sprint(seed))
		right := s.answers(mistake.Recipe{})
		for _, v := range slices.Concat(right...) {
			if r, _ := new(big.Rat).SetString(fraction(v)); r.Denom().Int64() > 60 || math.Abs(v) > 100 {
				t.Errorf("seed %d has the answer %s", seed, r)
			}
		}
		model, _ := ridge.Fit(matrix.FromRows(s.X), s.Y, s.Alpha)
		if gap := matrix.SubVec(slices.Concat(right[10:12]...), append(model.Weights, model.Intercept)); matrix.Dot(gap, gap) > 1e-20 {
			t.Errorf("seed %d: the key has %v, Fit gives %+v", seed, right[10:12], model)
		}
		var key strings.Builder
		s.Print(&key, true)
		if marks, err := s.Mark(key.String()); !marks.AllRight {
			t.Errorf("seed %d: the key is marked %v %s", seed, err, marks.Report)
		}
	}
}

// The remaining tests use sheet 1, whose answers were worked by hand.

func TestAnswersAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{
		"\ufeffMEAN X1: 4.0\r\n", "- **mean_x1** = 16/4 = 4", "Step 2) Centred x1 = (−1, −1, + 2, 0).", "XᵀX+αI = [[9,1],[1,5]]",
		"xtx =\n  6 1\n  1 2\n", "inverse = 0.11 -0.02 -0.02 0.20", "inverse = 1/44 * [5, -1; -1, 9]", "inverse = (1/44)[5 -1; -1 9]",
		"inverse = [5, -1; -1, 9] / 44", "w = -0,5; 0,5", "weights=-.5,.5", "weights = - 1 / 2, 1 / 2 # I hope", "intercept = 8,5", "Xty=-4,2",
		"weights: w1 = -0.5 and w2 = 0.5", "w = [-1/2, 1/2]^T", "b = 8 1/2", "b = 8½", "inverse = 1/44 x [5 -1; -1 9]",
	} {
		marks, err := New("1").Mark(typed)
		if err != nil || !strings.Contains(marks.Report, "1 of 13 right") {
			t.Errorf("%q: %v\n%s", typed, err, marks.Report)
		}
	}
	for typed, says := range map[string]string{
		"inverse = 0.1 0.0 0.0 0.2":      "rounded too far",
		"inverse = 0.12 -0.02 -0.02 0.2": "step 6",
		"intercept = 9/0":                "divides by 0",
		"weights = 1":                    "needs 2 numbers",
		"intercept = eight\x1b":          `"eight\x1b" is not`,
		"b = 1\nintercept = 17/2":        "more than once",
	} {
		marks, _ := New("1").Mark(typed)
		golden.Says(t, marks.Report, says, "0 of 13")
	}
}

func TestMistakesOnPaper(t *testing.T) {
	for typed, want := range map[string]string{
		"XtX = 70 81 81 102":                        "no intercept",
		"intercept = 0":                             "no intercept",
		"prediction = 3":                            "prediction without b",
		"intercept = 9.5":                           "intercept's sign",
		"inverse = 1/46 [5 -1; -1 9]":               "determinant's sign",
		"intercept = 9\nprediction = 12":            "intercept left at the mean",
		"XtX + alpha I = 9 4 4 5":                   "alpha in every entry",
		"weights = -28/29, 34/29":                   "alpha in every entry",
		"XtX + alpha I = 18 1 1 14":                 "alpha off by n",
		"XtX + alpha I = 6 1 1 2":                   "no penalty",
		"inverse = 5 -1 -1 9\nweights = -22 22":     "no determinant",
		"inverse = 1/44 [9 -1; -1 5]":               "inverse misarranged",
		"weights = -0.061 1.699":                    "penalized intercept",
		"XtX = 6 1 1 3\nXtX + alpha I = 9 4 4 5":    "",
		"mean x1 = 4\nweights = 0.4 0.7\nb = 12345": "",
	} {
		if marks, _ := New("1").Mark(typed); marks.Diagnosis != want || !strings.Contains(marks.Report, "went wrong") {
			t.Errorf("%q is diagnosed as %q, want %q\n%s", typed, marks.Diagnosis, want, marks.Report)
		}
	}
}

func TestAnotherSeedsSheetIsRefused(t *testing.T) {
	var key strings.Builder
	New("12").Print(&key, true)
	if _, err := New("21").Mark(key.String()); err == nil || !strings.Contains(err.Error(), `"12"`) {
		t.Errorf("got %v", err)
	}
}

func FuzzMark(f *testing.F) {
	f.Add("inverse = 1/44 * [5, -1;\n-1, 9] / 0")
	f.Add("\xff\xfew\x00=\x00")
	f.Fuzz(func(t *testing.T, typed string) {
		if marks, err := New("1").Mark(typed); (err == nil) == (marks.Report == "") {
			t.Errorf("want a report or an error, got %q and %v", marks.Report, err)
		}
	})
}
