package matrix

import (
	"sync"

	"example.com/ridgewalk/matrix/internal/kernel"
)

// A rightHalf is the right half of [m | I] during elimination.
//
// Until the backward phase, row k is a combination of only k + 1 rows of I, and so mostly
// zeros. Keeping the columns in the order in which their rows became pivots puts those
// zeros above the diagonal, where they cost no work.
type rightHalf struct {
	*Matrix
	order []int // the true place of each stored column
}

// spareHalves saves allocating one, which for a small matrix costs as much as many row operations.
var spareHalves sync.Pool

func newRightHalf(n int) *rightHalf {
	h, _ := spareHalves.Get().(*rightHalf)
	if h == nil || h.rows != n {
		h = &rightHalf{Zeros(n, n), make([]int, n)}
	}
	clear(h.values)
	for j := range n {
		h.values[j*n+j], h.order[j] = 1, j
	}
	return h
}

// swapRows swaps two rows that are still those of I, which only trades their columns' places.
func (h *rightHalf) swapRows(i, k int) { h.order[i], h.order[k] = h.order[k], h.order[i] }

// subtractEarlierRows subtracts from row k the given multiples of rows 0 to k − 1.
func (h *rightHalf) subtractEarlierRows(k int, multiples []float64) {
	const group = 14 // rows at a time; a multiple of the seven columns that the kernel takes at once
	for from := 0; from < k; from += group {
		to := min(from+group, k)
		kernel.SubtractCombination(h.row(k)[:to], multiples[from:to], h.values[from*h.cols:], h.cols)
	}
}

// divideRow divides row k, in the forward phase.
func (h *rightHalf) divideRow(k int, divisor float64) { divide(h.row(k)[:k+1], divisor) }

// subtractLaterRows subtracts from row i the given multiples of the rows below it.
func (h *rightHalf) subtractLaterRows(i int, multiples []float64) {
	kernel.SubtractCombination(h.row(i), multiples, h.values[(i+1)*h.cols:], h.cols)
}

// moveInto writes the columns into their true places in another matrix, and returns that.
// It is the last use of h.
func (h *rightHalf) moveInto(m *Matrix) *Matrix {
	for i := range h.rows {
		stored, row := h.row(i), m.row(i)
		for j, place := range h.order {
			row[place] = stored[j]
		}
	}
	spareHalves.Put(h)
	return m
}
