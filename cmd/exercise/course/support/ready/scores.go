package ready

func R2(actual, predicted []float64) float64 {
	var mean, missed, total float64
	for _, y := range actual {
		mean += y / float64(len(actual))
	}
	for i, y := range actual {
		missed += (y - predicted[i]) * (y - predicted[i])
		total += (y - mean) * (y - mean)
	}
	return 1 - missed/total
}

func AdjustedR2(r2 float64, n, p int) float64 {
	return 1 - (1-r2)*float64(n-1)/float64(n-p-1)
}
