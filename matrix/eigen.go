package matrix

import (
	"math"
	"slices"

	"example.com/ridgewalk/matrix/internal/kernel"
)

// epsilon is the gap between 1 and the next float64.
const epsilon = 0x1p-52

// Eigen decomposes a symmetric positive definite matrix as m = Uᵀ·diag(values)·U. The
// rows of U are the eigenvectors, of length 1 and in no particular order.
//
// The quick method errs by a rounding of the largest eigenvalue, which drowns any that
// is far smaller. In that case Jacobi's slower method takes over.
func (m *Matrix) Eigen() (values []float64, u *Matrix) {
	need(m.rows == m.cols, "Eigen", m)
	const spread = 1e6
	values = m.diagonal()
	if m.rows > 1 && slices.Max(values) < spread*slices.Min(values) {
		values, off, u := m.tridiagonal()
		if diagonalize(values, off, u) && slices.Max(values) < spread*slices.Min(values) {
			return values, u
		}
	}
	return m.jacobi()
}

func (m *Matrix) diagonal() []float64 {
	d := make([]float64, m.rows)
	for i := range d {
		d[i] = m.At(i, i)
	}
	return d
}

// tridiagonal writes m = UᵀTU, where T has only a diagonal and, on both sides of it, off.
// Reflection k clears row and column k beyond the entry next to the diagonal.
func (m *Matrix) tridiagonal() (diagonal, off []float64, u *Matrix) {
	n := m.rows
	a := New(n, n, m.values) // only the upper triangle is kept up to date
	off = make([]float64, n)
	for k := range n - 1 {
		v := a.row(k)[k+1:]
		off[k] = householder(v)
		kernel.ReflectSymmetric(a.values[(k+1)*(n+1):], n, v)
	}
	u = Identity(n)
	for i := 1; i < n; i++ {
		for k := i - 1; k >= 0; k-- {
			reflect(u.row(i)[k+1:], a.row(k)[k+1:])
		}
	}
	return a.diagonal(), off, u
}

// diagonalize rotates the tridiagonal matrix (d, off) until d holds its eigenvalues,
// and does the same rotations to the rows of u. This is the QR algorithm with
// Wilkinson's shift, which takes about two sweeps for each eigenvalue.
func diagonalize(d, off []float64, u *Matrix) (converged bool) {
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
		half, e := (d[last-1]-d[last])/2, off[last-1]
		shift := d[last] - e*(e/(half+math.Copysign(math.Hypot(half, e), half)))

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
			kernel.Rotate(u.row(k), u.row(k+1), cos, sin)
		}
	}
	return false
}
