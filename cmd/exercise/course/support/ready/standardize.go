package ready

import "math"

func Standardize(train, test [][]float64) (scaledTrain, scaledTest [][]float64) {
	return scaleBy(train, train), scaleBy(train, test)
}

// scaleBy standardizes x with the means and deviations of measured.
func scaleBy(measured, x [][]float64) [][]float64 {
	n := float64(len(measured))
	scaled := make([][]float64, len(x))
	for j := range measured[0] {
		mean, squares := 0.0, 0.0
		for _, row := range measured {
			mean += row[j] / n
		}
		for _, row := range measured {
			squares += (row[j] - mean) * (row[j] - mean)
		}
		for i, row := range x {
			scaled[i] = append(scaled[i], (row[j]-mean)/math.Sqrt(squares/n))
		}
	}
	return scaled
}
