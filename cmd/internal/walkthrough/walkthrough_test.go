package walkthrough

import (
	"encoding/json"
	"math"
	"testing"

	"example.com/ridgewalk/data"
	"example.com/ridgewalk/ridge"
)

func must[T *Walk | Fitted | Outcome | ridge.Curve | ridge.Path | [][]int | float64](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantNear(t *testing.T, what string, got, want []float64) {
	t.Helper()
	for i := range max(len(got), len(want)) {
		if len(got) != len(want) || !(math.Abs(got[i]-want[i]) <= 1e-10) {
			t.Fatalf("%s:\n got %v\nwant %v", what, got, want)
		}
	}
}

func TestModelsMatchScikitLearn(t *testing.T) {
	w := must(Prepare(Article()))
	for _, alpha := range []float64{0, ArticleAlpha, 0.24350133330821033} {
		got := must(w.Fit(alpha))
		want, _ := w.Recorded(alpha)
		wantNear(t, "weights", got.Weights, want.Weights)
		wantNear(t, "intercept and scores", []float64{got.Intercept, got.TrainR2, got.TestR2, got.TestAdjustedR2},
			[]float64{want.Intercept, want.TrainR2, want.TestR2, want.TestAdjustedR2})
	}
}

func TestChoosingAlphaMatchesScikitLearn(t *testing.T) {
	var want struct {
		NoLeak float64 `json:"scaled_on_training_rows_only_test_r2_at_24_35"`
		CV     struct {
			Alphas      []float64
			MeanR2      []float64 `json:"ten_consecutive_folds_mean_r2"`
			Best        float64   `json:"ten_consecutive_folds_best_alpha_by_mean_r2"`
			Shuffled    []float64 `json:"ten_folds_shuffled_seed_0_scaled_in_each_fold_pooled_mse"`
			LeaveOneOut []float64 `json:"leave_one_out_mse"`
			Freedom     []float64 `json:"effective_degrees_of_freedom"`
		} `json:"cross_validation_on_training_rows"`
	}
	if err := json.Unmarshal(recordedJSON, &want); err != nil {
		t.Fatal(err)
	}
	w := must(Prepare(Article()))
	x, y, alphas := w.Train.X, w.Train.Y, want.CV.Alphas
	folds := must(data.ShuffledKFold(len(y), 10, 0))
	wantNear(t, "mean R²", must(w.CrossValidate(alphas)).MeanR2(), want.CV.MeanR2)
	wantNear(t, "shuffled", must(ridge.CrossValidate(x, y, alphas, folds, ridge.Standardize)).MSE, want.CV.Shuffled)
	wantNear(t, "leave-one-out", must(ridge.LeaveOneOut(x, y, alphas)).MSE, want.CV.LeaveOneOut)
	wantNear(t, "freedom", must(ridge.FitPath(x, y, alphas)).Freedom, want.CV.Freedom)
	wantNear(t, "best alpha, no leak", []float64{must(w.BestAlpha()), must(w.FitWithoutLeak(ArticleAlpha)).TestR2}, []float64{want.CV.Best, want.NoLeak})
}

// The expected values in the next two tests were recorded from scikit-learn 1.9.0.

func TestOtherSplitsMatchScikitLearn(t *testing.T) {
	for _, c := range []struct {
		Settings
		want []float64 // intercept, first weight and test R² at alpha 3
	}{
		{Settings{Set: data.Boston(), Seed: 7, TestSize: 0.25}, []float64{22.569583384603888, -1.0798481075873472, 0.6158294952928193}},
		{Settings{Set: data.Diabetes(), Seed: 4, TestSize: 0.2}, []float64{150.9708848206048, 1.8039479104599114, 0.46594857088633035}},
	} {
		got := must(must(Prepare(c.Settings)).Fit(3))
		wantNear(t, c.Set.Name, []float64{got.Intercept, got.Weights[0], got.TestR2}, c.want)
		if _, ok := c.Recorded(0); ok {
			t.Errorf("%s: a record for settings that were not recorded", c.Set.Name)
		}
	}
}

func TestContestMatchesScikitLearn(t *testing.T) {
	w := must(Prepare(Article()))
	for rows, want := range map[int][]float64{
		354: {102, 0.7131211495968331, 0.712617143423735},
		30:  {179, 0.3943835927815885, 0.5552131107821048},
	} {
		got := must(w.Contest(rows))
		wantNear(t, "wins and medians", []float64{float64(got.Wins), got.LeastSquaresMedian, got.RidgeMedian}, want)
	}
}
