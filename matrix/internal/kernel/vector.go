package kernel

// These loops take four entries a turn. That spreads the cost of the loop itself, and
// gives the processor four sums to work on while each addition is under way.

// Dot returns Σ a[i]·b[i]. b may be longer than a.
func Dot(a, b []float64) float64 {
	b = b[:len(a)]
	var s0, s1, s2, s3 float64
	i := 0
	for ; i < len(a)-3; i += 4 {
		s0 += a[i] * b[i]
		s1 += a[i+1] * b[i+1]
		s2 += a[i+2] * b[i+2]
		s3 += a[i+3] * b[i+3]
	}
	for ; i < len(a); i++ {
		s0 += a[i] * b[i]
	}
	return (s0 + s1) + (s2 + s3)
}

// AddScaled adds factor·src to dst. src may be longer than dst.
func AddScaled(dst []float64, factor float64, src []float64) {
	src = src[:len(dst)]
	i := 0
	for ; i < len(dst)-3; i += 4 {
		dst[i] += factor * src[i]
		dst[i+1] += factor * src[i+1]
		dst[i+2] += factor * src[i+2]
		dst[i+3] += factor * src[i+3]
	}
	for ; i < len(dst); i++ {
		dst[i] += factor * src[i]
	}
}

// subtract sets the start of dst to a − b. b may be longer than a.
func subtract(dst, a, b []float64) {
	dst, b = dst[:len(a)], b[:len(a)]
	i := 0
	for ; i < len(a)-3; i += 4 {
		dst[i] = a[i] - b[i]
		dst[i+1] = a[i+1] - b[i+1]
		dst[i+2] = a[i+2] - b[i+2]
		dst[i+3] = a[i+3] - b[i+3]
	}
	for ; i < len(a); i++ {
		dst[i] = a[i] - b[i]
	}
}

// SubtractCombination subtracts Σ factors[i] · (row i) from dst, where row i starts at
// rows[i*stride]. Stores are the bottleneck of AddScaled, so this keeps seven entries of
// dst in registers while it goes down all the rows.
func SubtractCombination(dst, factors, rows []float64, stride int) {
	const deep = 16 // rows at a time, so that each is read along its length
	for ; len(factors) > deep; factors, rows = factors[deep:], rows[deep*stride:] {
		SubtractCombination(dst, factors[:deep], rows, stride)
	}
	j := 0
	for ; j+7 <= len(dst); j += 7 {
		d := dst[j : j+7 : j+7]
		d0, d1, d2, d3, d4, d5, d6 := d[0], d[1], d[2], d[3], d[4], d[5], d[6]
		at := j
		for _, f := range factors {
			r := rows[at : at+7 : at+7]
			d0, d1, d2, d3, d4, d5, d6 = d0-f*r[0], d1-f*r[1], d2-f*r[2], d3-f*r[3], d4-f*r[4], d5-f*r[5], d6-f*r[6]
			at += stride
		}
		d[0], d[1], d[2], d[3], d[4], d[5], d[6] = d0, d1, d2, d3, d4, d5, d6
	}
	for ; j < len(dst); j++ {
		d := dst[j]
		for i, f := range factors {
			d -= f * rows[i*stride+j]
		}
		dst[j] = d
	}
}

// Rotate turns each pair (a[i], b[i]) through the angle whose cosine and sine are given.
func Rotate(a, b []float64, cos, sin float64) {
	b = b[:len(a)]
	for i, x := range a {
		y := b[i]
		a[i], b[i] = cos*x-sin*y, sin*x+cos*y
	}
}

// ColumnSums returns the sum and the sum of squares of each column, less shift.
func ColumnSums(x Table, shift []float64) (sums, squares []float64) {
	sums, squares = make([]float64, x.Cols), make([]float64, x.Cols)
	split(x.Cols, 8, partsFor(float64(x.Rows*x.Cols), min(16, x.Cols/64)), func(_, from, to int) {
		n := to - from
		shift, sums, squares := shift[from:][:n], sums[from:][:n], squares[from:][:n]
		row := func(i int) []float64 {
			if i >= x.Rows {
				return shift // which adds nothing
			}
			return x.Row(i)[from:]
		}
		for i := 0; i < x.Rows; i += 4 {
			r0, r1, r2, r3 := row(i)[:n], row(i + 1)[:n], row(i + 2)[:n], row(i + 3)[:n]
			for j, s := range shift {
				a, b, c, d := r0[j]-s, r1[j]-s, r2[j]-s, r3[j]-s
				sums[j] += (a + b) + (c + d)
				squares[j] += (a*a + b*b) + (c*c + d*d)
			}
		}
	})
	return sums, squares
}

// ReflectSymmetric replaces the symmetric matrix A by HAH, where H = I − vvᵀ. Row i
// starts at a[i*stride], and only the upper triangle is read and written.
//
//	HAH = A − vwᵀ − wvᵀ,  where w = Av − ½(vᵀAv)v
func ReflectSymmetric(a []float64, stride int, v []float64) {
	n := len(v)
	room := borrow(n)
	defer spare.Put(room)
	w := *room
	clear(w)
	for i := range n {
		row := a[i*stride:][i:n]
		w[i] += Dot(row, v[i:])
		AddScaled(w[i+1:], v[i], row[1:])
	}
	AddScaled(w, -Dot(v, w)/2, v)
	for i := range n {
		row := a[i*stride:][i:n]
		vi, wi, v, w := v[i], w[i], v[i:][:len(row)], w[i:][:len(row)]
		for j := range row {
			row[j] -= vi*w[j] + wi*v[j]
		}
	}
}
