package kernel

import "math"

// Double.AddProduct takes ten operations. Four are enough if the sum starts from an
// anchor, a number four times as large as the sum can get. The running sum then stays
// so near the anchor that the difference between two of its values is exact, and that
// difference tells how much of a·b went in. The anchor comes off at the end.
func anchored(sum, lost, a, b float64) (float64, float64) {
	next := math.FMA(a, b, sum)
	return next, lost + math.FMA(a, b, sum-next)
}

// A Bounded is a table with a bound on the size of each column's entries, from which
// the anchors follow. Its products are right to about 30 digits of those bounds.
type Bounded struct {
	Table
	Bounds []float64
}

const block = 64 // rows whose products share one anchor

// Residual returns y − b − Xw.
func (x *Bounded) Residual(y []float64, b Double, w []Double) []Double {
	r := make([]Double, x.Rows)
	fill := x.residualRows(y, b, w)
	split(x.Rows, 2, x.parts(), func(_, from, to int) { fill(r[from:to], from) })
	return r
}

// TransposeMul returns Xᵀr, followed by the sum of r.
func (x *Bounded) TransposeMul(r []Double) []Double {
	return x.sumRows(func(dst []Double, from int) { copy(dst, r[from:]) })
}

// TransposeMulResidual is TransposeMul(Residual(y, b, w)), in one pass over X.
func (x *Bounded) TransposeMulResidual(y []float64, b Double, w []Double) []Double {
	return x.sumRows(x.residualRows(y, b, w))
}

func (x *Bounded) parts() int { return partsFor(4*float64(x.Rows*x.Cols), min(16, x.Rows/16)) }

// residualRows returns a function that fills r with the residuals from a given row on.
// It takes two rows at once, so that one sum need not wait for its own last step.
func (x *Bounded) residualRows(y []float64, b Double, w []Double) func(r []Double, from int) {
	anchor := math.Abs(b.Hi)
	high, low, anyLow := make([]float64, len(w)), make([]float64, len(w)), false
	for j, bound := range x.Bounds {
		anchor += bound * math.Abs(w[j].Hi)
		high[j], low[j], anyLow = w[j].Hi, w[j].Lo, anyLow || w[j].Lo != 0
	}
	anchor *= 4
	start := Double{anchor, b.Lo}.Add(b.Hi)
	finish := func(y, sum, lost float64) Double {
		r := Double{y, 0}.Add(anchor - sum)
		return Double{r.Hi, 0}.Add(r.Lo - lost)
	}
	return func(r []Double, from int) {
		for i := 0; i < len(r); i += 2 {
			k := min(i+1, len(r)-1)
			row0, row1 := x.Row(from + i)[:len(high)], x.Row(from + k)[:len(high)]
			s0, lost0, s1, lost1 := start.Hi, start.Lo, start.Hi, start.Lo
			if anyLow {
				lost0, lost1 = lost0+Dot(row0, low), lost1+Dot(row1, low)
			}
			for j, wj := range high {
				s0, lost0 = anchored(s0, lost0, row0[j], wj)
				s1, lost1 = anchored(s1, lost1, row1[j], wj)
			}
			r[i], r[k] = finish(y[from+i], s0, lost0), finish(y[from+k], s1, lost1)
		}
	}
}

// sumRows returns Σ rᵢ·[row i, 1], with r supplied a block at a time.
func (x *Bounded) sumRows(fill func(r []Double, from int)) []Double {
	p := x.Cols
	totals := make([][]Double, x.parts())
	split(x.Rows, 2, len(totals), func(part, from, to int) {
		total, sums, r := make([]Double, p+1), make([]Double, p), make([]Double, block)
		for ; from < to; from += block {
			r = r[:min(block, to-from)]
			fill(r, from)
			size := 0.0
			for _, ri := range r {
				size += 4 * math.Abs(ri.Hi)
				total[p] = total[p].Add(ri.Hi)
				total[p].Lo += ri.Lo
			}
			for j, bound := range x.Bounds {
				sums[j] = Double{size * bound, 0}
			}
			x.addRows(sums, r, from)
			for j, bound := range x.Bounds {
				total[j] = total[j].Add(sums[j].Hi - float64(size*bound))
				total[j].Lo += sums[j].Lo
			}
		}
		totals[part] = total
	})
	for _, total := range totals[1:] {
		for j, t := range total {
			totals[0][j] = totals[0][j].Add(t.Hi).Add(t.Lo)
		}
	}
	return totals[0]
}

// addRows adds r[i] times row from+i to the anchored sums, two rows at once.
func (x *Bounded) addRows(sums, r []Double, from int) {
	for i := 0; i < len(r); i += 2 {
		row0, r0 := x.Row(from + i)[:len(sums)], r[i]
		row1, r1 := row0, Double{}
		if i+1 < len(r) {
			row1, r1 = x.Row(from + i + 1)[:len(sums)], r[i+1]
		}
		for j, s := range sums {
			x0, x1 := row0[j], row1[j]
			sum, lost := anchored(s.Hi, s.Lo+(x0*r0.Lo+x1*r1.Lo), x0, r0.Hi)
			sum, lost = anchored(sum, lost, x1, r1.Hi)
			sums[j] = Double{sum, lost}
		}
	}
}
