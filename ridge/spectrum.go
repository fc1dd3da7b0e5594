package ridge

import (
	"slices"

	"example.com/ridgewalk/matrix"
)

// A spectrum solves a sample for every alpha at once. With the reduced data (R, Qᵀy)
// and the eigendecomposition RRᵀ = UᵀΛU, adding αI only adds α to each eigenvalue:
//
//	v(α) = RᵀUᵀ (Λ + αI)⁻¹ UQᵀy
//
// Along eigenvector k, ridge keeps the share λₖ/(λₖ + α) of the least-squares fit.
type spectrum struct {
	reduced
	u       matrix.Eigen
	values  []float64 // λ, all positive
	targets []float64 // UQᵀy
}

func (s *sample) spectrum() spectrum {
	if s.wide() {
		// If its rows are well separated, wide data is as small as it can be: Q = I.
		z, y := s.independentRows()
		products := matrix.View{Of: z}.RowProducts()
		if factor := products.Cholesky(0); len(factor.Pivots) == len(y) && factor.Condition() < trusted {
			return decompose(reduced{Echelon: matrix.Echelon{R: z}, qty: y}, products)
		}
	}
	r := s.reduce()
	return decompose(r, matrix.View{Of: r.R}.RowProducts())
}

func decompose(r reduced, products *matrix.Matrix) spectrum {
	u := products.Eigen()
	return spectrum{r, u, u.Values, u.Mul(asColumn(r.qty)).Col(0)}
}

func asColumn(v []float64) *matrix.Matrix { return matrix.Wrap(len(v), 1, v) }

// solve returns (RRᵀ + αI)⁻¹h.
func (s spectrum) solve(alpha float64, h []float64) []float64 {
	h = s.u.Mul(asColumn(h)).Col(0)
	for k, value := range s.values {
		h[k] /= value + alpha
	}
	return s.u.TransposeMul(asColumn(h)).Col(0)
}

// table returns a matrix with a row for each eigenvalue and a column for each alpha.
func (s spectrum) table(alphas []float64, entry func(k int, alpha float64) float64) *matrix.Matrix {
	table := matrix.Zeros(len(s.values), len(alphas))
	for k := range s.values {
		row := table.SharedRow(k)
		for a, alpha := range alphas {
			row[a] = entry(k, alpha)
		}
	}
	return table
}

// weights returns v(α), a column for each alpha.
func (s spectrum) weights(alphas []float64) *matrix.Matrix {
	shrunk := s.table(alphas, func(k int, alpha float64) float64 { return s.targets[k] / (s.values[k] + alpha) })
	return s.R.TransposeMul(s.u.TransposeMul(shrunk))
}

// freedom returns the effective degrees of freedom, the sum of the shares kept.
func (s spectrum) freedom(alpha float64) float64 {
	sum := 0.0
	for _, value := range s.values {
		sum += value / (value + alpha)
	}
	return sum
}

// blockRows is the number of rows whose predictions are held at a time.
const blockRows = 256

// sumBlocks adds up the n figures that score returns for each block of the rows.
func sumBlocks(rows []int, n int, score func(block []int) []float64) []float64 {
	parts := make([][]float64, min(8, 1+len(rows)/(4*blockRows)))
	matrix.Parallel(len(parts), func(k int) {
		parts[k] = make([]float64, n)
		for block := range slices.Chunk(rows[k*len(rows)/len(parts):(k+1)*len(rows)/len(parts)], blockRows) {
			parts[k] = matrix.AddVec(parts[k], score(block))
		}
	})
	for _, part := range parts[1:] {
		parts[0] = matrix.AddVec(parts[0], part)
	}
	return parts[0]
}

// squaredErrors returns ‖yScale·y − Zv‖² over some rows, for each column v of weights.
func (s *sample) squaredErrors(rows []int, weights *matrix.Matrix, yScale float64) []float64 {
	return sumBlocks(rows, weights.Cols(), func(block []int) []float64 {
		sums := make([]float64, weights.Cols())
		predicted := s.view(block).Mul(weights)
		for k, i := range block {
			y := yScale * s.yShift.Apply(s.y[i])
			for a, prediction := range predicted.SharedRow(k) {
				sums[a] += (y - prediction) * (y - prediction)
			}
		}
		return sums
	})
}
