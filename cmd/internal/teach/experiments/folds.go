package experiments

import (
	"fmt"

	"example.com/ridgewalk/cmd/internal/render/plot"
	"example.com/ridgewalk/cmd/internal/teach/article"
	"example.com/ridgewalk/cmd/internal/teach/synthetic"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/ridge"
)

const (
	foldPoints = 18
	foldDegree = 7
	foldNoise  = 0.35
)

// A fold is some of the points, with the look that tells them from the others.
type fold struct {
	name          string
	heldOut       []int // its own rows
	others        []int // those of the other folds
	dot           plot.Style
	color, stroke plot.Style // of its lines
}

// dealFolds deals the points into three folds, like cards.
func dealFolds() []fold {
	hands := []fold{
		{name: "fold 1", dot: plot.Fourth + plot.Large, color: plot.Fourth},
		{name: "fold 2", dot: plot.Lasso + plot.Large, color: plot.Third, stroke: plot.Dashed}, // the lasso's diamonds
		{name: "fold 3", dot: plot.Fifth + " " + plot.Cross, color: plot.Fifth, stroke: plot.Dotted},
	}
	for i := range foldPoints {
		for k := range hands {
			if k == i%len(hands) {
				hands[k].heldOut = append(hands[k].heldOut, i)
			} else {
				hands[k].others = append(hands[k].others, i)
			}
		}
	}
	return hands
}

// folds shows cross-validation at work, on so few points that each miss can be seen.
func folds() *Lab {
	l := newLab(-3, 2, 0.18)
	points := synthetic.Evenly(-1, 1, foldPoints)
	all := sampleWave(synthetic.Seeded(3), points, foldDegree, foldNoise)
	hands := dealFolds()
	addMisses(l, points, all, hands)

	var heldOut [][]int
	for _, hand := range hands {
		heldOut = append(heldOut, hand.heldOut)
	}
	errors := must(ridge.CrossValidate(all.X, all.Y, l.Alphas, heldOut))
	var curves []curve
	var ownBest []string // the alpha that each fold would choose alone
	for k, hand := range hands {
		mse := errors.FoldMSE[k]
		curves = append(curves, curve{label: hand.name, color: hand.color, stroke: hand.stroke + plot.Thin, values: mse})
		l.show(hand.name, 3, mse)
		ownBest = append(ownBest, l.Label(least(mse)))
	}
	curves = append(curves, curve{label: "mean", color: plot.Ridge, values: errors.MSE})
	l.show("their mean", 3, errors.MSE)

	best := l.Label(errors.Best())
	frame := plot.Frame{
		Title: "The folds’ errors, and their mean",
		Alt:   "Each fold's curve is lowest at another alpha. Their mean is least at alpha " + best + ".",
		Y:     plot.Axis{Title: "mean squared error (log scale)", Min: 0.08, Max: 1.5, Log: true},
	}
	frame.Keys = []plot.Key{plot.DotKey("lowest point", plot.Ink)}
	f := l.addCurves(frame, curves...)
	for _, c := range curves {
		a := least(c.values)
		f.Dots([]float64{l.Alphas[a]}, []float64{c.values[a]}, plot.Ink+spoiler)
	}
	l.Facts["ownBest"] = fmt.Sprintf("%s, %s and %s", ownBest[0], ownBest[1], ownBest[2])
	l.Facts["best"] = best
	return l
}

// addMisses adds the figure in which each point is joined to the curve that was fitted without it.
func addMisses(l *Lab, points []float64, all rows, hands []fold) {
	var keys []plot.Key
	for _, hand := range hands {
		keys = append(keys, plot.DotKey(hand.name, hand.dot), plot.LineKey("fit without it", hand.color+hand.stroke))
	}
	f := plot.New(plot.Frame{
		Title: "Each fold, and the fit to the other two",
		Alt: "Each point is joined to the curve that was fitted without it. " +
			"At small alpha the curves swing far from those points.",
		X:    plot.Axis{Title: "x", Min: -1.04, Max: 1.04},
		Y:    plot.Axis{Title: "y", Min: -2.2, Max: 2.2},
		Keys: keys,
	})
	grid := synthetic.Evenly(-1, 1, 37)
	powers := synthetic.Powers(grid, foldDegree)
	l.add(f, func(a int) {
		for _, hand := range hands {
			train := rows(article.Rows(all).Pick(hand.others))
			model := train.fit(l.Alphas[a])
			f.Line(grid, predict(model, powers), hand.color+hand.stroke)
			predicted := predict(model, all.X)
			for _, i := range hand.heldOut {
				f.Line([]float64{points[i], points[i]}, []float64{all.Y[i], predicted[i]}, plot.Ink+plot.Thin)
			}
		}
	})
	for _, hand := range hands {
		f.Dots(data.Pick(points, hand.heldOut), data.Pick(all.Y, hand.heldOut), hand.dot)
	}
}
