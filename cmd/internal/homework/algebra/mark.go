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
		g.Note = fmt.Sprintf("The answer is right, but line %d is a leap. Fill that in for the whole mark.", leap)
	case g.IsStepwise && slip > 0:
		g.Mark = halfMark
		g.Note = fmt.Sprintf("Your steps are sound from the slip in line %d. Mend that for the whole mark.", slip)
	}
}

// footingOf finds how firmly an answer is known to equal a goal's quantity.
func (r *reasoner) footingOf(g *goal, a answer) footing {
	l := link{Finding: holds(""), line: a.line, first: g.quantity, left: g.quantity, right: a.formula}
	l.isLocal = g.isAtMinimum
	i := slices.IndexFunc(r.links, func(other link) bool { return other.right == a.formula && other.Verdict.IsSound() })
	if i >= 0 {
		l.isMixed = r.links[i].isMixed
	}
	r.prover.Budget, r.prover.EstimatesAreApart = stepBudget, l.isMixed
	for _, f := range r.usableBy(l, 0) {
		if f.Right == a.formula && !f.isDefinition && r.isSameQuantity(f.Left, g.quantity) {
			return f.footing
		}
	}
	return r.find(l, equation(g.quantity, a.formula)).footingAt(l)
}

// slipBehind returns the one wrong line from which sound steps lead to a formula in a goal's form,
// or 0. That line must not be such a formula itself.
func (r *reasoner) slipBehind(g *goal) int {
	isAnswer := func(f fact) (is bool) {
		r.spend(&r.explaining, repairBudget, func() {
			is = !f.IsImplied && r.amiss(g, r.asUnknowns(f.Right)) == "" && r.namesQuantity(g, f.Left)
		})
		return is
	}
	if g.Met || !g.IsStepwise {
		return 0
	}
	for _, f := range slices.Backward(r.facts) {
		if f.flaws() != 1 || f.line == f.slip || !isAnswer(f) {
			continue
		}
		isBareSlip := func(other fact) bool { return other.line == f.slip && isAnswer(other) }
		if !slices.ContainsFunc(r.facts, isBareSlip) {
			return f.slip
		}
	}
	return 0
}

func (r *reasoner) namesQuantity(g *goal, side *syntax.Node) bool {
	return !isZero(side) && r.agree(r.asUnknowns(g.quantity), r.asUnknowns(side))
}
