package kernel

const (
	tileRows = 8
	panel    = 24  // the columns of a tile, and the width of a packed panel
	depth    = 128 // the most terms that one call of the tile sums; a panel is then 24 KiB
)

// A tileFunc adds k terms to each entry of an 8×24 block of c:
//
//	c[i*stride+j] += Σₗ a[l*panel+i] · b[l*panel+j]
type tileFunc func(k int, a, b, c []float64, stride int)

// tile is the fastest version that this machine can run.
var tile = tiles()[0]

// plainTile is the tile in Go. Without vector instructions the registers hold only
// about 2×4 sums, so it covers the block in pieces of that size.
func plainTile(k int, a, b, c []float64, stride int) {
	for i := 0; i < tileRows; i += 2 {
		for j := 0; j < panel; j += 4 {
			var s0, s1, s2, s3, t0, t1, t2, t3 float64
			for l := 0; l < k*panel; l += panel {
				u, v := (*[2]float64)(a[l+i:l+i+2]), (*[4]float64)(b[l+j:l+j+4])
				s0 += u[0] * v[0]
				s1 += u[0] * v[1]
				s2 += u[0] * v[2]
				s3 += u[0] * v[3]
				t0 += u[1] * v[0]
				t1 += u[1] * v[1]
				t2 += u[1] * v[2]
				t3 += u[1] * v[3]
			}
			s, t := c[i*stride+j:][:4], c[(i+1)*stride+j:][:4]
			s[0], s[1], s[2], s[3] = s[0]+s0, s[1]+s1, s[2]+s2, s[3]+s3
			t[0], t[1], t[2], t[3] = t[0]+t0, t[1]+t1, t[2]+t2, t[3]+t3
		}
	}
}
