package algebra

import (
	"fmt"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

const claimsNothing = "With no =, it claims nothing yet."

// checkAlone judges a formula with no = for its shapes. It may be the objective.
func (c *checker) checkAlone(formula *syntax.Node) {
	s := c.statement
	isSubstantial := formula.Has(syntax.Add, syntax.Norm, syntax.Sum, syntax.Total, syntax.Derivative)
	if formula.Op == syntax.Number || s.InSentence && !isSubstantial {
		return
	}
	previous := c.chain.anchor
	c.start(formula)
	if formula.Op == syntax.Least {
		formula = formula.Parts[0]
	}
	f := c.checkShapes(formula)
	isMinimized := strings.Contains(strings.ToLower(s.Lead), "minimi")
	isTalkedAbout := s.InSentence && !isMinimized && (s.Tail != "" || !s.IsMarked)
	switch {
	case f.Verdict == Wrong && isTalkedAbout:
		f = unread(f.Message) // the sentence may say so itself
	case f.Verdict == Unread && s.InSentence && !formula.Has(syntax.Add):
		return
	case f.Verdict == "":
		f = c.placeAlone(formula, previous)
	}
	if c.faultOf(formula) != nil {
		c.chain.anchor, c.chain.wrongAt = nil, c.line
		if c.main == nil {
			c.lostAt = c.line
		}
	}
	c.tell(formula.String(), f)
}

// placeAlone finds out what a formula alone is. One that looks like the objective or its gradient,
// and is neither, may be a slip, so it is not passed.
func (c *checker) placeAlone(formula, previous *syntax.Node) Finding {
	plain := c.asUnknowns(formula)
	var known []*syntax.Node
	if previous != nil {
		known = append(known, c.asUnknowns(previous))
	}
	for _, m := range c.stated {
		known = append(known, m.Objective, syntax.New(syntax.Derivative, m.Objective, m.Unknowns[0].Name))
	}
	for _, other := range known {
		_, isMultiple := c.worlds[0].Ratio(other, plain)
		if c.agree(other, plain) || isMultiple && !c.worlds[0].Evaluate(plain).IsNumber() {
			return holds(claimsNothing)
		}
	}
	m := c.minimum()
	if m != nil && c.resembles(plain, m) {
		meant, name := m.Objective, m.name
		if !c.isObjective(plain) {
			meant, name = syntax.New(syntax.Derivative, meant, m.Unknowns[0].Name), "the gradient of "+name
		}
		message := "With no =, it does not say what it is. It is not " + name + "."
		r := c.repair(claim{left: meant, right: plain}, nil)
		if r != nil {
			return unread(message).withRepair("If it is meant to be: " + r.advice)
		}
		if !c.isObjective(plain) || !c.hasMinimumOf(plain, m) {
			return unread(message)
		}
	}
	if c.addObjective(formula, fmt.Sprintf("the formula in line %d", c.line), !c.statement.InSentence) {
		return holds("This is taken as the objective.")
	}
	return holds(claimsNothing)
}

// resembles reports whether a sum of terms has the symbols of an objective, and the shape of it or
// of its gradient.
func (c *checker) resembles(formula *syntax.Node, m *minimum) bool {
	if formula.Op != syntax.Add || len(c.Unknowns(formula)) == 0 || c.hasDerivative(formula) {
		return false
	}
	w := m.Unknowns[0]
	isLikeObjective := c.isObjective(formula) && c.isCurved(formula)
	isLikeGradient := !w.IsNumber() && c.describe(formula) == c.describe(w.Name)
	return (isLikeObjective || isLikeGradient) && slices.Equal(c.newMinimum(formula, "").data, m.data)
}

// hasMinimumOf reports whether a formula is least where an objective is, as it is with a constant dropped.
func (c *checker) hasMinimumOf(formula *syntax.Node, m *minimum) bool {
	return c.agree(syntax.New(syntax.Derivative, formula, m.Unknowns[0].Name), syntax.New(syntax.Zero), m.Condition)
}
