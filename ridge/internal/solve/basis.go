package solve

import (
	"cmp"
	"slices"

	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/matrix/numeric"
)

// A basis is the data in columns that are easy, however hard those of Z are. From Z = QR,
//
//	T = ZK⁻¹, where K is R, with a row of I below it for each dependent column
//
// The first columns of T are nearly Q, and the others are what those leave of the dependent columns.
// T is computed in doubled precision, so Z = TK holds in the smallest directions too, though R is rounded.
//
// TᵀT loses no digits. If a fold's rows have TᵀT = UᵀU, its reduced form is UK, as accurate as corrections
// would make it. It predicts by T(Kv), in which nothing cancels as it would in Zv. So one basis spares
// every fold its QR, and every alpha its corrections.
type basis struct {
	sample *sample // whose Z it is
	pivots []int   // of R
	k      *matrix.Matrix
	easy   *Problem        // T for all of the problem's rows
	sums   numeric.Moments // of T, over the sample's rows
}

func (s *sample) newBasis() *basis {
	e, cols := s.reduced().echelon, len(s.shifts)
	identity := matrix.Identity(cols)
	dependent := allBut(cols, e.Pivots)
	var inverse [][]float64 // the columns of K⁻¹
	for k := range e.Pivots {
		inverse = append(inverse, e.Backward(identity.SharedRow(k)[:len(e.Pivots)]))
	}
	for _, j := range dependent {
		inverse = append(inverse, matrix.SubVec(identity.SharedRow(j), e.Backward(e.R.Col(j))))
	}
	t := s.precise(nil).timesEach(matrix.FromRows(inverse).Transpose())

	b := &basis{sample: s, pivots: e.Pivots}
	b.k = matrix.Wrap(cols, cols, slices.Concat(e.R.SharedValues(), identity.PickRows(dependent).SharedValues()))
	b.easy = &Problem{x: t, y: s.problem.y, options: Options{Intercept: s.problem.options.Intercept}}
	b.sums = numeric.Sum(t, s.problem.y, s.rows(), true)
	return b
}

// isBasisQuicker weighs a fold's corrections, of about eight passes over the rows each, against a basis.
// That takes a pass for each column, which the folds share, and Jacobi's method in each fold.
func (p partition) isBasisQuicker(corrections int) bool {
	n, cols := len(p.problem.y), p.problem.x.Cols()
	passes := float64(cols)/float64(len(p.heldOut)) + 10*float64(cols)*float64(cols)/float64(n)
	return !p.problem.isWide(n) && passes < 8*float64(corrections)
}

// startsWithBasis reports whether the least work that the folds would otherwise do costs more already.
// All the rows tell how hard the folds will be.
func (p partition) startsWithBasis(alpha float64) bool {
	const ofHardFold, ofFoldWithQR = 2, 6 // that work, counted in corrections
	if !p.isBasisQuicker(ofFoldWithQR) {
		return false
	}
	d := p.problem.all.quickestDecomposition(alpha, refinableBelow)
	return !d.isAccurate(alpha) && (d.form.kind == reducedByQR || p.isBasisQuicker(ofHardFold))
}

// errorsByBasis returns the sum of the squared errors on the held-out rows, for each alpha. It takes the
// basis of all the rows, unless the held-out ones make nearly all of some direction. The sample may then
// have other dependent columns, and its sums would cancel.
func (s *sample) errorsByBasis(alphas []float64) []float64 {
	const mostLoss = 1000
	b := s.problem.basis()
	heldOut := numeric.Sum(b.easy.x, b.easy.y, s.heldOut, true)
	easy := b.easy.newSample(s.heldOut, b.sums.Without(heldOut))
	u, qty := b.factor(easy)
	shortest := 1.0 // as each is on all the rows
	for _, length := range easy.lengths[:len(b.pivots)] {
		shortest = min(shortest, length)
	}
	if len(u.Pivots) < len(b.pivots) || !(u.Condition() < mostLoss*shortest*shortest) {
		b = s.newBasis()
		easy = b.easy.newSample(s.heldOut, b.sums)
		u, qty = b.factor(easy)
	}
	return easy.squaredErrors(easy.view(nil), b.weights(s, u, qty, alphas))
}

// factor returns U and Qᵀy for a sample of T. U has no rows for the dependent columns.
func (b *basis) factor(easy *sample) (u numeric.Echelon, qty []float64) {
	rank, cols := len(b.pivots), b.k.Cols()
	gram, tty := easy.normalEquations(allBut(cols, nil))
	u = numeric.Cholesky(gram, 0, 0)
	u.Pivots = slices.DeleteFunc(u.Pivots, func(c int) bool { return c >= rank })
	u.R = u.R.PickRows(allBut(len(u.Pivots), nil))

	// A column that was found dependent before the last pivot owes nothing to the smaller columns that came later.
	for k, j := range allBut(cols, b.pivots) {
		for i := len(u.Pivots) - 1; i >= 0 && b.k.At(i, j) == 0; i-- {
			u.R.SharedRow(i)[rank+k] = 0
		}
	}
	qty, _ = u.Forward(tty)
	return u, qty
}

// weights returns those of T's columns that give a sample's models, with a column for each alpha.
func (b *basis) weights(s *sample, u numeric.Echelon, qty, alphas []float64) *matrix.Matrix {
	rank, cols := len(b.pivots), b.k.Cols()
	k := matrix.New(cols, cols, b.k.SharedValues()) // for the sample's own scale
	for j, shift := range b.sample.shifts {
		rescale := s.shifts[j].Scale / cmp.Or(shift.Scale, 1) // a constant column has scale 0
		for i := range cols {
			k.SharedRow(i)[j] *= rescale
		}
	}
	r := numeric.View{Of: u.R}.Mul(k)
	m := numeric.View{Of: r}.RowProducts()
	solutions := numeric.Jacobi(m).Solve(alphas, qty)
	weights := numeric.View{Of: k}.Mul(numeric.View{Of: r}.TransposeMul(solutions)) // Kv
	products := numeric.View{Of: m}.Mul(solutions)

	// Kv cancels in its first rows, so those come from U(Kv) = Rv = Ms. Where M is larger than
	// alpha, Ms cancels too, but it equals t − αs.
	for a, alpha := range alphas {
		fitted, ofDependent := products.Col(a), weights.Col(a)
		clear(ofDependent[:rank])
		for i := range fitted {
			if m.At(i, i) > alpha {
				fitted[i] = qty[i] - alpha*solutions.At(i, a)
			}
			fitted[i] -= matrix.Dot(u.R.SharedRow(i), ofDependent)
		}
		for i, weight := range u.Backward(fitted)[:rank] {
			weights.SharedRow(i)[a] = weight
		}
	}
	return weights
}
