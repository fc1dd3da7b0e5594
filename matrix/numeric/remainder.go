package numeric

import (
	"math"

	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/matrix/internal/kernel"
)

// A remainder is what [QR] has left of a column: the column less multiples of the pivots so far.
// It inherits those multiples of their noise.
type remainder struct {
	column    int
	entries   []float64 // below the rows of R
	length    float64
	whole     float64 // the column's length
	measured  float64 // the length when it was last found from the entries
	noise     float64 // the column's own
	inherited []float64
	limit     float64 // on the two noises together; it is exact where the length is within it
}

func newRemainder(column int, entries, noise []float64) *remainder {
	length := matrix.Length(entries)
	r := &remainder{column: column, entries: entries, length: length, whole: length, measured: length}
	if noise != nil {
		r.noise, r.limit = noise[column], noise[column]
		r.inherited = []float64{}
	}
	return r
}

// longest returns the next pivot, or nil if only noise is left.
func longest(open []*remainder) (pivot *remainder) {
	for _, r := range open {
		if !r.isNoise() && (pivot == nil || r.length > pivot.length) {
			pivot = r
		}
	}
	return pivot
}

func (r *remainder) isNoise() bool {
	const tiny = 1e-145 // a shorter length cannot be squared
	return r.length <= max(r.limit, tiny)
}

// mayHaveShareIn reports whether r would change the pivot's row of R within eight digits, though the pivot
// stands above r's noise. Two nearly equal rows of a wide matrix leave every column a tiny remainder, and some
// a tinier one by chance. Those are not dependent.
func (r *remainder) mayHaveShareIn(pivot *remainder) bool {
	return r.length/r.whole > 1e-8*pivot.length/pivot.whole && r.limit < pivot.length
}

func (r *remainder) measureNoise() { r.limit = r.noise + matrix.Length(r.inherited) }

// dropFirst gives the first entry to R, once the pivot's reflection has been made. Pythagoras gives the new
// length and the triangle inequality a new limit, which spares two passes while neither is in doubt.
func (r *remainder) dropFirst(pivot *remainder, diagonal float64) {
	first := r.entries[0]
	r.entries = r.entries[1:]
	share := first / r.length
	r.length *= math.Sqrt(max(0, 1-share*share))
	if r.length < r.measured/2 {
		r.length = matrix.Length(r.entries)
		r.measured = r.length
	}
	if r.inherited == nil {
		return
	}
	multiple := first / diagonal
	kernel.AddScaled(r.inherited, -multiple, pivot.inherited)
	r.inherited = append(r.inherited, multiple*pivot.noise)
	r.limit += math.Abs(multiple) * pivot.limit
	if r.isNoise() {
		r.measureNoise()
	}
}
