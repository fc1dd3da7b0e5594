package ridge

import (
	"math"
	"slices"

	"example.com/ridgewalk/matrix"
)

// A Path holds the models for a list of alphas, in that list's order.
type Path struct {
	Models []Model

	// Freedom is each model's effective degrees of freedom, not counting the intercept.
	// It falls from the number of independent columns at alpha 0 toward 0.
	Freedom []float64
}

// FitPath fits every alpha from one decomposition. It agrees with [Fit] to about ten
// digits or better: it adds Fit's correction only where the data is ill-conditioned.
func FitPath(x *matrix.Matrix, y, alphas []float64, options ...Option) (Path, error) {
	p, err := newProblem(x, y, alphas, options)
	if err != nil {
		return Path{}, err
	}
	s, scaled := p.whole(), p.scaled(alphas...)
	spectrum := s.spectrum()
	weights := spectrum.weights(scaled)
	var path Path
	for a, alpha := range alphas {
		w := s.toWeights(weights.Col(a))
		model := Model{Intercept: s.interceptFor(w).Float(), Weights: w}
		if spectrum.hard {
			f := s.fitting(alpha)
			model, _ = f.refine(f.fromReduced(spectrum.reduced, func(h []float64) []float64 { return spectrum.solve(f.alpha, h) }))
		}
		model, err := s.finish(model, alpha, len(spectrum.values))
		if err != nil {
			return Path{}, err
		}
		path.Models = append(path.Models, model)
		path.Freedom = append(path.Freedom, spectrum.freedom(scaled[a]))
	}
	return path, nil
}

// DefaultAlphas returns candidates, in increasing order, that cover everything alpha
// can do to this data. Alpha acts by its size against the eigenvalues of XᵀX, so they
// run from far below the smallest, where ridge is least squares, to a thousand times the
// largest, where it predicts the mean. There are ten to each power of ten, or fewer if
// that would make over 200.
func DefaultAlphas(x *matrix.Matrix, y []float64, options ...Option) ([]float64, error) {
	p, err := newProblem(x, y, []float64{0}, options)
	if err != nil {
		return nil, err
	}
	values := p.whole().spectrum().values
	if len(values) == 0 {
		values = []float64{1} // every column is constant, and every alpha alike
	}
	power := func(v float64) float64 {
		return min(max(math.Log10(v)+float64(p.alphaPower)*math.Log10(2), -300), 300)
	}
	// Per row, because the best alpha does not grow with the rows as the eigenvalues do.
	// Rounding to the nearest keeps a value such as exactly 1 from falling either way.
	low := math.Round(power(slices.Min(values)/float64(len(y)))) - 3
	high := math.Round(power(slices.Max(values))) + 3
	return LogSpace(math.Pow10(int(low)), math.Pow10(int(high)), min(200, 10*int(high-low)+1)), nil
}

// LogSpace returns n numbers from low to high, each a fixed multiple of the one before.
// Both ends must be positive.
func LogSpace(low, high float64, n int) []float64 {
	values := make([]float64, max(n, 0))
	from, to := math.Log10(low), math.Log10(high)
	for i := range values {
		power := from + (to-from)*float64(i)/float64(max(n-1, 1))
		values[i] = math.Pow(10, power)
		if whole := math.Round(power); math.Abs(power-whole) < 1e-12 {
			values[i] = math.Pow10(int(whole))
		}
	}
	if n > 1 {
		values[0], values[n-1] = low, high
	}
	return values
}
