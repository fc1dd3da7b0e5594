package matrix

import "example.com/ridgewalk/matrix/internal/kernel"

// Moments are the sums that regression needs from some rows of [X y]. The last entry
// of each field belongs to y.
type Moments struct {
	N        int       // the number of rows
	Mean     []Double  // of each column
	Squares  []float64 // Σ (x − mean)² for each column
	Products *Matrix   // Σ (x − mean)(x′ − mean′) for each pair of columns, if asked for
}

// Moments sums the given rows of [m y], or all if rows is nil, in one pass. There must
// be at least one.
//
// Σx² − n·mean² would cancel for a column far from zero. So the sums are taken about
// a rough mean, and the small distance to the true one is corrected for afterwards.
func (m *Matrix) Moments(y []float64, rows []int, withProducts bool) Moments {
	x := View{Of: m, Rows: rows}.table()
	need(len(y) == m.rows && x.Rows > 0, "Moments", m, column(y))
	p, n := m.cols, float64(x.Rows)
	rough := roughMean(x, y)
	result := Moments{N: x.Rows, Mean: make([]Double, p+1), Squares: make([]float64, p+1)}

	var sums []float64
	if withProducts {
		raw := Wrap(p+2, p+2, kernel.ColumnProducts(x, y, rough))
		sums = raw.row(p + 1)
		result.Products = Zeros(p+1, p+1)
		for j := range p + 1 {
			copy(result.Products.row(j), raw.row(j))
			addScaled(result.Products.row(j), -sums[j]/n, sums)
			result.Squares[j] = raw.At(j, j)
		}
	} else {
		xSums, xSquares := kernel.ColumnSums(x, rough)
		ySum, ySquares := kernel.ColumnSums(kernel.Table{Values: y, Rows: x.Rows, Cols: 1, Pick: rows}, rough[p:])
		sums, result.Squares = append(xSums, ySum...), append(xSquares, ySquares...)
	}
	for j := range p + 1 {
		result.Mean[j] = Double{Hi: rough[j]}.Add(sums[j] / n)
		result.Squares[j] = max(0, result.Squares[j]-sums[j]/n*sums[j])
	}
	return result
}

// roughMean averages a sample of the rows of [x y], spread over the whole table. It
// works from the first row outward, so a constant column comes out exactly.
func roughMean(x kernel.Table, y []float64) []float64 {
	count := min(x.Rows, max(16, x.Rows/256))
	first := append(x.Row(0)[:x.Cols:x.Cols], y[x.Index(0)])
	offset := make([]float64, len(first))
	for k := range count {
		i := k * (x.Rows / count)
		for j, v := range x.Row(i) {
			offset[j] += v - first[j]
		}
		offset[x.Cols] += y[x.Index(i)] - first[x.Cols]
	}
	addScaled(first, 1/float64(count), offset)
	return first
}

// Merge returns the moments of the rows of a and b together. The spread of the whole
// is the spread within each group plus that between their means. Nothing is
// subtracted, so nothing cancels. The zero Moments stands for no rows.
func (a Moments) Merge(b Moments) Moments {
	if a.N == 0 {
		return b
	}
	need(len(a.Squares) == len(b.Squares), "Merge", column(a.Squares), column(b.Squares))
	both := Moments{N: a.N + b.N, Mean: make([]Double, len(a.Mean)), Squares: AddVec(a.Squares, b.Squares)}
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
			addScaled(both.Products.row(j), weight*gap[j], gap)
		}
	}
	return both
}
