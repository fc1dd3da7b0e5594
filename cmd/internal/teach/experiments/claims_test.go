package experiments

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"example.com/ridgewalk/cmd/internal/teach/synthetic"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/ridge"
)

// These tests hold what the lesson says of the experiments.

func TestPredictionErrorAgainstNewRows(t *testing.T) {
	truth := twins{5, -3}
	fresh := truth.sample(synthetic.Seeded(7), 100_000)
	for _, model := range []ridge.Model{
		{Weights: []float64{5, -3}},
		{Weights: []float64{1, 1}},
		{Weights: []float64{-2, 3}, Intercept: 0.7},
	} {
		// A mean of so many squares is uncertain by √(2/100000), about 0.5%.
		ratio := truth.predictionError(model) / fresh.mse(model)
		golden.Near(t, "the formula over the measured error", []float64{ratio}, []float64{1}, 0.02)
	}
}

func TestRidgeHasAGoodCaseAndABadOne(t *testing.T) {
	good := newTrial(twins{1, 1})
	weights, _ := good.showErrors()
	if weights[good.Still] > weights[0]/50 {
		t.Errorf("with the truth (1, 1) the weights' error goes from %v to %v", weights[0], weights[good.Still])
	}

	// Least squares expects (2/0.12² + 1)/16 = 8.7. Ridge keeps little of the difference, whose loss costs 32.
	bad := newTrial(twins{5, -3})
	weights, predictions := bad.showErrors()
	golden.Near(t, "the weights' errors", []float64{weights[0], weights[bad.Still]}, []float64{8.7, 30}, 2)
	if ratio := predictions[bad.Still] / predictions[0]; ratio < 1 || ratio > 1.25 {
		t.Errorf("ridge's predictions are %v times as bad as least squares'", ratio)
	}
	if least(weights) == 0 {
		t.Error("no alpha helps")
	}
}

func TestBiasAndVarianceAgainstSimulation(t *testing.T) {
	const samples = 4000
	alphas := []float64{1e-5, 0.05, 3}
	random := synthetic.Seeded(99)
	var fits [][][]float64
	for range samples {
		fits = append(fits, hill.curves(hill.sample(random), alphas))
	}
	bias2, variance := hill.decompose(alphas)
	for a, alpha := range alphas {
		var seenBias2, seenVariance float64
		for g, x := range hill.grid {
			var values []float64
			for _, fit := range fits {
				values = append(values, fit[a][g])
			}
			s := data.Summarize(values)
			seenBias2 += math.Pow(s.Mean-hill.truth(x), 2) / float64(len(hill.grid))
			seenVariance += s.Deviation * s.Deviation / float64(len(hill.grid))
		}
		// A variance from 4000 draws is uncertain by at most √(2/4000), about 2%.
		if math.Abs(seenVariance/variance[a]-1) > 0.05 || math.Abs(seenBias2-bias2[a]) > 0.05*bias2[a]+0.0005 {
			t.Errorf("alpha %v: bias² %v and variance %v, but simulation gives %v and %v",
				alpha, bias2[a], variance[a], seenBias2, seenVariance)
		}
	}
}

// The bowl's XᵀX is [10 8; 8 10], with the eigenvalues 18 and 2, and its Xᵀy is (32, 22).
func TestTheBowlByHand(t *testing.T) {
	// Least squares is 1.5·(1, 1) + 2.5·(1, −1), of which alpha 2 keeps 18/20 and 2/4.
	golden.Near(t, "ridge", bowlRidge(2), []float64{1.35 + 1.25, 1.35 - 1.25}, 1e-12)
	// With w₂ = 0 the lasso has w₁ = (32 − α/2)/10, and it stays so while |22 − 8w₁| ≤ α/2.
	for _, alpha := range []float64{5.6, 10, 32, 56} {
		w := bowlLasso(alpha)
		if math.Abs(w[0]-(32-alpha/2)/10) > 1e-9 || w[1] != 0 {
			t.Errorf("alpha %v: the lasso gives %v", alpha, w)
		}
	}
}

func TestThePosteriorIsThePriorTimesTheLikelihood(t *testing.T) {
	const step = 0.01
	grid := synthetic.Evenly(-10, 10, 2001)
	// Along the weak direction, the likelihood straight from the residuals.
	likelihood := func(x float64) float64 {
		residuals := matrix.SubVec(bowl.Y, bowl.X.MulVec([]float64{x / math.Sqrt2, -x / math.Sqrt2}))
		return math.Exp(-squaredLength(residuals) / (2 * bowlNoise * bowlNoise))
	}
	for _, alpha := range []float64{0.1, 3.2, 100} {
		product := synthetic.Tabulate(func(x float64) float64 { return priorBell(alpha).density(x) * likelihood(x) }, grid)
		want := matrix.ScaleVec(1/(step*matrix.Sum(product)), product)
		golden.Near(t, "the posterior", synthetic.Tabulate(posteriorBell(alpha).density, grid), want, 1e-4)
	}
}

func TestRidgeRemovesThePeak(t *testing.T) {
	errors, _ := growingModels([]float64{0, 5.6})
	ols, penalized := errors.Col(0), errors.Col(1)
	worst := slices.Index(ols, slices.Max(ols)) + 1
	if worst != peakRows {
		t.Errorf("least squares peaks at %d features, with %d rows", worst, peakRows)
	}
	if slices.Min(ols[:peakRows]) >= ols[0] || ols[peakFeatures-1] > ols[peakRows-1]/5 {
		t.Errorf("least squares does not descend twice: %v", ols)
	}
	if penalized[peakRows-1] > min(penalized[0], penalized[peakFeatures-1]) {
		t.Errorf("ridge has a peak: %v", penalized)
	}
}

func TestPaperShowsTheAlphaThatEachAnswerNames(t *testing.T) {
	for name, l := range map[string]*Lab{"polynomial": polynomial(), "wide": wide(), "tradeoff": tradeoff(), "folds": folds()} {
		if l.Label(l.Still) != l.Facts["best"] {
			t.Errorf("%s prints at %s, and its answer names %s", name, l.Label(l.Still), l.Facts["best"])
		}
	}
}

func TestNoFoldIsBestAtTheFoldsChoice(t *testing.T) {
	l := folds()
	for _, gauge := range l.Readout {
		isBestThere := gauge.Readings[l.Still] == slices.Min(gauge.Readings) // all have the form d.ddd
		if isBestThere != (gauge.Name == "their mean") {
			t.Errorf("%s reads %v", gauge.Name, gauge.Readings)
		}
	}
}

func TestBostonsFigureNamesTheAlphasOfItsAnswer(t *testing.T) {
	l := boston()
	figure := string(l.Figures[1].Inline())
	golden.Says(t, figure, `spoiler">`+l.Facts["best"]+"</text>", `spoiler">`+l.Facts["simplest"]+"</text>")
}

func TestTheChosenAlphaMovesMoreThanItsError(t *testing.T) {
	fact := func(facts map[string]string, name string) float64 {
		v, _ := strconv.ParseFloat(facts[name], 64)
		return v
	}
	facts := wobble().Facts
	if fact(facts, "high") < 5*fact(facts, "low") || fact(facts, "excess") > fact(facts, "leastSquares")/5 {
		t.Errorf("got %v", facts)
	}
}

func TestTheErrorOfAnIndependentWorldAgainstNewRows(t *testing.T) {
	world := independent{[]float64{1, -2, 0.5}, 1.5}
	model := ridge.Model{Weights: []float64{0, -1, 1}, Intercept: 0.7}
	ratio := world.expectedError(model) / world.sample(synthetic.Seeded(7), 100_000).mse(model)
	golden.Near(t, "the formula over the measured error", []float64{ratio}, []float64{1}, 0.02)
}
