// Exercise 2. Products.
//
// Entry (i, j) of A·B pairs row i of A with column j of B. If A is m×k and B is k×n,
// the product is m×n. A vector stands for a matrix of one column.
//
//	(A·B)[i][j] = Σₖ A[i][k] · B[k][j]
//	(A·v)[i]    = Σₖ A[i][k] · v[k]
//
// Worked case:
//
//	[1 2] · [5 6]  =  [1·5 + 2·7   1·6 + 2·8]  =  [19 22]
//	[3 4]   [7 8]     [3·5 + 4·7   3·6 + 4·8]     [43 50]
//
// The same A times the vector [5 7] is [19 43].
package multiply

// Multiply returns a·b. You may assume that a has as many columns as b has rows.
func Multiply(a, b [][]float64) [][]float64 {
	panic("TODO") // replace this line with your code
}

// MultiplyVector returns a·v, which has one entry for each row of a.
func MultiplyVector(a [][]float64, v []float64) []float64 {
	panic("TODO") // replace this line with your code
}
