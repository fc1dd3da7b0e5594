package experiments

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/ridgewalk/cmd/internal/render/plot"
	"example.com/ridgewalk/cmd/internal/teach/article"
	"example.com/ridgewalk/cmd/internal/teach/synthetic"
	"example.com/ridgewalk/ridge"
)

// A choice is what ten folds make of one sample.
type choice struct {
	folds ridge.Curve // their error at each alpha
	alpha float64     // where that is least

	// How much worse than the best alpha it predicts new rows, in percent, and how much worse least squares does.
	cost, leastSquaresCost float64
}

func choose(world independent, sample rows, alphas []float64) choice {
	folds := must(article.Rows(sample).CrossValidate(alphas))
	errors := along(sample.path(alphas), world.expectedError)
	percentAboveBest := func(e float64) float64 { return 100 * (e/slices.Min(errors) - 1) }
	return choice{
		folds:            folds,
		alpha:            alphas[folds.Best()],
		cost:             percentAboveBest(errors[folds.Best()]),
		leastSquaresCost: percentAboveBest(world.expectedError(sample.fit(0))),
	}
}

// wobble lets ten folds choose alpha for many samples of one world, and finds what each choice costs.
func wobble() *Lab {
	const (
		n       = 60
		p       = 15
		samples = 100
		drawn   = 10 // samples whose curves are shown
	)
	random := synthetic.Seeded(2)
	world := independent{truth: random.Noisy(make([]float64, p), 0.35), noise: 1.5}
	alphas := ridge.LogSpace(0.1, 1000, 41)

	var choices []choice
	var chosen, costs, leastSquaresCosts []float64
	for range samples {
		c := choose(world, world.sample(random, n), alphas)
		choices = append(choices, c)
		chosen = append(chosen, c.alpha)
		costs = append(costs, c.cost)
		leastSquaresCosts = append(leastSquaresCosts, c.leastSquaresCost)
	}
	leastSquaresCost := article.Median(leastSquaresCosts)

	isCheap := func(cost float64) bool { return cost <= leastSquaresCost }
	costly := slices.DeleteFunc(slices.Clone(costs), isCheap)

	const tail = samples / 20 // without so many at each end, nine choices in ten are left
	sorted := slices.Sorted(slices.Values(chosen))
	return &Lab{
		Figures: []*plot.Figure{drawChoices(choices[:drawn]), drawCosts(chosen, costs, leastSquaresCost)},
		Facts: map[string]string{
			"n":            strconv.Itoa(n),
			"p":            strconv.Itoa(p),
			"samples":      strconv.Itoa(samples),
			"low":          plot.Numeral(sorted[tail], 2),
			"high":         plot.Numeral(sorted[samples-1-tail], 2),
			"excess":       fixed(article.Median(costs), 1),
			"leastSquares": fixed(leastSquaresCost, 0),
			"costly":       strconv.Itoa(len(costly)),
			"worst":        fixed(slices.Max(costs), 0),
		},
	}
}

var wobbleAxis = plot.Axis{Title: "alpha (log scale)", Min: 0.1, Max: 1000, Log: true}

// drawChoices draws the folds' error for each sample, with a dot where it is least.
func drawChoices(choices []choice) *plot.Figure {
	f := plot.New(plot.Frame{
		Title: fmt.Sprintf("Ten folds, in each of %d samples", len(choices)),
		Alt:   "Each sample has a curve of its own, with a flat bottom. Their lowest points lie at very different alphas.",
		X:     wobbleAxis,
		Y:     plot.Axis{Title: "error in the folds", Min: 1, Max: 6},
		Keys:  []plot.Key{plot.LineKey("a sample", plot.Faint), plot.DotKey("its choice", plot.Ridge+plot.Large)},
	})
	for _, c := range choices {
		f.Line(c.folds.Alphas, c.folds.MSE, plot.Muted+plot.Thin)
		f.Dots([]float64{c.alpha}, []float64{c.folds.MSE[c.folds.Best()]}, plot.Ridge+plot.Large+spoiler)
	}
	return f
}

// drawCosts draws each chosen alpha with its cost, below the median cost of least squares.
func drawCosts(chosen, costs []float64, leastSquaresCost float64) *plot.Figure {
	f := plot.New(plot.Frame{
		Title: fmt.Sprintf("What the choice costs, in %d samples", len(chosen)),
		Alt:   "The chosen alphas spread widely. Most predict within a few percent of the best, and a few far worse.",
		X:     wobbleAxis,
		Y:     plot.Linear("% above the best alpha’s error", costs, []float64{0, leastSquaresCost}),
		Keys:  []plot.Key{plot.DotKey("a choice", plot.Ridge), plot.LineKey("least squares, median", plot.LeastSquares)},
	})
	f.Horizontal(leastSquaresCost, plot.LeastSquares)
	f.Dots(chosen, costs, plot.Ridge+spoiler)
	return f
}
