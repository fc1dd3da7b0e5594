package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/fitting/fittest"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

func TestTablesSetRidgeBeforeLeastSquares(t *testing.T) {
	r := tested(t)
	for _, c := range []struct {
		table Comparison
		row   int
		want  string
	}{
		{r.WeightTable(), 0, "x 1 1.4 1.118 1.5652"}, // x has the deviation √1.25
		{r.WeightTable(), 1, "(intercept) 0.5 -0.5"},
		// Ridge's noise has the variance 5/(2 + (2/7)²), which its weight takes times 5/7².
		{r.ScatterTable(), 0, "x 0.4951 0.6481 0.5102 1"},
		{r.ScoreTable(), 0, "training 0.6429 0.7000 1.118 1.0247"},           // the SSRs are 5 and 4.2, of 14
		{r.ScoreTable(), 1, "cross-validated -0.3222 -0.1435 2.1512 2.0006"}, // the MSEs are 4.6278 and 4.0023, of 3.5
		{r.ScoreTable(), 2, "test 0.6875 0.7950 2.2361 1.8111"},              // the MSEs are 5 and 3.28, of 16
	} {
		row := c.table.Rows[c.row]
		got := strings.TrimSpace(row.Name + " " + strings.Join(row.Cells[:], " "))
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestTheRankingGoesByStandardizedSize(t *testing.T) {
	const table = "a,b,c,y\n0.1,1,10,0\n0.1,-1,-10,2\n-0.1,1,-10,4\n-0.1,-1,10,-6\n" // y = 10a + 2b − 0.3c
	r := reportOf(t, table, "", "-alpha 0")
	var names []string
	for _, row := range r.Ranked(r.WeightTable()).Rows {
		names = append(names, row.Name)
	}
	if !slices.Equal(names, []string{"c", "b", "a", "(intercept)"}) {
		t.Errorf("got %q", names)
	}
}

func TestAlphaFacts(t *testing.T) {
	const search = "best of 4, by 4 shuffled folds (seed 0)"
	for flags, want := range map[string][]Fact{
		"": {
			{"alpha", "0", search},
			{"one-standard-error alpha", "5", "the largest that does about as well"},
			{"degrees of freedom", "1", "of at most 1, the rank of X"},
		},
		"-alpha 1se": {
			{"alpha", "5", "the largest within one standard error of the best"},
			{"best alpha", "0", search},
			{"degrees of freedom", "0.5", "of at most 1, the rank of X"},
		},
	} {
		got := reportOf(t, fittest.Line, "", "-no-scale -alphas 0,2,5,1000 "+flags).AlphaFacts()
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q", flags, got)
		}
	}
}

func TestEachRecipeHasItsToolsPenalty(t *testing.T) {
	const table = "a,b,y\n1,0,1\n2,1,1\n3,1,5\n4,3,5\n" // y has the deviation 2
	r := reportOf(t, table, "", "-alpha 12")
	golden.Says(t, fmt.Sprint(r.Recipes()),
		"glmnet(X, y, alpha = 0, lambda = 6,", "lm.ridge(y ~ X, lambda = 12)", "Ridge(alpha=12).fit(X / s, y)", "(alpha=3, L1_wt=0)")
	golden.Says(t, r.Passage("k"), "this alpha is k = 3.", "MATLAB's ridge, k = 9.")
}

func TestRidgeHasRecipesWhereLeastSquaresIsNotUnique(t *testing.T) {
	const twins = "a,b,y\n1,1,1\n2,2,3\n4,4,2\n"
	for flags, want := range map[string]int{"-alpha 1": 4, "-alpha 0": 0} {
		got := reportOf(t, twins, "", flags).Recipes()
		if len(got) != want {
			t.Errorf("%s: got %v, want %d", flags, got, want)
		}
	}
}

// wideTable has three rows, and so many features.
func wideTable(features int) string {
	var header string
	for j := range features {
		header += fmt.Sprintf("x%d,", j)
	}
	row := func(cell string) string { return strings.Repeat(cell+",", features) + cell + "\n" }
	return header + "y\n" + row("1") + row("2") + row("4")
}

func TestOnlyALongTableScrolls(t *testing.T) {
	for features, want := range map[int]bool{25: false, 26: true} {
		r := reportOf(t, wideTable(features), "", "-alpha 1")
		if r.WeightTable().IsLong() != want {
			t.Errorf("%d features: IsLong is %v", features, !want)
		}
	}
}

func TestARemarkReachesThePage(t *testing.T) {
	golden.Says(t, words(t, reportOf(t, fittest.Line, fittest.Line, "-alpha 1")), "4 of 4 test rows are also training rows")
}
