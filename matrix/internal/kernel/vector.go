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

// AddCombination adds Σ factors[i] · (row i) to dst, where row i starts at
// rows[i*stride]. Four rows go in for each time that dst is read and written.
func AddCombination(dst, factors, rows []float64, stride int) {
	n, i := len(dst), 0
	for ; i < len(factors)-3; i += 4 {
		f0, f1, f2, f3 := factors[i], factors[i+1], factors[i+2], factors[i+3]
		r0, r1, r2, r3 := rows[i*stride:][:n], rows[(i+1)*stride:][:n], rows[(i+2)*stride:][:n], rows[(i+3)*stride:][:n]
		for j := range dst {
			dst[j] += (f0*r0[j] + f1*r1[j]) + (f2*r2[j] + f3*r3[j])
		}
	}
	for ; i < len(factors); i++ {
		AddScaled(dst, factors[i], rows[i*stride:])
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
		for i := range x.Rows {
			for j, v := range x.Row(i)[from:][:n] {
				v -= shift[j]
				sums[j] += v
				squares[j] += v * v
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
