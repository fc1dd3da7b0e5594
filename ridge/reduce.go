package ridge

import (
	"cmp"
	"math"
	"slices"

	"example.com/ridgewalk/matrix"
)

// If Z = QR and Q has orthonormal columns, then ‖y − Zv‖² and ‖Qᵀy − Rv‖² differ by a
// constant. So (R, Qᵀy) is a smaller data set with the same ridge weights at every alpha:
// it has one row for each independent column of Z. This file finds it.
//
// The large columns are taken first. RRᵀ is then a well-conditioned matrix but for the
// scale of its rows and columns, however ill-conditioned Z is, and is safe to factor.

// trusted is the largest condition number at which products such as ZᵀZ leave ten digits.
const trusted = 1e6

// A reduced is a sample in that smaller form.
type reduced struct {
	matrix.Echelon
	qty  []float64
	hard bool // it needed QR, so an answer without a correction may lack digits
}

// reduce takes the quick route where that is safe.
func (s *sample) reduce() reduced {
	var z *matrix.Matrix
	var y []float64
	if s.wide() {
		z, y = s.independentRows()
	} else if e, qty, ok := s.echelonFromProducts(); ok {
		return reduced{e, qty, false}
	} else {
		z, y = s.compress(s.rows())
	}
	e, qty := z.QR(y, s.noise)
	return reduced{e, qty, true}
}

// echelonFromProducts gets R as the Cholesky factor of ZᵀZ.
func (s *sample) echelonFromProducts() (e matrix.Echelon, qty []float64, ok bool) {
	order := otherRows(s.x.Cols(), nil)
	slices.SortStableFunc(order, func(i, j int) int {
		if s.standardize && s.intercept {
			// All are of one length, so any order is safe. This one puts a category's commonest
			// level last, to be found dependent; without a rare one the rest would be nearly so.
			return cmp.Compare(s.shifts[j].Scale, s.shifts[i].Scale)
		}
		return cmp.Compare(s.lengths[j], s.lengths[i])
	})
	gram, zty := s.normalEquations(order)
	e = gram.Cholesky(1 / (trusted * 100))
	condition := e.Condition()
	if !(condition < trusted) {
		return e, nil, false
	}
	qty, _ = e.Forward(zty)

	place := make([]int, len(order))
	for k, j := range order {
		place[j] = k
	}
	e.R = e.R.PickCols(place)
	for k, j := range e.Pivots {
		e.Pivots[k] = order[j]
	}
	return e, qty, s.confirmDependent(e, condition)
}

// confirmDependent reports whether the columns without a pivot really are combinations
// of the others. Squares cannot tell that from a near miss; the rows can.
func (s *sample) confirmDependent(e matrix.Echelon, condition float64) bool {
	dependent := otherRows(s.x.Cols(), slices.Concat(e.Pivots, s.constant))
	if len(dependent) == 0 {
		return true
	}
	var recipes [][]float64 // each should give Z·recipe = 0
	for _, j := range dependent {
		recipe := e.Backward(e.R.Col(j))
		recipe[j] = -1
		recipes = append(recipes, recipe)
	}
	misses := s.squaredErrors(s.rows(), matrix.FromRows(recipes).Transpose(), 0)
	for k, recipe := range recipes {
		allowed := 0.0
		for j, multiple := range recipe {
			// The recipe itself is off by some roundings of ZᵀZ, magnified.
			off := multiple * max(s.noise[j], 16*epsilon*math.Sqrt(condition)*s.lengths[j])
			allowed += off * off
		}
		if !(misses[k] <= allowed) {
			return false
		}
	}
	return true
}

// compress reduces some rows to a few with the same ridge weights. It goes by halves,
// so that each QR fits the cache and no copy of all the rows is made.
func (s *sample) compress(rows []int) (*matrix.Matrix, []float64) {
	p := s.x.Cols()
	if len(rows) <= max(8*p, 1024) {
		return s.copyRows(rows)
	}
	var values, targets [2][]float64
	matrix.Parallel(2, func(half int) {
		z, y := s.compress(rows[half*len(rows)/2 : (half+1)*len(rows)/2])
		e, qty := z.QR(y, nil)
		for k := range qty {
			values[half] = append(values[half], e.R.SharedRow(k)...)
		}
		targets[half] = qty
	})
	y := slices.Concat(targets[:]...)
	return matrix.Wrap(len(y), p, slices.Concat(values[:]...)), y
}

// independentRows returns the rows of Z and y. Centered rows sum to zero, so with an
// intercept one is redundant: a reflection spreads the last row over the others and
// leaves ZᵀZ and Zᵀy as they were.
func (s *sample) independentRows() (*matrix.Matrix, []float64) {
	rows := s.rows()
	if !s.intercept {
		return s.copyRows(rows)
	}
	n := len(rows)
	z, y := s.copyRows(rows[:n-1])
	last, lastY := s.copyRows(rows[n-1:])
	share := 1 / (math.Sqrt(float64(n)) + 1)
	for i := range y {
		row := z.SharedRow(i)
		for j, v := range last.SharedRow(0) {
			row[j] -= share * v
		}
		y[i] -= share * lastY[0]
	}
	return z, y
}
