package ready

import "example.com/ridgewalk/cmd/exercise/course/kit"

func Objective(x [][]float64, y, w []float64, alpha float64) float64 {
	sum := 0.0
	for _, r := range residuals(x, y, w) {
		sum += r * r
	}
	for _, weight := range w {
		sum += alpha * weight * weight
	}
	return sum
}

func Gradient(x [][]float64, y, w []float64, alpha float64) []float64 {
	gradient := kit.MultiplyVector(kit.Transpose(x), residuals(x, y, w))
	for j := range gradient {
		gradient[j] = -2*gradient[j] + 2*alpha*w[j]
	}
	return gradient
}

func residuals(x [][]float64, y, w []float64) []float64 {
	r := kit.MultiplyVector(x, w)
	for i := range r {
		r[i] = y[i] - r[i]
	}
	return r
}
