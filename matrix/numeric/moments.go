package numeric

import (
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/matrix/internal/kernel"
)

// Moments are the sums that regression needs from some rows of [X y]. The last entry
// of each field belongs to y.
type Moments struct {
	N        int            // the number of rows
	Mean     []Double       // of each column
	Squares  []float64      // Σ (x − mean)² for each column
	Products *matrix.Matrix // Σ (x − mean)(x′ − mean′) for each pair of columns, if asked for
}

// Sum returns the moments of the given rows of [m y], or of all if rows is nil, from one
// pass. There must be at least one.
//
// Σx² − n·mean² would cancel for a column far from zero. So the sums are taken about
// a rough mean, and the small distance to the true one is corrected for afterwards.
func Sum(m *matrix.Matrix, y []float64, rows []int, withProducts bool) Moments {
	needSize("Sum", len(y), m.Rows())
	x := View{Of: m, Rows: rows}.table()
	p, n := m.Cols(), float64(x.Rows)
	rough := roughMean(x, y)
	result := Moments{N: x.Rows, Mean: make([]Double, p+1), Squares: make([]float64, p+1)}

	var sums []float64
	if withProducts {
		raw := matrix.Wrap(p+2, p+2, kernel.ColumnProducts(x, y, rough))
		sums = raw.SharedRow(p + 1)
		result.Products = matrix.Zeros(p+1, p+1)
		for j := range p + 1 {
			copy(result.Products.SharedRow(j), raw.SharedRow(j))
			kernel.AddScaled(result.Products.SharedRow(j), -sums[j]/n, sums)
			result.Squares[j] = raw.At(j, j)
		}
	} else {
		xSums, xSquares := kernel.ColumnSums(x, rough)
		ySum, ySquares := kernel.ColumnSums(kernel.Table{Values: y, Rows: x.Rows, Cols: 1, Pick: rows}, rough[p:])
		sums = append(xSums, ySum...)
		result.Squares = append(xSquares, ySquares...)
	}
	for j := range p + 1 {
		result.Mean[j] = Double{Hi: rough[j]}.Add(sums[j] / n)
		result.Squares[j] = max(0, result.Squares[j]-sums[j]/n*sums[j])
	}
	return result
}

// roughMean returns the means of a sample of the rows of [x y], spread over the whole table.
func roughMean(x kernel.Table, y []float64) []float64 {
	sampled := make([]int, min(x.Rows, max(16, x.Rows/256)))
	for k := range sampled {
		sampled[k] = x.Index(k * (x.Rows / len(sampled)))
	}
	means, column := make([]float64, x.Cols+1), make([]float64, len(sampled))
	for j := range x.Cols {
		for k, i := range sampled {
			column[k] = x.Values[i*x.Cols+j]
		}
		means[j] = matrix.Mean(column)
	}
	for k, i := range sampled {
		column[k] = y[i]
	}
	means[x.Cols] = matrix.Mean(column)
	return means
}

// Merge returns the moments of the rows of a and b together. The spread of the whole
// is the spread within each group plus that between their means. Nothing is
// subtracted, so nothing cancels. The zero Moments stands for no rows.
func (a Moments) Merge(b Moments) Moments {
	if a.N == 0 {
		return b
	}
	if b.N == 0 {
		return a
	}
	needSize("Merge", len(b.Squares), len(a.Squares))
	both := Moments{N: a.N + b.N, Mean: make([]Double, len(a.Mean)), Squares: matrix.AddVec(a.Squares, b.Squares)}
	share := float64(b.N) / float64(both.N)
	weight := float64(a.N) * share
	gap := make([]float64, len(a.Mean))
	for j, mean := range a.Mean {
		gap[j] = (b.Mean[j].Hi - mean.Hi) + (b.Mean[j].Lo - mean.Lo)
		both.Mean[j] = mean.Add(share * gap[j])
		both.Squares[j] += weight * gap[j] * gap[j]
	}
	if a.Products != nil && b.Products != nil {
		both.Products = a.Products.Add(b.Products)
		for j := range gap {
			kernel.AddScaled(both.Products.SharedRow(j), weight*gap[j], gap)
		}
	}
	return both
}

// Without returns the moments of a's rows but those of b, which must be among them. Both must have their
// products. This does subtract: it cancels where b's rows make most of the spread.
func (a Moments) Without(b Moments) Moments {
	rest := a.Merge(Moments{-b.N, b.Mean, matrix.ScaleVec(-1, b.Squares), b.Products.Scale(-1)})
	for j, squares := range rest.Squares {
		rest.Squares[j] = max(0, squares)
	}
	return rest
}
