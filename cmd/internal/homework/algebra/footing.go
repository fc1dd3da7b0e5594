package algebra

import "cmp"

// A footing says what flaws lie on the way to a fact. The zero footing is a firm one.
type footing struct {
	leap  int // the line of the first leap, or 0
	slip  int // the first wrong line, or 0
	slips int // how many wrong lines, up to severalSlips
}

// The flaws of a footing. A leap weighs more than any slips.
const (
	noFlaw = iota
	oneSlip
	severalSlips
	aLeap
)

func (f footing) isFirm() bool { return f == footing{} }

// and returns the footing of what rests on two facts.
func (f footing) and(other footing) footing {
	both := footing{
		leap:  cmp.Or(f.leap, other.leap),
		slip:  cmp.Or(f.slip, other.slip),
		slips: max(f.slips, other.slips),
	}
	if f.slip != 0 && other.slip != 0 && f.slip != other.slip {
		both.slips = severalSlips
	}
	return both
}

// flaws orders footings, from the firm one on.
func (f footing) flaws() int {
	if f.leap > 0 {
		return aLeap + f.slips
	}
	return f.slips
}
