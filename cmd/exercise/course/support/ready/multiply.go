package ready

func Multiply(a, b [][]float64) [][]float64 {
	product := make([][]float64, len(a))
	for i := range a {
		product[i] = make([]float64, len(b[0]))
		for j := range b[0] {
			for k := range b {
				product[i][j] += a[i][k] * b[k][j]
			}
		}
	}
	return product
}

func MultiplyVector(a [][]float64, v []float64) []float64 {
	product := make([]float64, len(a))
	for i := range a {
		for k := range v {
			product[i] += a[i][k] * v[k]
		}
	}
	return product
}
