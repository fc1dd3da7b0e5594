package solve

import (
	"iter"
	"math"
	"slices"
	"sync"

	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/matrix/numeric"
)

// A decomposition solves a form for every alpha at once.
type decomposition struct {
	form  *form
	basis numeric.Tridiagonal

	// Each is made on first need.
	eigen   func() numeric.Eigen
	vectors func() *matrix.Matrix // the eigenvectors of M, as columns
}

func (f *form) newDecomposition(basis numeric.Tridiagonal) *decomposition {
	d := &decomposition{form: f, basis: basis}
	d.eigen = sync.OnceValue(d.basis.Eigen)
	d.vectors = sync.OnceValue(func() *matrix.Matrix { return d.eigen().Vectors() })
	return d
}

// decompositions yields those that keep the condition number below limit at alpha. The quicker
// come first, and the last always serves.
func (s *sample) decompositions(alpha, limit float64) iter.Seq[*decomposition] {
	return func(yield func(*decomposition) bool) {
		for f, factor := range s.forms(alpha) {
			if !f.isReduced() && factor().Condition() > 1e8 && s.quicklyReduced() != nil {
				continue // the products would need many corrections, and the reduced form is cheap
			}
			d := f.tridiagonal()
			if d.basis.ConditionBelow(alpha, min(limit, f.tridiagonalLimit())) {
				if !yield(d) {
					return
				}
			} else if f.isReduced() {
				yield(f.jacobi())
			}
		}
	}
}

// spotCheckLimit is the condition number up to which a spot check is trusted: an error that is measured
// at one alpha, on one y, and taken to hold for all. In a small table of round numbers, the error can
// be 0 just there by chance. So the limit is low for those, and rises with the size. It is a judgment.
func spotCheckLimit(size int) float64 {
	return min(refinableBelow, accurateBelow*float64(size)*float64(size))
}

// tridiagonalLimit is the condition number up to which a tridiagonal basis serves. If M's diagonal
// entries are of one size, rounding spreads over all directions, and a spot check cannot miss it.
func (f *form) tridiagonalLimit() float64 {
	diagonal := f.m.Diagonal()
	if len(diagonal) == 0 || !f.isReduced() && slices.Max(diagonal) < 1000*slices.Min(diagonal) {
		return refinableBelow
	}
	return spotCheckLimit(f.rank())
}

// quickestDecomposition returns the first that decompositions yields.
func (s *sample) quickestDecomposition(alpha, limit float64) (quickest *decomposition) {
	for quickest = range s.decompositions(alpha, limit) {
		break
	}
	return quickest
}

// isAccurate reports whether a solution has ten digits without correction. Where QR was needed,
// R itself may lack them, unless alpha is large enough to hide that.
func (d *decomposition) isAccurate(alpha float64) bool {
	longest := slices.Max(d.form.sample.lengths)
	if d.form.kind == reducedByQR && alpha*accurateBelow < longest*longest {
		return false
	}
	return d.basis.ConditionBelow(alpha, accurateBelow)
}

// isBelowEigenvalues reports whether M − αI is positive definite, which is quicker to tell than they are to find.
func (d *decomposition) isBelowEigenvalues(alpha float64) bool {
	return d.basis.ConditionBelow(-alpha, math.Inf(1))
}

func (d *decomposition) solver(alpha float64) solver {
	return func(t []float64) []float64 { return d.basis.Solve([]float64{alpha}, t).SharedValues() }
}

// negligibleDrift leaves eight digits in an error estimate.
const negligibleDrift = 4e-9

// drift compares residuals before and after a correction. It is the share by which the sum of their
// squares changed or, if the changes of the rows happened to cancel, by which it typically would have.
func drift(before, after []float64) float64 {
	length := matrix.Length(after)
	ofLength := math.Abs(matrix.Length(before) - length)
	ofTypicalRow := matrix.RootMeanSquare(matrix.SubVec(before, after))
	change := max(ofLength, ofTypicalRow)
	luck := max(1, 32/float64(len(after))) // a few rows can all change little by chance
	return luck * 2 * change / length
}

// turned returns an easy problem with the same predictions. Ridge does not change when the columns are
// rotated, and ZV, computed in doubled precision, has nearly orthogonal columns, however hard Z is.
func (d *decomposition) turned() *Problem {
	s := d.form.sample
	v, _ := d.directions()
	zv := s.precise(nil).timesEach(v)
	return prepare(zv, s.problem.y, nil, Options{Intercept: s.problem.options.Intercept})
}

// alongVectors returns t's component along each eigenvector.
func (d *decomposition) alongVectors(t []float64) []float64 {
	return numeric.View{Of: d.vectors()}.TransposeMul(matrix.Column(t)).SharedValues()
}
