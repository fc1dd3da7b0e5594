package ridge_test

import (
	"fmt"

	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/ridge"
)

var (
	x = matrix.FromRows([][]float64{
		{1, 1},
		{2, 5},
		{2, 4},
		{3, 6},
	})
	y = []float64{3, 9, 6, 10}
)

func ExampleDerive() {
	d, _ := ridge.Derive(x, y, 1)
	fmt.Println(d.Penalized)
	fmt.Printf("w = %.2f, b = %.2f\n", d.Weights, d.Intercept)
	// Output:
	// [ 3   5 ]
	// [ 5  15 ]
	// w = [0.25 1.25], b = 1.50
}

func ExampleFit() {
	for _, alpha := range []float64{0, 1, 100} {
		model, _ := ridge.Fit(x, y, alpha)
		r2, _ := model.Score(x, y)
		fmt.Printf("alpha %3v: w = %5.2f, R² = %.3f\n", alpha, model.Weights, r2)
	}
	// Output:
	// alpha   0: w = [-0.67  1.67], R² = 0.956
	// alpha   1: w = [ 0.25  1.25], R² = 0.946
	// alpha 100: w = [ 0.06  0.17], R² = 0.241
}

func ExampleLeaveOneOut() {
	curve, _ := ridge.LeaveOneOut(x, y, []float64{0.01, 0.1, 1, 10, 100})
	fmt.Println("best alpha:", curve.Alphas[curve.Best()])
	// Output:
	// best alpha: 1
}
