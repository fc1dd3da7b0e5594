package matrix

import (
	"math"
	"slices"

	"example.com/ridgewalk/matrix/internal/kernel"
)

// epsilon is the gap between 1 and the next float64.
const epsilon = 0x1p-52

// An Eigen is the decomposition m = Uᵀ·diag(Values)·U. The rows of U are the
// eigenvectors, of length 1 and in no particular order.
//
// Forming U costs several times as much as finding the values. So it is kept as the
// steps that make it up, first reflections and then rotations, to be replayed on demand.
type Eigen struct {
	Values    []float64
	mirrors   *Matrix // row k holds reflection k's normal, right of the diagonal
	rotations []rotation
	u         *Matrix // if not nil, U itself, and there are no steps
}

// A rotation turns rows k and k+1.
type rotation struct {
	k        int
	cos, sin float64
}

// Eigen decomposes a symmetric positive definite matrix.
//
// The quick method errs by a rounding of the largest eigenvalue, which drowns any that
// is far smaller. In that case Jacobi's slower method takes over.
func (m *Matrix) Eigen() Eigen {
	need(m.rows == m.cols, "Eigen", m)
	narrow := func(values []float64) bool { return slices.Max(values) < 1e6*slices.Min(values) }
	if m.rows > 1 && narrow(m.diagonal()) {
		var e Eigen
		if e.diagonalize(e.tridiagonalize(m)) && narrow(e.Values) {
			return e
		}
	}
	return m.jacobi()
}

// Mul returns U·b.
func (e Eigen) Mul(b *Matrix) *Matrix {
	if u := e.formed(b); u != nil {
		return View{Of: u}.Mul(b)
	}
	b = New(b.rows, b.cols, b.values)
	for k := range b.rows - 1 {
		e.reflectRows(k, b)
	}
	for _, r := range e.rotations {
		kernel.Rotate(b.row(r.k), b.row(r.k+1), r.cos, r.sin)
	}
	return b
}

// TransposeMul returns Uᵀ·b, by undoing the steps in reverse.
func (e Eigen) TransposeMul(b *Matrix) *Matrix {
	if u := e.formed(b); u != nil {
		return u.TransposeMul(b)
	}
	b = New(b.rows, b.cols, b.values)
	for _, r := range slices.Backward(e.rotations) {
		kernel.Rotate(b.row(r.k), b.row(r.k+1), r.cos, -r.sin)
	}
	for k := b.rows - 2; k >= 0; k-- {
		e.reflectRows(k, b)
	}
	return b
}

// formed returns U if it is at hand, or if forming it is less work than replaying on b.
func (e Eigen) formed(b *Matrix) *Matrix {
	need(b.rows == len(e.Values), "Eigen.Mul", column(e.Values), b)
	if e.u == nil && b.cols > b.rows {
		return e.Mul(Identity(b.rows))
	}
	return e.u
}

// reflectRows replaces b by (I − vvᵀ)b, for reflection k.
func (e Eigen) reflectRows(k int, b *Matrix) {
	v, minusVTB := e.mirrors.row(k)[k+1:], make([]float64, b.cols)
	kernel.SubtractCombination(minusVTB, v, b.values[(k+1)*b.cols:], b.cols)
	for i, vi := range v {
		addScaled(b.row(k+1+i), vi, minusVTB)
	}
}

func (m *Matrix) diagonal() []float64 {
	d := make([]float64, m.rows)
	for i := range d {
		d[i] = m.At(i, i)
	}
	return d
}

// tridiagonalize reflects m until it has only a diagonal, which goes into Values, and
// the entries beside that, which it returns. Reflection k clears row and column k.
func (e *Eigen) tridiagonalize(m *Matrix) (off []float64) {
	n := m.rows
	a := New(n, n, m.values) // only the upper triangle is kept up to date
	off = make([]float64, n)
	for k := range n - 1 {
		v := a.row(k)[k+1:]
		off[k] = householder(v)
		kernel.ReflectSymmetric(a.values[(k+1)*(n+1):], n, v)
	}
	e.Values, e.mirrors = a.diagonal(), a
	return off
}

// diagonalize rotates the tridiagonal matrix until off is zero. This is the QR algorithm
// with Wilkinson's shift, which takes about two sweeps for each eigenvalue.
func (e *Eigen) diagonalize(off []float64) (converged bool) {
	d := e.Values
	e.rotations = make([]rotation, 0, len(d)*(len(d)+len(d)/4+4))
	negligible := func(i int) bool { return math.Abs(off[i]) <= epsilon*(math.Abs(d[i])+math.Abs(d[i+1])) }
	last := len(d) - 1
	for range 30 * len(d) {
		for last > 0 && negligible(last-1) {
			last--
		}
		if last == 0 {
			return true
		}
		first := last - 1
		for first > 0 && !negligible(first-1) {
			first--
		}

		// The shift is the eigenvalue of the last 2×2 block that is nearer to d[last].
		half, corner := (d[last-1]-d[last])/2, off[last-1]
		shift := d[last] - corner*(corner/(half+math.Copysign(math.Hypot(half, corner), half)))

		// The first rotation leaves a bulge outside the three diagonals, and each later
		// one pushes it a row further down, until it falls off the end.
		x, bulge := d[first]-shift, off[first]
		for k := first; k < last; k++ {
			r := math.Hypot(x, bulge)
			cos, sin := x/r, -bulge/r
			if k > first {
				off[k-1] = r
			}
			t := sin*(d[k]-d[k+1]) + 2*cos*off[k]
			d[k], d[k+1], off[k] = d[k]-sin*t, d[k+1]+sin*t, cos*t-off[k]
			x, bulge = off[k], -sin*off[k+1]
			off[k+1] *= cos
			e.rotations = append(e.rotations, rotation{k, cos, sin})
		}
	}
	return false
}
