package report

import (
	"html"
	"math"
	"regexp"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/fitting/fittest"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/matrix"
)

func reportOf(t *testing.T, table, test, flags string) Report {
	t.Helper()
	return Report{fittest.Fit(t, table, test, flags)}
}

var tag = regexp.MustCompile(`<[^>]*>`)

// words returns the text of a report's page.
func words(t *testing.T, r Report) string {
	t.Helper()
	_, body, err := r.Page()
	if err != nil {
		t.Fatal(err)
	}
	return html.UnescapeString(tag.ReplaceAllString(body, ""))
}

// tested is the model 0.5 + x with two test rows, which it misses by 1 and 3. The squares, 1 and 9,
// have the mean 5 with a standard error of 4.
func tested(t *testing.T) Report {
	t.Helper()
	return reportOf(t, fittest.Line, "x,y\n0,1.5\n6,9.5\n", "-no-scale -alpha 2")
}

func TestTheVerdictsFigures(t *testing.T) {
	golden.Says(t, words(t, tested(t)),
		"It explains 69% of the target’s variance, with an R² of 0.6875", // 1 − 5/16
		"On the 2 test rows, it typically misses by 2.24",
		"mean would miss by 4.",
		"ridge misses by 2.24 and least squares by 1.81", // which misses by 2 and 1.6
		"x: one standard deviation more raises the prediction by 1.12")
}

func TestTheWordsForEachR2(t *testing.T) {
	for r2, says := range map[float64]string{
		-0.011: "worse than the mean",
		-0.009: "no better than the mean",
		0.009:  "None has been shown to",
		0.011:  "It explains 1% of",
		0.989:  "It explains 99% of",
		0.991:  "over 99%",
	} {
		r := tested(t)
		r.Ridge.Test.R2 = r2
		golden.Says(t, words(t, r), says)
	}
}

func TestAGapMayBeChanceUpToOneStandardError(t *testing.T) {
	for olsMSE, says := range map[float64]string{
		0.9:  "No, it is worse.",
		1.1:  "It seems not.",
		5.09: "They do about equally well.", // the RMS errors are 0.9% apart
		5.11: "Perhaps.",                    // and here 1.1%
		8.9:  "Perhaps.",
		9.1:  "Yes.",
	} {
		r := tested(t)
		r.OLS.Test.RMSE = math.Sqrt(olsMSE)
		golden.Says(t, words(t, r), "least squares? "+says)
	}
}

func TestWithoutTestRowsTheFoldsGiveTheStandardError(t *testing.T) {
	// Each fold is one row. These are the squares of ridge's errors on them.
	squares := []float64{49.0 / 36, 0.49, 4.41, 12.25}
	mean := matrix.Sum(squares) / 4
	variance := (matrix.Dot(squares, squares) - 4*mean*mean) / 3
	r := reportOf(t, fittest.Line, "", "-no-scale -alphas 2")
	fittest.Near(t, "the standard error", r.stdErr(), math.Sqrt(variance/4))
}

func TestTheOneStandardErrorAlphaIsNeverCalledWorse(t *testing.T) {
	diabetes := data.Diabetes()
	r := reportOf(t, diabetes.CSV, "", "-alpha 1se -target "+diabetes.Target)
	golden.Says(t, words(t, r), "least squares? It seems not.", "so it may be chance")
}

func TestAScoreIsHopefulOnlyIfItsRowsChoseAlpha(t *testing.T) {
	for _, c := range []struct {
		test, flags string
		want        bool
	}{
		{"", "-alphas 1,2", true},
		{"", "-alphas 1", false},
		{"", "-alpha 1", false},
		{"x,y\n5,5\n", "-alphas 1,2", false},
	} {
		if reportOf(t, fittest.Line, c.test, c.flags).Verdict().IsHopeful != c.want {
			t.Errorf("%+v: it is the opposite", c)
		}
	}
}

func TestThirtyRowsAreNotFew(t *testing.T) {
	for rows, want := range map[int]bool{29: true, 30: false} {
		r := reportOf(t, fittest.Line, "x,y\n"+strings.Repeat("5,5\n", rows), "-alpha 1")
		if r.Verdict().HasFewRows != want {
			t.Errorf("%d rows: HasFewRows is %v", rows, !want)
		}
	}
}

func TestInfluences(t *testing.T) {
	for _, c := range []struct{ table, flags, says string }{
		{"c,y\nno,1\nno,3\nyes,7\nyes,9\n", "-alpha 0", "by 3, and “yes” is 6 above “no”"},
		{"c,y\nno,1\nno,3\nyes,7\nyes,9\n", "-alpha 4", "by 1.5, and “yes” is 3 above “no”"}, // α = n halves the weight
		{"c,y\nno,7\nno,9\nyes,1\nyes,3\n", "-alpha 0", "by 3, and “no” is 6 above “yes”"},
		{"c,y\na,3\na,5\nb,9\nb,11\nc,-1\nc,1\n", "-alpha 0", "by 4.11, and “b” is 10 above “c”"}, // √(152/9)
		{"x,c,y\n-1,a,3\n1,a,5\n-1,b,9\n1,b,11\n-1,c,-1\n1,c,1\n", "-alpha 0", "c: it typically moves the prediction by 4.11,"},
		{"x,y\n-2,7\n-2,5\n2,1\n2,-1\n", "-alpha 0", "lowers the prediction by 3."},
		{"x,y\n-2,4\n-1,1\n1,1\n2,4\n", "-alpha 0 -degree 2", "with its powers, it typically moves the prediction by 1.5."},
	} {
		golden.Says(t, words(t, reportOf(t, c.table, "", c.flags)), c.says)
	}
}

func TestLeadersAreInOrderAndOverATwentiethOfTheFirst(t *testing.T) {
	// The columns are uncorrelated, with the deviation 1, and y = 4.9a + 5.1b − 100c.
	const table = "a,b,c,y\n1,1,1,-90\n1,-1,-1,99.8\n-1,1,-1,100.2\n-1,-1,1,-110\n"
	leaders := reportOf(t, table, "", "-alpha 0").leaders()
	if len(leaders) != 2 || leaders[0].Name != "c" || leaders[1].Name != "b" {
		t.Fatalf("got %+v", leaders)
	}
	fittest.Near(t, "the influence of c", leaders[0].Size, 100)
	fittest.Near(t, "the influence of b", leaders[1].Size, 5.1)
}
