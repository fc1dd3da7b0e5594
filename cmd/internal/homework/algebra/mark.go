package algebra

import (
	"fmt"
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// An answer is a side that has met a goal.
type answer struct {
	line    int
	formula *syntax.Node
}

const halfMark = 0.5

// mark gives a goal its mark. One that is to be met step by step earns half for a right answer
// alone, and half for sound steps from one slip.
func (r *reasoner) mark(g *goal) {
	leap := 0
	for _, a := range slices.Backward(g.answers) {
		f := r.footingOf(g, a)
		g.Derived = g.Derived || f.isFirm()
		if g.Derived {
			break
		}
		leap = max(leap, f.leap)
	}
	slip := r.slipBehind(g)
	switch {
	case g.Derived, g.Met && !g.IsStepwise:
		g.Mark = 1
	case g.Met:
		g.Mark = halfMark
		g.Note = r.whyNotDerived(g, leap)
	case g.IsStepwise && slip > 0:
		g.Mark = halfMark
		g.Note = fmt.Sprintf("Your steps are sound from the slip in line %d. Mend that for the whole mark.", slip)
	}
}

// whyNotDerived points to a leap. If that line has a reason, it is for some other quantity than the goal's.
func (r *reasoner) whyNotDerived(g *goal, leap int) string {
	isMarked := func(line Line) bool { return line.Number == leap && line.Leap }
	if slices.ContainsFunc(r.lines, isMarked) {
		return fmt.Sprintf("The answer is right, but line %d is a leap. Fill that in for the whole mark.", leap)
	}
	return fmt.Sprintf("The answer is right, but no one step leads to it from %s. "+
		"Show that line %d is about that, for the whole mark.", g.quantity, leap)
}

// footingOf finds how firmly an answer is known to equal a goal's quantity.
func (r *reasoner) footingOf(g *goal, a answer) footing {
	l := link{Finding: holds(""), line: a.line, first: g.quantity, left: g.quantity, right: a.formula}
	l.isLocal = g.isAtMinimum
	reachesAnswer := func(other link) bool { return other.right == a.formula && other.Verdict.IsSound() }
	i := slices.IndexFunc(r.links, reachesAnswer)
	if i >= 0 {
		l.isMixed = r.links[i].isMixed
	}
	r.prover.Budget, r.prover.EstimatesAreApart = stepBudget, l.isMixed
	for _, f := range r.usableBy(l, noFlaw) {
		if f.Right == a.formula && !f.isDefinition && r.isSameQuantity(f.Left, g.quantity) {
			return f.footing
		}
	}
	return r.find(l, equation(g.quantity, a.formula)).footingAt(l)
}

// slipBehind returns the one wrong line from which sound steps lead to a formula in a goal's form,
// or 0. That line must not be such a formula itself.
func (r *reasoner) slipBehind(g *goal) int {
	if g.Met || !g.IsStepwise {
		return 0
	}
	for _, f := range slices.Backward(r.facts) {
		if f.flaws() != oneSlip || f.line == f.slip || !r.looksLikeAnswer(g, f) {
			continue
		}
		isBareSlip := func(other fact) bool { return other.line == f.slip && r.looksLikeAnswer(g, other) }
		if !slices.ContainsFunc(r.facts, isBareSlip) {
			return f.slip
		}
	}
	return 0
}

// looksLikeAnswer reports whether a fact, right or wrong, writes a goal's quantity in the goal's form.
func (r *reasoner) looksLikeAnswer(g *goal, f fact) (looksSo bool) {
	if f.IsImplied || isZero(f.Left) {
		return false
	}
	r.spend(&r.explaining, repairBudget, func() {
		hasForm := r.amiss(g, r.asUnknowns(f.Right)) == ""
		looksSo = hasForm && r.agree(r.asUnknowns(g.quantity), r.asUnknowns(f.Left))
	})
	return looksSo
}
