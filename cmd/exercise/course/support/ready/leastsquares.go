package ready

import "example.com/ridgewalk/cmd/exercise/course/kit"

func LeastSquares(x [][]float64, y []float64) []float64 {
	xt := kit.Transpose(x)
	inverse, _ := kit.Inverse(kit.Multiply(xt, x))
	return kit.MultiplyVector(inverse, kit.MultiplyVector(xt, y))
}
