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

// plainTile is the tile in Go. Without vector instructions the registers hold only about
// 2×3 sums beside their operands, so it covers the block in pieces of that size.
func plainTile(k int, a, b, c []float64, stride int) {
	for i := 0; i < tileRows; i += 2 {
		for j := 0; j < panel; j += 3 {
			s, t := sums2x3(a[i:][:(k-1)*panel+2], b[j:][:(k-1)*panel+3])
			upper, lower := c[i*stride+j:][:3], c[(i+1)*stride+j:][:3]
			upper[0], upper[1], upper[2] = upper[0]+s.x, upper[1]+s.y, upper[2]+s.z
			lower[0], lower[1], lower[2] = lower[0]+t.x, lower[1]+t.y, lower[2]+t.z
		}
	}
}

// A triple is not an array because Go keeps only a struct's fields in registers.
type triple struct{ x, y, z float64 }

func sums2x3(a, b []float64) (s, t triple) {
	for l := uint(0); l+1 < uint(len(a)) && l+2 < uint(len(b)); l += panel {
		a0, a1, b0, b1, b2 := a[l], a[l+1], b[l], b[l+1], b[l+2]
		s = triple{s.x + a0*b0, s.y + a0*b1, s.z + a0*b2}
		t = triple{t.x + a1*b0, t.y + a1*b1, t.z + a1*b2}
	}
	return s, t
}
