package algebra

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A fact is an equation that later lines may build on.
type fact struct {
	rule.Equation
	footing
	line int // or 0, if the problem gives it

	by           rule.Set // what it takes to use it at all
	isDefinition bool
	isAssumed    bool
	isUnworked   bool // it says that a gradient is 0, which no line has worked out
	isOfSquare   bool // it says that what is squared in the objective is 0
}

func equation(left, right *syntax.Node) rule.Equation { return rule.Equation{Left: left, Right: right} }

// impliedZero says that a gradient is 0 at the minimum, which goes without a line of its own.
func impliedZero(gradient *syntax.Node) rule.Equation {
	return rule.Equation{Left: gradient, Right: syntax.New(syntax.Zero), IsLocal: true, IsImplied: true}
}

// reversed returns the fact with its sides swapped.
func (f fact) reversed() fact {
	f.Left, f.Right = f.Right, f.Left
	return f
}

// learn adds what a link says: that its sides are equal, and so its chain's first side and its last.
// Each of the two has a footing of its own.
func (r *reasoner) learn(l link, own, whole footing) {
	isDefinition := l.isGiven && !l.isAssumed
	f := fact{Equation: equation(l.left, l.right), footing: own, line: l.line, isDefinition: isDefinition}
	f.IsLocal, f.IsRaw, f.isAssumed = l.isLocal, l.isRaw, l.isAssumed
	if l.first != l.left {
		r.facts = append(r.facts, f)
		before := r.chainUpTo(l)
		f.Left, f.footing = l.first, whole
		f.IsLocal = f.IsLocal || before.IsLocal
		f.isAssumed = f.isAssumed || before.isAssumed
	}
	r.facts = append(r.facts, f)
	if l.isOfGradient && !isZero(l.right) && !isZero(l.first) {
		f.Equation = impliedZero(l.right)
		f.isDefinition = false
		r.facts = append(r.facts, f)
	}
}

// chainUpTo returns the fact that a link's chain has come from its first side to the link's left one.
func (r *reasoner) chainUpTo(l link) fact {
	for _, f := range slices.Backward(r.facts) {
		if f.Left == l.first && f.Right == l.left {
			return f
		}
	}
	return fact{}
}

// mostFacts is how many of the latest facts a step may build on, besides definitions.
const mostFacts = 60

// usableBy returns the facts that may justify a link, the latest first. What holds only at a minimum
// never justifies a line that claims to hold for every w, and what is wrong never one that is right.
func (r *reasoner) usableBy(l link, mostFlaws int) []fact {
	mayBeLocal := l.isLocal || !l.Verdict.IsSound() || r.hasEstimate(l.first, l.left, l.right)
	mayBeAssumed := l.isAssumed || !r.setting.isProblem
	var usable []fact
	for _, f := range slices.Backward(r.facts) {
		switch {
		case f.IsLocal && !mayBeLocal:
		case f.isAssumed && !mayBeAssumed:
		case f.slip > 0 && l.Verdict.IsSound():
		case f.flaws() > mostFlaws:
		case len(usable) < mostFacts || f.isDefinition:
			usable = append(usable, f)
		}
	}
	return usable
}
