package ready

import "example.com/ridgewalk/cmd/exercise/course/kit"

func Descend(x [][]float64, y []float64, alpha, rate float64, steps int) []float64 {
	w := make([]float64, len(x[0]))
	for range steps {
		for j, slope := range kit.Gradient(x, y, w, alpha) {
			w[j] -= rate * slope
		}
	}
	return w
}
