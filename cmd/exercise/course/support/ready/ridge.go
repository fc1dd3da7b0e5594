package ready

import "example.com/ridgewalk/cmd/exercise/course/kit"

func Ridge(x [][]float64, y []float64, alpha float64) (b float64, w []float64) {
	xt := kit.Transpose(x)
	means := make([]float64, len(xt))
	for j := range xt {
		xt[j], means[j] = Center(xt[j])
	}
	y, b = Center(y)

	a := kit.Multiply(xt, kit.Transpose(xt))
	for j := range a {
		a[j][j] += alpha
	}
	inverse, _ := kit.Inverse(a)
	w = kit.MultiplyVector(inverse, kit.MultiplyVector(xt, y))

	for j := range w {
		b -= means[j] * w[j]
	}
	return b, w
}

func Predict(x [][]float64, b float64, w []float64) []float64 {
	predicted := kit.MultiplyVector(x, w)
	for i := range predicted {
		predicted[i] += b
	}
	return predicted
}

// Center returns v less its mean, and the mean.
func Center(v []float64) (centered []float64, mean float64) {
	for _, value := range v {
		mean += value
	}
	mean /= float64(len(v))
	for _, value := range v {
		centered = append(centered, value-mean)
	}
	return centered, mean
}
