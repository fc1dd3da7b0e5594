package algebra

import (
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/eval"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A claim is one =.
type claim struct {
	left, right *syntax.Node
	leftIsHere  bool // it is in this statement, and not in one above
	isGradient  bool // it gives a formula for a derivative, which must hold for every w
	isMixed     bool // it has both ŵ and w, so that w is not the best one but the true one

	minima []*minimum // those that it may speak of, if not the working's
}

func (q claim) both() *syntax.Node { return syntax.New(syntax.List, q.left, q.right) }

// compare compares two formulas in every world, where the conditions are met.
func (c *checker) compare(left, right *syntax.Node, conditions ...*eval.Condition) eval.Comparison {
	var result eval.Comparison
	isSolved := slices.ContainsFunc(conditions, func(k *eval.Condition) bool { return k != nil })
	for i, w := range c.worlds {
		if i == usualWorlds && (isSolved || !c.dependsOnSizes(syntax.New(syntax.List, left, right))) {
			break
		}
		for _, k := range conditions {
			w = w.Where(k)
		}
		if w == nil && i == 0 {
			return eval.Comparison{Outcome: eval.Unsolvable}
		}
		if w == nil { // a larger world may take too long to solve, which is nothing against the claim
			break
		}
		next := w.Compare(left, right)
		if next.Outcome != eval.Equal && next.Outcome != eval.Unclear {
			return next
		}
		if i == 0 || next.Outcome == eval.Unclear {
			result = next
		}
	}
	return result
}

// dependsOnSizes reports whether a formula can count, so that it may be true of some sizes only.
func (c *checker) dependsOnSizes(formula *syntax.Node) bool {
	return formula.Contains(func(n *syntax.Node) bool {
		s := c.Of(n)
		isCount := s != nil && s.Role == shape.Size || n.IsCall("tr", "det")
		return isCount || (n.Op == syntax.Sum || n.Op == syntax.Total) && !n.Has(syntax.Entry, syntax.Name)
	})
}

func (c *checker) agree(left, right *syntax.Node, conditions ...*eval.Condition) bool {
	return c.compare(left, right, conditions...).Outcome == eval.Equal
}

// faultOf says why a formula has no value, or returns nil if it has one.
func (c *checker) faultOf(n *syntax.Node) *eval.Fault {
	n = c.asUnknowns(n)
	return c.worlds[0].Compare(n, n).Fault
}

// soundness returns a claim's finding if it is sound in any way of reading it, and otherwise no verdict.
func (c *checker) soundness(typed claim) Finding {
	var unclear Finding
	for _, q := range c.readingsOf(typed) {
		f := c.soundnessOf(q, nil)
		for _, a := range c.inForce {
			if f.Verdict == "" {
				f = c.soundnessOf(q, a)
				f.isAssumed = true
			}
		}
		if f.Verdict.IsSound() {
			return f
		}
		unclear = unclear.or(f)
	}
	return unclear
}

// readingsOf returns the ways to understand a claim, the likeliest first. They differ in what ŵ
// stands for, and in how far an unclear sign reaches.
func (c *checker) readingsOf(q claim) []claim {
	readings := c.meaningsOf(q)
	one := q.right
	if one.Op == syntax.Negate {
		one = one.Parts[0]
	}
	if one.IsNumber(1) { // it may be a column of ones
		other := q
		other.right = q.right.Replace(one, syntax.New(syntax.Ones))
		readings = append(readings, c.meaningsOf(other)...)
	}
	if q.both().Contains(func(n *syntax.Node) bool { return n.Other != nil }) {
		left, right := q.left.OtherReading(), q.right.OtherReading()
		for _, sides := range [][2]*syntax.Node{{left, right}, {q.left, right}, {left, q.right}} {
			other := q
			other.left, other.right = sides[0], sides[1]
			readings = append(readings, c.meaningsOf(other)...)
		}
	}
	return readings
}

var lostInRounding = unread("Its numbers are so far apart that rounding could hide a difference between the sides.")

// soundnessOf judges one reading of a claim, under an assumption or under none.
func (c *checker) soundnessOf(q claim, a *assumption) Finding {
	var assumed *eval.Condition
	ending := "."
	if a != nil {
		assumed, ending = a.Condition, ", if "+a.text+"."
	}
	unknowns := c.Unknowns(q.left, q.right)
	outcome := c.compare(q.left, q.right, assumed).Outcome
	switch {
	case outcome == eval.Unclear:
		return lostInRounding
	case outcome == eval.Equal && (len(unknowns) == 0 || q.both().Has(syntax.Least) || q.isMixed):
		return holds("True" + ending)
	case outcome == eval.Equal:
		return holds("True for every " + c.spelled(unknowns) + ending)
	case outcome != eval.Different || len(unknowns) == 0 || q.isMixed || c.speaksOfNoise(q):
		return Finding{}
	}
	for _, m := range c.minimaFor(q) {
		outcome = c.compare(q.left, q.right, assumed, m.Condition).Outcome
		if outcome == eval.Unclear {
			return lostInRounding
		}
		if outcome != eval.Equal || c.mustHoldEverywhere(q, assumed, m) {
			continue
		}
		message := "True only at the " + m.String() + ending
		if !q.isGradient && !c.isAboutMinimum(q) && !c.leavesUnknownFree(q, assumed) {
			message += " Elsewhere it is false, so it is no formula to differentiate."
		}
		return Finding{Verdict: AtMinimum, Message: message}
	}
	return Finding{}
}

// leavesUnknownFree reports whether a claim holds at a minimum over only some of its unknowns. So J
// with the best b may still be differentiated by w.
func (c *checker) leavesUnknownFree(q claim, assumed *eval.Condition) bool {
	return slices.ContainsFunc(c.minimaFor(q), func(m *minimum) bool {
		isFree := func(u *shape.Symbol) bool { return !slices.Contains(m.Unknowns, u) }
		return slices.ContainsFunc(c.Unknowns(q.right), isFree) && c.agree(q.left, q.right, assumed, m.Condition)
	})
}

// mustHoldEverywhere reports whether a claim that holds at a minimum has done so only by luck. Half
// a gradient is 0 wherever the gradient is, and an objective that is multiplied out wrongly may
// still have the right least value.
func (c *checker) mustHoldEverywhere(q claim, assumed *eval.Condition, m *minimum) bool {
	if isZero(q.left) || isZero(q.right) || c.chain.hasZero && !q.isGradient {
		return false
	}
	rightVaries := len(c.Unknowns(q.right)) > 0
	isRewriting := q.isGradient || rightVaries && q.left.Op != syntax.Name
	if isRewriting && c.agree(q.left, syntax.New(syntax.Zero), assumed, m.Condition) {
		return true
	}
	isExpansion := rightVaries && !q.isGradient && !c.isAboutMinimum(q)
	return isExpansion && !c.hasReachedMinimum && !c.hasEstimate(c.statement.Sides...)
}

// isAboutMinimum reports whether a claim could be meant to hold only for the best w. An expansion
// of the objective is not, and nor is a formula for its gradient.
func (c *checker) isAboutMinimum(q claim) bool {
	if q.left == nil || q.isGradient || q.isMixed || len(c.Unknowns(q.left, q.right)) == 0 {
		return false
	}
	if c.speaksOfNoise(q) {
		return false
	}
	isQuadratic := func(n *syntax.Node) bool { return c.isObjective(n) && c.isCurved(n) }
	return !isQuadratic(q.left) || !c.isObjective(q.right)
}

// speaksOfNoise reports whether a claim writes a formula of the data in terms of a stated model's
// noise. Its unknowns are then the true weights.
func (c *checker) speaksOfNoise(q claim) bool {
	isNoise := func(s *shape.Statement) bool { return s.Kind == shape.Model && slices.Contains(c.In(q.right), s.Head) }
	return slices.ContainsFunc(c.Statements, isNoise) && !isZero(q.left) && len(c.Unknowns(q.left)) == 0
}

// isCurved reports whether a number has a second derivative by one of its unknowns.
func (c *checker) isCurved(n *syntax.Node) bool {
	isCurved, isKnown := c.curved[n]
	if isKnown {
		return isCurved
	}
	isCurved = slices.ContainsFunc(c.Unknowns(n), func(u *shape.Symbol) bool { return c.worlds[0].Curvature(n, u) != 0 })
	c.curved[n] = isCurved
	return isCurved
}

func (c *checker) spelled(symbols []*shape.Symbol) string {
	var names []string
	for _, s := range symbols {
		names = append(names, c.quote(s.Name))
	}
	return strings.Join(names, " and ")
}
