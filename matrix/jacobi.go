package matrix

import (
	"math"

	"example.com/ridgewalk/matrix/internal/kernel"
)

// jacobi is Eigen by Jacobi's method: rotate two coordinates so that the entry between
// them becomes zero, and go round all pairs until nothing is left. A large coordinate
// and a small one turn through a tiny angle, so each keeps digits at its own scale.
func (m *Matrix) jacobi() Eigen {
	const maxSweeps = 60 // about eight are usual; NaN would never finish
	n := m.rows
	a, u := New(n, n, m.values), Identity(n)
	for sweep, rotated := 0, true; rotated && sweep < maxSweeps; sweep++ {
		rotated = false
		for i := range n {
			for j := i + 1; j < n; j++ {
				rowI, rowJ := a.row(i), a.row(j)
				ii, jj, ij := rowI[i], rowJ[j], rowI[j]
				if math.Abs(ij) <= epsilon*min(math.Abs(ii), math.Abs(jj)) {
					continue
				}
				rotated = true
				half := (jj - ii) / 2
				tan := ij / (half + math.Copysign(math.Hypot(half, ij), half))
				cos := 1 / math.Sqrt(1+tan*tan)
				kernel.Rotate(u.row(i), u.row(j), cos, cos*tan)
				kernel.Rotate(rowI, rowJ, cos, cos*tan)
				rowI[i], rowJ[j], rowI[j], rowJ[i] = ii-tan*ij, jj+tan*ij, 0, 0
				for k := range n {
					a.values[k*n+i], a.values[k*n+j] = rowI[k], rowJ[k]
				}
			}
		}
	}
	return Eigen{Values: a.diagonal(), u: u}
}
