package matrix

// Mul returns the product m·b. Its entry (i, j) pairs row i of m with column j of b,
//
//	(m·b)ᵢⱼ = Σₖ mᵢₖ bₖⱼ
//
// so m needs as many columns as b has rows, and m·b is in general not b·m.
func (m *Matrix) Mul(b *Matrix) *Matrix {
	need(m.cols == b.rows, "Mul", m, b)
	if isLarge(m, b) {
		return View{Of: m}.Mul(b) // the same sums, in an order that suits the processor
	}
	product := Zeros(m.rows, b.cols)
	for i := range m.rows {
		for j := range b.cols {
			sum := 0.0
			for k := range m.cols {
				sum += m.At(i, k) * b.At(k, j)
			}
			product.row(i)[j] = sum
		}
	}
	return product
}

// MulVec returns m·v, where v stands for a column: one dot product for each row of m.
func (m *Matrix) MulVec(v []float64) []float64 {
	need(m.cols == len(v), "MulVec", m, column(v))
	product := make([]float64, m.rows)
	for i := range product {
		product[i] = Dot(m.row(i), v)
	}
	return product
}
