package data

import (
	"math"

	"example.com/ridgewalk/matrix"
)

// A Summary describes one column. The figures leave out missing values, and are NaN
// if there are no others.
type Summary struct {
	Missing                   int
	Mean, Deviation, Min, Max float64
}

// Summaries describes each column.
func (t Table) Summaries() []Summary { return summarize(t.Values) }

// Summarize describes one list of values, in which NaN means missing.
func Summarize(values []float64) Summary {
	return summarize(matrix.Wrap(len(values), 1, values))[0]
}

func summarize(x *matrix.Matrix) []Summary {
	all := make([]Summary, x.Cols())
	for j := range all {
		all[j].Min, all[j].Max = math.Inf(1), math.Inf(-1)
	}
	for i := range x.Rows() {
		for j, v := range x.SharedRow(i) {
			s := &all[j]
			if v < s.Min {
				s.Min = v
			}
			if v > s.Max {
				s.Max = v
			}
			if math.IsNaN(v) {
				s.Missing++
			}
			s.Mean += orZero(v) / float64(x.Rows())
		}
	}

	// The second pass measures from that rough mean, in a unit near the column's size
	// so that no square overflows.
	sums := make([]struct{ center, unit, first, second float64 }, x.Cols())
	for j, s := range all {
		_, power := math.Frexp(max(-s.Min, s.Max))
		sums[j].center = s.Mean * (float64(x.Rows()) / float64(x.Rows()-s.Missing))
		sums[j].unit = math.Ldexp(1, -max(power, -1000))
	}
	for i := range x.Rows() {
		for j, v := range x.SharedRow(i) {
			sum := &sums[j]
			d := orZero((v - sum.center) * sum.unit)
			sum.first, sum.second = sum.first+d, sum.second+d*d
		}
	}
	for j, sum := range sums {
		s, n := &all[j], float64(x.Rows()-all[j].Missing)
		offset := sum.first / n
		s.Mean = sum.center + offset/sum.unit
		s.Deviation = math.Sqrt(max(0, sum.second/n-offset*offset)) / sum.unit
		if s.Min == s.Max || s.Deviation <= 0x1p-50*math.Abs(s.Mean) { // only rounding
			s.Deviation = 0
		}
		if n == 0 {
			s.Min, s.Max = math.NaN(), math.NaN()
		}
	}
	return all
}

func orZero(v float64) float64 {
	if math.IsNaN(v) {
		return 0
	}
	return v
}
