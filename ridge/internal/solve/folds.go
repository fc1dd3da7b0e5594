package solve

import (
	"cmp"
	"math"
	"slices"

	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/matrix/numeric"
)

// A partition is some folds, with the sums of their rows where those are worth keeping.
type partition struct {
	problem *Problem
	heldOut [][]int
	sums    []numeric.Moments // of each fold; nil if they would take over eight times the room of X
	rest    numeric.Moments   // of the rows that are in no fold
}

func (p *Problem) newPartition(folds [][]int) partition {
	part := partition{problem: p, heldOut: folds}
	if len(folds) == 0 {
		part.rest = p.sum(nil)
		return part
	}
	rest := allBut(len(p.y), slices.Concat(folds...))
	if len(rest) > 0 {
		part.rest = p.sum(rest)
	}
	if len(folds) <= 8*len(p.y)/p.x.Cols() {
		part.sums = make([]numeric.Moments, len(folds))
		numeric.Parallel(len(folds), func(f int) { part.sums[f] = p.sum(folds[f]) })
	}
	return part
}

// sum returns the moments of the folds [from, to) together.
func (p partition) sum(from, to int) (sum numeric.Moments) {
	if p.sums == nil && from < to {
		return p.problem.sum(slices.Concat(p.heldOut[from:to]...))
	}
	for f := from; f < to; f++ {
		sum = sum.Merge(p.sums[f])
	}
	return sum
}

func (p partition) total() numeric.Moments { return p.rest.Merge(p.sum(0, len(p.heldOut))) }

// each calls do, in parallel, with the sample that lacks each fold.
//
// A sample's sums could be had as the total less the fold's own, but an outlier in the fold
// would leave nothing of them. So they are built by adding only: the folds of one half all
// train on the whole other half, and so on down.
func (p partition) each(do func(fold int, s *sample)) {
	var visit func(from, to int, training numeric.Moments)
	visit = func(from, to int, training numeric.Moments) {
		if to-from == 1 {
			do(from, p.problem.newSample(p.heldOut[from], training))
			return
		}
		middle := (from + to) / 2
		numeric.Parallel(2, func(half int) {
			if half == 0 {
				visit(from, middle, training.Merge(p.sum(middle, to)))
			} else {
				visit(middle, to, training.Merge(p.sum(from, middle)))
			}
		})
	}
	visit(0, len(p.heldOut), p.rest)
}

// An Estimate is one alpha's mean squared error on held-out rows. A figure that float64
// cannot hold is +Inf.
type Estimate struct {
	OfFolds     []float64 // from CrossValidate
	MSE, StdErr float64   // from LeaveOneOut and GCV
}

// CrossValidate returns each fold's error at each alpha. The problem must have folds.
func (p *Problem) CrossValidate(alphas []float64) []Estimate {
	return forAlphas(p, alphas, func(p *Problem, alphas []float64) []Estimate {
		estimates := make([]Estimate, len(alphas))
		for a := range estimates {
			estimates[a].OfFolds = make([]float64, len(p.folds.heldOut))
		}
		for fold, sums := range p.folds.heldOutErrors(alphas) {
			for a, sum := range sums {
				estimates[a].OfFolds[fold] = p.units.ofSquaredError(sum / float64(len(p.folds.heldOut[fold])))
			}
		}
		return estimates
	})
}

// HeldOutResiduals returns each row's residual under the model that its fold is held out of,
// or NaN if it is in none. The problem must have folds.
func (p *Problem) HeldOutResiduals(alpha float64) []float64 {
	p = p.suitedTo(alpha)
	residuals := slices.Repeat([]float64{math.NaN()}, len(p.y))
	p.folds.each(func(_ int, s *sample) {
		fitted := s.fit(p.units.alpha(alpha))
		for k, r := range s.precise(s.heldOut).residual(fitted) {
			residuals[s.heldOut[k]] = p.units.ofTarget(r)
		}
	})
	return residuals
}

// heldOutErrors returns the sum of the squared errors on each fold's rows, for each alpha.
func (p partition) heldOutErrors(alphas []float64) [][]float64 {
	startsWithBasis := p.startsWithBasis(slices.Min(alphas))
	if startsWithBasis {
		p.problem.basis() // on all cores, before the folds take them
	}
	sums := make([][]float64, len(p.heldOut))
	p.each(func(fold int, s *sample) {
		if !startsWithBasis {
			sums[fold] = s.errorsByCorrecting(alphas, p.isBasisQuicker)
		}
		if sums[fold] == nil {
			sums[fold] = s.errorsByBasis(alphas)
		}
	})
	return sums
}

// errorsByCorrecting returns those of one fold, or nil once it has made too many corrections.
func (s *sample) errorsByCorrecting(alphas []float64, isTooMany func(corrections int) bool) (sums []float64) {
	for d := range s.decompositions(slices.Min(alphas), refinableBelow) {
		solutions := d.basis.Solve(alphas, d.form.t)
		features, weights := d.form.predictor(solutions)
		var isSound bool
		sums, isSound = s.correctErrors(d, alphas, s.squaredErrors(features, weights), isTooMany)
		if isSound {
			break
		}
	}
	return sums
}

// squaredErrors returns ‖y − ŷ‖² over the held-out rows, for each column ŷ of features × weights.
func (s *sample) squaredErrors(features numeric.View, weights *matrix.Matrix) []float64 {
	return sumBlocks(s.heldOut, weights.Cols(), func(block []int) []float64 {
		sums := make([]float64, weights.Cols())
		predicted := numeric.View{Of: features.Of, Rows: block, Shifts: features.Shifts}.Mul(weights)
		for k, y := range s.targets(block, s.yShift) {
			for a, prediction := range predicted.SharedRow(k) {
				sums[a] += (y - prediction) * (y - prediction)
			}
		}
		return sums
	})
}

// correctErrors corrects the sums from the smallest alpha up, as a larger alpha errs less. If a
// correction changes nothing, the next alphas are spared theirs: more of them, the more rows that was
// measured on. It returns nil after too many corrections, and false if another form would be safer.
func (s *sample) correctErrors(d *decomposition, alphas, sums []float64, isTooMany func(int) bool) ([]float64, bool) {
	const hopelessDrift = 1e-6
	ascending := allBut(len(alphas), nil)
	slices.SortFunc(ascending, func(a, b int) int { return cmp.Compare(alphas[a], alphas[b]) })
	sparedBelow, corrections := 0.0, 0
	for _, a := range ascending {
		alpha := alphas[a]
		if alpha < sparedBelow {
			continue
		}
		if d.isAccurate(alpha) {
			break
		}
		typicalError := math.Sqrt(min(sums[a], s.sums.Squares[len(s.shifts)]))
		first, last, converged := s.refine(d.form, alpha, d.solver(alpha), 1e-10*typicalError)
		rows := s.precise(s.heldOut)
		residuals := rows.residual(last)
		sum := matrix.Dot(residuals, residuals)
		change := max(drift(rows.residual(first), residuals), math.Abs(sums[a]/sum-1))
		if (change > hopelessDrift || !converged) && !d.form.isReduced() {
			return nil, false
		}
		sums[a] = sum
		if converged && change < negligibleDrift/1000 && len(s.heldOut) >= 100 {
			break // there were three digits to spare, on too many rows for that to be chance
		}
		// Below the least eigenvalue, all alphas err alike. Once one has failed, another passes only by chance.
		mayBeChance := corrections > 0 && d.isBelowEigenvalues(alpha)
		if converged && !(change > negligibleDrift) && !mayBeChance {
			sparedBelow = 100 * float64(len(s.heldOut)) * alpha
			continue
		}
		corrections++
		if isTooMany(corrections) {
			return nil, true
		}
	}
	return sums, true
}
