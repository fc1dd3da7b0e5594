package matrix

import (
	"fmt"
	"strings"
)

// Shape returns the size as it is written, such as "3×2".
func (m *Matrix) Shape() string { return fmt.Sprintf("%d×%d", m.rows, m.cols) }

// need panics unless the operands fit the operation.
func need(fits bool, operation string, operands ...*Matrix) {
	if fits {
		return
	}
	var shapes []string
	for _, m := range operands {
		shapes = append(shapes, m.Shape())
	}
	panic(fmt.Sprintf("matrix: %s: wrong shape: %s", operation, strings.Join(shapes, " and ")))
}

// column lets a vector stand as an operand of need.
func column(v []float64) *Matrix { return &Matrix{len(v), 1, v} }

type indexError struct {
	operation string
	i, j      int
	m         *Matrix
}

func (e indexError) Error() string {
	return fmt.Sprintf("matrix: %s: (%d, %d) is outside a %s matrix", e.operation, e.i, e.j, e.m.Shape())
}
