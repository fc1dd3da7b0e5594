package kernel

import "math"

// A Bounded is a table with a bound on the size of each column's entries, from which
// the anchors follow. Its products are right to about 30 digits of those bounds.
type Bounded struct {
	Table
	Bounds []float64
}

const block = 64 // rows whose products share one anchor

// Residual returns y − b − Xw. y has an entry for each row of Values, picked or not.
func (x *Bounded) Residual(y []float64, b Double, w []Double) []Double {
	r := make([]Double, x.Rows)
	fill := x.residualRows(y, b, w)
	split(x.Rows, 1, x.parts(), func(_, from, to int) { fill(r[from:to], from) })
	return r
}

// Predict returns b[k] + Xw[k] for each k, rounded, row by row. It works on the columns of a block of
// rows, as those are long enough for vector instructions however few they are.
func (x *Bounded) Predict(b []Double, w [][]float64) []float64 {
	const height = 4 * block
	predicted := make([]float64, x.Rows*len(w))
	split(x.Rows, 1, x.parts(), func(_, from, to int) {
		columns, sums, lost := make([]float64, x.Cols*height), make([]float64, height), make([]float64, height)
		for ; from < to; from += height {
			rows := min(height, to-from)
			for i := range rows {
				for j, v := range x.Row(from + i) {
					columns[j*height+i] = v
				}
			}
			for k, weights := range w {
				anchor := x.anchor(weights)
				for i := range rows {
					sums[i], lost[i] = anchor, b[k].Lo
				}
				for j, weight := range weights {
					if weight != 0 {
						anchoredAddScaled(sums[:rows], lost, Double{Hi: weight}, columns[j*height:])
					}
				}
				for i := range rows {
					predicted[(from+i)*len(w)+k] = Double{sums[i] - anchor, lost[i]}.Add(b[k].Hi).Float()
				}
			}
		}
	})
	return predicted
}

// anchor returns that for the product of any row with w.
func (x *Bounded) anchor(w []float64) (anchor float64) {
	for j, bound := range x.Bounds {
		anchor += 4 * bound * math.Abs(w[j])
	}
	return anchor
}

// TransposeMul returns Xᵀr, followed by the sum of r.
func (x *Bounded) TransposeMul(r []Double) []Double {
	return x.sumRows(func(dst []Double, from int) { copy(dst, r[from:]) })
}

// TransposeMulResidual is TransposeMul(Residual(y, b, w)), in one pass over X.
func (x *Bounded) TransposeMulResidual(y []float64, b Double, w []Double) []Double {
	return x.sumRows(x.residualRows(y, b, w))
}

func (x *Bounded) parts() int { return partsFor(2*float64(x.Rows*x.Cols), min(16, x.Rows/block)) }

// residualRows returns a function that fills r with the residuals from a given row on.
func (x *Bounded) residualRows(y []float64, b Double, w []Double) func(r []Double, from int) {
	high, low := make([]float64, len(w)), make([]float64, len(w))
	for j := range w {
		high[j], low[j] = w[j].Hi, w[j].Lo
	}
	anchor := x.anchor(high)
	return func(r []Double, from int) {
		for i := range r {
			fitted := anchoredDot(x.Row(from+i), high, low, anchor)
			miss := Double{Hi: y[x.Index(from+i)]}.Add(-b.Hi).Add(-fitted.Hi)
			r[i] = Double{Hi: miss.Hi}.Add(miss.Lo - b.Lo - fitted.Lo)
		}
	}
}

// sumRows returns Σ rᵢ·[row i, 1], with r supplied a block at a time.
func (x *Bounded) sumRows(fill func(r []Double, from int)) []Double {
	totals := make([][]Double, x.parts())
	split(x.Rows, 1, len(totals), func(part, from, to int) {
		totals[part] = make([]Double, x.Cols+1)
		r, scratch := make([]Double, block), borrow(2*x.Cols)
		defer spare.Put(scratch)
		for ; from < to; from += block {
			r = r[:min(block, to-from)]
			fill(r, from)
			x.addBlock(totals[part], r, from, *scratch)
		}
	})
	for _, total := range totals[1:] {
		for j, t := range total {
			totals[0][j] = totals[0][j].Add(t.Hi).Add(t.Lo)
		}
	}
	return totals[0]
}

// addBlock adds r[i] times [row from+i, 1] to total.
func (x *Bounded) addBlock(total, r []Double, from int, scratch []float64) {
	p, size := x.Cols, 0.0
	for _, ri := range r {
		size += 4 * math.Abs(ri.Hi)
		total[p] = total[p].Add(ri.Hi)
		total[p].Lo += ri.Lo
	}
	sums, lost := scratch[:p], scratch[p:]
	clear(lost)
	for j, bound := range x.Bounds {
		sums[j] = size * bound
	}
	for i, ri := range r {
		anchoredAddScaled(sums, lost, ri, x.Row(from+i))
	}
	for j, bound := range x.Bounds {
		total[j] = total[j].Add(sums[j] - float64(size*bound))
		total[j].Lo += lost[j]
	}
}
