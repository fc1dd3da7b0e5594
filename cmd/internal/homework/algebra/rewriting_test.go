package algebra

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

// A pair is one formula written in two ways, which the laws of algebra make equal.
type pair struct{ before, after string }

// leaves has formulas of each shape, by rows and columns.
var leaves = map[string][]string{
	"11": {"a", "2", "n"}, "n1": {"y"}, "p1": {"w", "w0"}, "np": {"X"}, "pp": {"G", "I_p"}, "nn": {"W"},
	"1n": {"y'"}, "1p": {"w'"}, "pn": {"X'"},
}

// rewritten makes up a formula of a shape, and rewrites it at each level by a law that a course teaches.
func rewritten(random *rand.Rand, rows, cols string, depth int) pair {
	if depth == 0 {
		leaf := leaves[rows+cols][random.IntN(len(leaves[rows+cols]))]
		return pair{leaf, leaf}
	}
	inner := []string{"1", "n", "p"}[random.IntN(3)]
	part := func(rows, cols string) pair { return rewritten(random, rows, cols, depth-1) }
	law := func(before, after string, a, b, c pair) pair {
		return pair{
			fmt.Sprintf("("+before+")%.0[3]s", a.before, b.before, c.before),
			fmt.Sprintf("("+after+")%.0[3]s", a.after, b.after, c.after),
		}
	}
	choice := random.IntN(7)
	switch {
	case choice == 0:
		return law("%s(%s - %s)", "%s %s - %[1]s %[3]s", part(rows, inner), part(inner, cols), part(inner, cols))
	case choice == 1:
		return law("(%s %s)'", "(%[2]s)'(%[1]s)'", part(cols, inner), part(inner, rows), pair{})
	case choice == 2 && rows+cols == "11":
		return law("||%s - %s||^2", "(%[1]s)'%[1]s - 2(%[2]s)'%[1]s + ||%[2]s||^2",
			part(inner, "1"), part(inner, "1"), pair{})
	case choice == 3 && rows+cols == "11":
		return law("tr(%s %s)", "tr(%[2]s %[1]s)", part("n", inner), part(inner, "n"), pair{})
	case choice == 4 && rows == "p":
		return law("inv(X'X + aI) X' %s", "X' inv(XX' + aI) %s", part("n", cols), pair{}, pair{})
	case choice == 5 && rows == "p":
		return law("inv(G'X'X G) %s", "inv(G) inv(X'X) inv(G)' %s", part("p", cols), pair{}, pair{})
	}
	return law("%s - (%s - %s)", "%[3]s - %[2]s + %[1]s", part(rows, cols), part(rows, cols), part(rows, cols))
}

func TestTrueRewritingsAreNeverBlamedAndFalseOnesAlwaysAre(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const rounds = 400
	for seed := range uint64(rounds) {
		rows, cols := []string{"1", "n", "p"}[seed%3], []string{"1", "n", "p"}[seed/3%3]
		r := rewritten(random, rows, cols, 1+int(seed%2))
		spoiled := r.after + " + " + leaves[rows+cols][0]
		working := fmt.Sprintf("J = ||y - Xw||^2 + a||G(w - w0)||^2\nW: n×n\nG: p×p\n%s = %s\n%[1]s = %[3]s",
			r.before, r.after, spoiled)
		c, _ := Problem{}.judge(working, 1, seed)
		kept, broken := c.lines[len(c.lines)-2], c.lines[len(c.lines)-1]
		if kept.Verdict != True || broken.Verdict != Wrong {
			t.Errorf("seed %d:\n%+v\n%+v", seed, kept, broken)
		}
	}
}
