package experiments

import (
	"example.com/ridgewalk/cmd/internal/render/plot"
	"example.com/ridgewalk/cmd/internal/teach/article"
)

// scores shows how each alpha does on Boston's test rows.
func scores() *Lab {
	s := NewStudy()
	train, test := rows(s.Train), rows(s.Test)
	l := newLab(-1, 5, article.Alpha)
	path := train.path(l.Alphas)

	leastSquares := predict(path.Models[0], test.X)
	f := plot.Predictions("test rows", "value ($1000s)", test.Y, leastSquares, nil)
	f.Dots(test.Y, leastSquares, plot.LeastSquares)
	l.add(f, func(a int) { f.Dots(test.Y, predict(path.Models[a], test.X), plot.Ridge) })

	trainR2 := along(path, train.r2)
	testR2 := along(path, test.r2)
	frame := plot.Frame{
		Title:  "R² as alpha grows",
		Alt:    "Training R² only falls as alpha grows. Test R² rises very slightly at first, and then falls with it.",
		Y:      plot.Axis{Title: "R²", Min: -0.05, Max: 0.8},
		Height: 240,
	}
	l.addCurves(frame,
		curve{label: "training rows", color: plot.Muted, stroke: plot.Dashed, values: trainR2},
		curve{label: "test rows", color: plot.Ridge, values: testR2},
	)

	l.show("training R²", 4, trainR2)
	l.show("test R²", 4, testR2)
	l.show("degrees of freedom", 2, path.Freedom)
	l.Facts["ols"] = fixed(testR2[0], 3)
	l.Facts["ridge"] = fixed(testR2[l.Still], 3)
	return l
}
