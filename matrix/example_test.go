package matrix_test

import (
	"errors"
	"fmt"

	"example.com/ridgewalk/matrix"
)

func ExampleMatrix_Inverse() {
	m := matrix.FromRows([][]float64{
		{3, 5},
		{5, 15},
	})
	inverse, _ := m.Inverse()
	fmt.Println(inverse)

	_, err := matrix.FromRows([][]float64{
		{1, 2},
		{2, 4},
	}).Inverse()
	fmt.Println(errors.Is(err, matrix.ErrSingular))
	// Output:
	// [  0.75  -0.25 ]
	// [ -0.25   0.15 ]
	// true
}

func ExampleMatrix_Eliminate() {
	m := matrix.FromRows([][]float64{
		{3, 5},
		{5, 15},
	})
	m.Eliminate(func(op matrix.RowOp) { fmt.Println(op) })
	// Output:
	// R1 ↔ R2
	// R1 ← R1 / 5
	// R2 ← R2 − 3·R1
	// R2 ← R2 / (−4)
	// R1 ← R1 − 3·R2
}
