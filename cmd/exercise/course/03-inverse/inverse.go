// Exercise 3. The inverse, by Gaussian elimination.
//
// Write A beside the identity, and turn the left half into the identity:
//
//	[A | I]  →  [I | A⁻¹]
//
// For each column k in turn:
//
//  1. Among rows k and below, find the one whose entry in column k is largest in
//     absolute value, and swap it into row k. That entry is the pivot.
//  2. If the pivot is 0, there is no inverse.
//  3. Divide row k by the pivot.
//  4. From every other row, subtract the multiple of row k that leaves 0 in column k.
//
// Worked case:
//
//	[3  5 | 1 0]   swap   [5 15 | 0 1]   divide, subtract   [1  3 | 0  0.2]
//	[5 15 | 0 1]    →     [3  5 | 1 0]          →           [0 -4 | 1 -0.6]
//
//	divide, subtract   [1 0 |  0.75 -0.25]
//	       →           [0 1 | -0.25  0.15]
//
// In Go, b := a does not copy a matrix: both names share the same rows. To copy one,
// make each row anew.
package inverse

import "math"

var _ = math.Abs // Go rejects an import that nothing uses; this line uses it for now

// Inverse returns a⁻¹ and true, or nil and false if the square matrix a has no inverse.
func Inverse(a [][]float64) (inverse [][]float64, ok bool) {
	panic("TODO") // replace this line with your code
}
