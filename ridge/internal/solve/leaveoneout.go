package solve

import (
	"math"
	"slices"

	"example.com/ridgewalk/matrix"
)

// LeaveOneOut returns each alpha's error with every row as a fold of its own. Most rows take
// the shortcut rᵢ/(1 − hᵢ). That does not cover a change of scale, so with Standardize none does.
func (p *Problem) LeaveOneOut(alphas []float64) []Estimate {
	return forAlphas(p, alphas, func(p *Problem, alphas []float64) []Estimate {
		n, count := len(p.y), len(alphas)
		refit := slices.Repeat([]bool{p.options.Standardize}, n)
		sums := make([]float64, 2*count) // for each alpha Σe², then for each Σe⁴
		if !p.options.Standardize {
			h := p.newHat(alphas)
			sums = sumBlocks(p.all.rows(), len(sums), func(block []int) []float64 { return h.leaveOut(block, refit) })
		}
		for _, squares := range p.refitWithout(refit, alphas) {
			for a, square := range squares {
				sums[a] += square
				sums[count+a] += square * square
			}
		}

		estimates := make([]Estimate, count)
		for a := range estimates {
			mse := sums[a] / float64(n)
			variance := max(0, sums[count+a]/float64(n)-mse*mse)
			estimates[a].MSE = p.units.ofSquaredError(mse)
			estimates[a].StdErr = p.units.ofSquaredError(math.Sqrt(variance / float64(n-1)))
		}
		return estimates
	})
}

// refitWithout returns the squared errors of each marked row, under the models of all the others.
func (p *Problem) refitWithout(marked []bool, alphas []float64) [][]float64 {
	var folds [][]int
	for i := range marked {
		if marked[i] {
			folds = append(folds, []int{i})
		}
	}
	if folds == nil {
		return nil
	}
	return p.newPartition(folds).heldOutErrors(alphas)
}

// GCV returns n·Σrᵢ²/(Σ(1 − hᵢ))² for each alpha.
func (p *Problem) GCV(alphas []float64) []Estimate {
	return forAlphas(p, alphas, func(p *Problem, alphas []float64) []Estimate {
		h, count := p.newHat(alphas), len(alphas)
		sums := sumBlocks(p.all.rows(), 2*count, func(block []int) []float64 {
			residuals, slack := h.rows(block)
			sums := make([]float64, 2*count)
			for a := range count {
				sums[a] = math.Pow(matrix.Length(residuals.Col(a)), 2)
				sums[count+a] = matrix.Sum(slack.Col(a))
			}
			return sums
		})
		estimates := make([]Estimate, count)
		for a := range estimates {
			ssr, slack := sums[a], sums[count+a]
			estimates[a].MSE = p.units.ofSquaredError(float64(len(p.y)) * ssr / slack / slack)
			estimates[a].StdErr = math.NaN()
		}
		return estimates
	})
}
