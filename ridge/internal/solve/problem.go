package solve

import (
	"cmp"
	"slices"
	"sync"

	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/matrix/numeric"
	"example.com/ridgewalk/ridge/internal/check"
)

// Options say which problem is meant.
type Options struct{ Intercept, Standardize bool }

// A Problem is data with its options, its folds and its sums. Its methods take alphas, and
// give results, in the caller's units.
type Problem struct {
	x       *matrix.Matrix
	y       []float64
	options Options
	units   units // in which x and y are held
	folds   partition
	all     *sample

	// Each is of all the rows, and made on first need.
	rowProducts func() *matrix.Matrix // ZZᵀ
	spectrum    func() *decomposition // good for every alpha
	basis       func() *basis
	isSingular  func() bool // whether ZᵀZ is of no use at alpha 0
}

// New checks x, y and the folds, which may be nil, and prepares them.
func New(x *matrix.Matrix, y []float64, folds [][]int, options Options) (*Problem, error) {
	if err := cmp.Or(check.Shape(x, y), check.Folds(folds, len(y))); err != nil {
		return nil, err
	}
	p := prepare(x, y, folds, options)

	// Any NaN or Inf shows in the sums, so ordinary data needs no pass of its own to check it.
	if !slices.ContainsFunc(p.all.bounds(), isExtreme) {
		return p, nil
	}
	if err := check.Data(x, y); err != nil {
		return nil, err
	}
	return p.inSafeUnits(0), nil
}

func prepare(x *matrix.Matrix, y []float64, folds [][]int, options Options) *Problem {
	p := &Problem{x: x, y: y, options: options, units: sameUnits(x.Cols())}
	p.folds = p.newPartition(folds)
	p.all = p.newSample(nil, p.folds.total())
	p.rowProducts = sync.OnceValue(p.all.view(nil).RowProducts)
	p.spectrum = sync.OnceValue(func() *decomposition { return p.all.spectrum(0) })
	p.basis = sync.OnceValue(p.all.newBasis)
	p.isSingular = sync.OnceValue(func() bool {
		if p.isWide(len(y)) {
			return false
		}
		f := p.all.products()
		return !f.isRefinable(f.factor(0), 0)
	})
	return p
}

// sum returns the moments of some rows, or of all if rows is nil. Wide data gets no
// p×p matrix of products.
func (p *Problem) sum(rows []int) numeric.Moments {
	return numeric.Sum(p.x, p.y, rows, !p.isWide(len(p.y)))
}

// dimensions is the number of directions in which the targets of n rows can vary, once
// the intercept has taken their mean.
func (p *Problem) dimensions(n int) int {
	if p.options.Intercept {
		return n - 1
	}
	return n
}

// isWide reports whether there are enough columns to pass through all of n rows.
func (p *Problem) isWide(n int) bool { return p.x.Cols() >= p.dimensions(n) }

// Deviations returns each column's standard deviation.
func (p *Problem) Deviations() []float64 {
	deviations := make([]float64, p.x.Cols())
	for j := range deviations {
		deviations[j] = p.units.ofColumn(j, p.all.deviation(j))
	}
	return deviations
}

// A Model is the answer for one alpha.
type Model struct {
	Intercept float64
	Weights   []float64
	Rank      int     // the number of independent columns; exact only at alpha 0
	Constant  []int   // the constant columns
	Freedom   float64 // the effective degrees of freedom; only Path finds them
}

// Fit returns the model for one alpha.
func (p *Problem) Fit(alpha float64) Model {
	p = p.suitedTo(alpha)
	return p.model(p.all.fit(p.units.alpha(alpha)))
}

// Path returns the models for many alphas.
func (p *Problem) Path(alphas []float64) []Model {
	return forAlphas(p, alphas, func(p *Problem, alphas []float64) []Model {
		d := p.all.spectrum(slices.Min(alphas))
		weights := d.form.weights(d.basis.Solve(alphas, d.form.t))
		models := make([]Model, len(alphas))
		numeric.Parallel(len(alphas), func(a int) {
			s := p.all.solution(weights.Col(a), d.form.rank())
			if !d.isAccurate(alphas[a]) {
				_, s, _ = p.all.refine(d.form, alphas[a], d.solver(alphas[a]), 0)
			}
			models[a] = p.model(s)
			models[a].Freedom = d.degreesOfFreedom(alphas[a])
		})
		return models
	})
}

func (p *Problem) model(s solution) Model {
	return Model{
		Intercept: p.units.ofTarget(s.intercept.Float()),
		Weights:   p.units.ofWeights(numeric.Floats(s.weights)),
		Rank:      s.rank,
		Constant:  slices.Clone(p.all.constant),
	}
}
