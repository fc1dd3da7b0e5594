package algebra

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// These are the steps that rewrite a formula. Their starts hold two formulas, which would have to agree.

// tryRewriting looks for rules that turn the left side into the right, or do so for a formula that
// the left side is known to equal.
func (s *stepSearch) tryRewriting() {
	for _, st := range s.pairs() {
		s.rewrite(st)
	}
}

// pairs returns the starts for a rewriting. The side before it in a chain is the likeliest, unless
// that only names the quantity.
func (s *stepSearch) pairs() []start {
	direct := start{Equation: s.to}
	if s.to.Left == s.link.first {
		return append(s.otherFormulas(), direct)
	}
	return slices.Insert(s.otherFormulas(), 0, direct)
}

func (s *stepSearch) rewrite(st start) {
	room := s.room(st)
	if room < 0 {
		return
	}
	if !s.hasData(st.Left, st.Right) {
		if room > 0 && s.prover.Allowed.Has(rule.Arithmetic) && s.agreeQuietly(st.Left, st.Right) {
			s.keep(st, rule.Reason{Rules: rule.Arithmetic}, st.Left, st.Right)
		}
		return
	}
	rules, exists := s.prover.Rewrite(st.Left, st.Right, room)
	if exists {
		s.keep(st, rule.Reason{Rules: rules}, st.Left, st.Right)
	}
}

const mostOtherFormulas = 5

// otherFormulas returns a start for each formula that the left side has been found to equal.
func (s *stepSearch) otherFormulas() []start {
	var starts []start
	for _, f := range s.facts {
		if !isZero(s.to.Left) && s.prover.AreAlike(f.Right, s.to.Left) {
			f = f.reversed()
		}
		hasRoom := len(starts) < mostOtherFormulas || f.isDefinition
		if hasRoom && !f.IsImplied && !isZero(f.Left) && s.isSameQuantity(f.Left, s.to.Left) {
			starts = append(starts, start{Equation: equation(f.Right, s.to.Right)}.using(f, 0))
		}
	}
	return starts
}

// isSameQuantity also knows ∂f/∂w again in the derivative of what f stands for, and that of Σcⱼwⱼ
// in that of cᵀw.
func (r *reasoner) isSameQuantity(a, b *syntax.Node) bool {
	if a.Op != syntax.Derivative || b.Op != syntax.Derivative {
		return r.prover.AreAlike(a, b)
	}
	if !r.prover.AreAlike(a.Parts[1], b.Parts[1]) {
		return false
	}
	isSum := func(n *syntax.Node) bool { return n.Op == syntax.Sum }
	mostRules := 0
	if r.Has(a, isSum) != r.Has(b, isSum) {
		mostRules = 1
	}
	_, isSame := r.prover.Rewrite(a.Parts[0], b.Parts[0], mostRules)
	return isSame
}
