package ridge

import (
	"slices"

	"example.com/ridgewalk/matrix"
)

// A hat describes the matrix H that turns y into the fitted values ŷ, for many alphas.
// Let P = QUᵀ be the spectrum's eigenvectors as columns of n entries, and t = Pᵀy. Ridge
// loses the share ℓₖ = α/(λₖ + α) of each, so against least squares
//
//	rᵢ     = rᵢ(0)     + Σₖ Pᵢₖ ℓₖ tₖ
//	1 − hᵢ = 1 − hᵢ(0) + Σₖ Pᵢₖ² ℓₖ
//
// In this form a tiny alpha causes no cancellation.
type hat struct {
	*sample
	spectrum

	// interpolates says that least squares passes through every row, as is usual for
	// wide data. Then r(0) and 1 − h(0) are exactly 0 and only ratios of ℓ matter, so ℓ
	// is divided by its largest entry. That stays meaningful at alpha 0.
	interpolates bool

	lost, lostTargets *matrix.Matrix // ℓₖ and ℓₖtₖ, a column for each alpha
	toP               *matrix.Matrix // P = Z·toP
	weakest           int            // the index of the smallest alpha
}

func newHat(p *problem, alphas []float64) *hat {
	h := &hat{sample: p.whole(), weakest: slices.Index(alphas, slices.Min(alphas))}
	h.spectrum = h.sample.spectrum()
	h.interpolates = len(h.values) == p.freedom(len(p.y))
	least := smallestPositive(h.values)
	lost := func(k int, alpha float64) float64 {
		if h.interpolates {
			return (least + alpha) / (h.values[k] + alpha)
		}
		return alpha / (h.values[k] + alpha)
	}
	alphas = p.scaled(alphas...)
	h.lost = h.table(alphas, lost)
	h.lostTargets = h.table(alphas, func(k int, alpha float64) float64 { return lost(k, alpha) * h.targets[k] })

	h.toP = h.u.Mul(h.R).Transpose()
	for j := range h.toP.Rows() {
		for k, value := range h.values {
			h.toP.SharedRow(j)[k] /= value
		}
	}
	return h
}

// leaveOut returns, over a block of rows, Σe² for each alpha and then Σe⁴ for each.
// Where 1 − hᵢ is so small that rounding would show in it, as for a row with a column
// to itself, it leaves the row out of the sums and marks it in refit.
func (h *hat) leaveOut(block []int, refit []bool) []float64 {
	const least = 1e-5
	p := h.view(block).Mul(h.toP)
	residuals, fitted := matrix.View{Of: p}.Mul(h.lostTargets), p.MulVec(h.targets)
	free := make([]float64, len(block)) // 1 − h(0)
	for k := range block {
		row := p.SharedRow(k)
		free[k] = float64(h.problem.freedom(len(h.y)))/float64(len(h.y)) - matrix.Dot(row, row)
		for j, v := range row {
			row[j] = v * v
		}
	}
	freed := matrix.View{Of: p}.Mul(h.lost)

	count := h.lost.Cols()
	sums := make([]float64, 2*count)
	second, fourth := sums[:count], sums[count:][:count]
	for k, i := range block {
		residual0, free0 := h.yShift.Apply(h.y[i])-fitted[k], free[k]
		if h.interpolates {
			residual0, free0 = 0, 0
		}
		residual, freed := residuals.SharedRow(k)[:count], freed.SharedRow(k)[:count]
		if refit[i] = free0+freed[h.weakest] < least; refit[i] {
			continue
		}
		for a := range second {
			e := (residual0 + residual[a]) / (free0 + freed[a])
			second[a] += e * e
			fourth[a] += (e * e) * (e * e)
		}
	}
	return sums
}
