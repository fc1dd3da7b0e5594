package algebra

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A deed is a part of a step: a rule, or a move.
type deed = rule.Wording

var (
	rearranging = deed{Name: "rearranging", Done: "the same, with its terms rearranged or collected",
		Advice:    "Collect the terms that are alike.",
		Statement: "Terms may be added in any order, and a number may stand anywhere in its term."}
	stating  = deed{Name: "definition"}
	squaring = deed{Name: "a completed square", Done: "a square is least where it is 0",
		Advice:    "Make the square as small as it can be.",
		Statement: "A square is never negative, so it is least where it is 0."}
)

// settingToZero speaks of a gradient only where an unknown is more than a number.
func (c *checker) settingToZero() deed {
	what := "derivative"
	hasSeveralEntries := func(s *shape.Symbol) bool { return s.Is(shape.Unknown) && !s.IsNumber() }
	if slices.ContainsFunc(c.Symbols[1:], hasSeveralEntries) {
		what = "gradient"
	}
	return deed{
		Name:      "setting to zero",
		Done:      "the " + what + " set to 0",
		Advice:    "Set the " + what + " to 0.",
		Statement: "At a minimum, every derivative is 0.",
	}
}

// deedsOf lists what a step does, in the order in which one would do it.
func (r *reasoner) deedsOf(s *step) []deed {
	if s.isGiven {
		return []deed{stating}
	}
	var deeds []deed
	if s.setsToZero() {
		deeds = append(deeds, r.settingToZero())
	}
	if slices.ContainsFunc(s.from, func(f fact) bool { return f.isOfSquare }) {
		deeds = append(deeds, squaring)
	}
	rules := s.Rules
	if rules.Count() > 0 || s.Move != rule.NoMove || deeds != nil {
		rules &^= rule.Definition // it goes without saying
	}
	if s.Move != rule.NoMove {
		deeds = append(deeds, r.moveOf(s.Reason))
	}
	if s.Move == rule.Multiplied && s.By.IsPower(-1) {
		rules &^= rule.Inverses | rule.Fractions // the move says it
	}
	for _, single := range rules.Each() {
		deeds = append(deeds, r.ruleOf(single, s))
	}
	switch {
	case deeds != nil:
		return deeds
	case s.isPutIn:
		return []deed{rule.PuttingIn.Wording()}
	}
	return []deed{rearranging}
}

// ruleOf words a rule for the way in which a step uses it.
func (r *reasoner) ruleOf(single rule.Set, s *step) deed {
	d := single.Wording()
	switch {
	case single == rule.MultiplyingOut && r.bracketsIn(s.after, s) > r.bracketsIn(s.before, s):
		d.Done = "a common factor taken out"
		d.Advice = "Take out the factor that the terms have in common."
	case single == rule.Sums && (s.before.Contains(isPartOfProduct) || s.after.Contains(isPartOfProduct)):
		d.Done = "a sum as a product"
		d.Advice = "Write the one as the other: a sum as a product."
		d.Statement = "uᵀv = Σuᵢvᵢ."
	}
	return d
}

// bracketsIn counts the sums that a formula multiplies, also within names if the step opens those.
func (r *reasoner) bracketsIn(formula *syntax.Node, s *step) (count int) {
	isOpened := func(name *shape.Symbol) bool { return name.Formula != nil && s.Rules.Has(rule.Definition) }
	r.Walk(formula, isOpened, func(n *syntax.Node) {
		for _, part := range n.Parts {
			switch {
			case part.Op != syntax.Add:
			case n.Op == syntax.Norm || n.IsPower(2): // it has the bracket twice
				count += 2
			case n.Op != syntax.List && n.Op != syntax.Derivative:
				count++
			}
		}
	})
	return count
}

// isPartOfProduct reports whether a node shows that a formula multiplies rows and columns.
func isPartOfProduct(n *syntax.Node) bool {
	isEntryOfFormula := n.Op == syntax.Entry && n.Text == ""
	return n.Op == syntax.Transpose || n.Op == syntax.Norm || isEntryOfFormula
}

// moveOf words a move, with what it multiplies by.
func (r *reasoner) moveOf(reason rule.Reason) deed {
	d := reason.Move.Wording()
	switch {
	case reason.Move != rule.Multiplied:
	case reason.By.IsPower(-1) && r.describeQuietly(reason.By) == "a number":
		by := r.quote(reason.By.Parts[0])
		d.Done, d.Advice = "both sides divided by "+by, "Divide both sides by "+by+"."
		d.Statement = rule.Scaled.Wording().Statement
	case reason.By.IsPower(-1):
		by := r.quote(reason.By.Parts[0])
		d.Done, d.Advice = "both sides times the inverse of "+by, "Multiply both sides by the inverse of "+by+"."
	default:
		by := r.quote(reason.By)
		d.Done, d.Advice = "both sides times "+by, "Multiply both sides by "+by+"."
	}
	return d
}

func (r *reasoner) describeQuietly(n *syntax.Node) (description string) {
	r.spend(&r.explaining, repairBudget, func() { description = r.describe(n) })
	return description
}
