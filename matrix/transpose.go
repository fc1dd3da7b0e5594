package matrix

// Transpose returns mᵀ, whose rows are the columns of m:
//
//	⎡1 2 3⎤ᵀ   ⎡1 4⎤
//	⎣4 5 6⎦  = ⎢2 5⎥
//	           ⎣3 6⎦
func (m *Matrix) Transpose() *Matrix {
	t := Zeros(m.cols, m.rows)
	for i := range m.rows {
		for j := range m.cols {
			t.row(j)[i] = m.At(i, j)
		}
	}
	return t
}
