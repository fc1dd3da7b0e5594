package algebra

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A step may start from some facts that no line has written.

// unworkedGradients returns, for each minimum of a link, that the gradient is 0 there.
func (r *reasoner) unworkedGradients(l link) []fact {
	var facts []fact
	for _, m := range l.minima {
		for _, u := range m.Unknowns {
			gradient := syntax.New(syntax.Derivative, m.Objective, u.Name)
			facts = append(facts, fact{Equation: impliedZero(gradient), isUnworked: true})
		}
	}
	return facts
}

// knownMinima returns what the formula for the minimum says of each way in which the objective has
// been written, if the problem allows that formula.
func (r *reasoner) knownMinima(usable []fact) []fact {
	if !r.prover.Allowed.Has(rule.KnownMinimum) || r.official == nil {
		return nil
	}
	var facts []fact
	for _, f := range usable {
		if !f.Left.SameAs(r.official.Objective) || r.Has(f.Right, shape.IsOverNoise) {
			continue
		}
		for _, u := range r.Unknowns(f.Right) {
			gradient := equation(syntax.New(syntax.Derivative, f.Right, u.Name), syntax.New(syntax.Zero))
			solution := r.prover.Solve(gradient, u, rule.Manner{Rules: solving, Kept: r.constantNames()})
			if solution == nil {
				continue
			}
			for _, known := range []rule.Equation{solution.Solved, solution.Gathered} {
				known.IsLocal = true
				facts = append(facts, fact{Equation: known, footing: f.footing, line: f.line, by: rule.KnownMinimum})
			}
		}
	}
	return facts
}

// completedSquares returns w − m = 0 for each line that writes an objective as (w − m)ᵀA(w − m) + c.
func (r *reasoner) completedSquares(usable []fact, l link) []fact {
	var facts []fact
	zero := syntax.New(syntax.Zero)
	for _, f := range usable {
		i := slices.IndexFunc(l.minima, func(m *minimum) bool { return m.Objective.SameAs(f.Left) })
		if i < 0 || f.isDefinition || f.IsLocal {
			continue
		}
		inside := r.squaredIn(f.Right)
		if inside != nil && r.agreeQuietly(inside, zero, l.minima[i].Condition) {
			vanishes := rule.Equation{Left: inside, Right: zero, IsLocal: true}
			facts = append(facts, fact{Equation: vanishes, footing: f.footing, line: f.line, isOfSquare: true})
		}
	}
	return facts
}

// squaredIn returns the v of vᵀAv + c or of a v² + c, if no unknown stands outside v. Otherwise it returns nil.
func (r *reasoner) squaredIn(objective *syntax.Node) *syntax.Node {
	isConstant := func(n *syntax.Node) bool { return len(r.Unknowns(n)) == 0 }
	terms := []*syntax.Node{objective}
	if objective.Op == syntax.Add {
		terms = slices.DeleteFunc(slices.Clone(objective.Parts), isConstant)
	}
	if len(terms) != 1 {
		return nil
	}
	factors := slices.DeleteFunc(slices.Clone(terms[0].Factors()), isConstant)
	switch {
	case len(factors) == 1 && factors[0].IsPower(2):
		return factors[0].Parts[0]
	case len(factors) == 2 && factors[0].SameAs(syntax.New(syntax.Transpose, factors[1])):
		return factors[1]
	}
	return nil
}

// solving holds the rules that bring an equation into the form Aw = c.
const solving = rule.Definition | rule.MultiplyingOut | rule.Symmetric | rule.Sums | rule.Logarithms |
	rule.Derivatives | rule.Gradients

// constantNames lists the defined names that hide no unknown and no noise.
func (c *checker) constantNames() []*shape.Symbol {
	return slices.DeleteFunc(shape.With(shape.Defined, c.Symbols[1:]), func(s *shape.Symbol) bool {
		isRandom := c.Noise != nil && slices.Contains(c.In(s.Name), c.Noise.Symbol)
		return isRandom || len(c.Unknowns(s.Name)) > 0
	})
}

// specialCases returns what earlier derivatives say of a side's own matrices. A formula for the
// gradient of wᵀAw holds for any A, and so for S and for I.
func (r *reasoner) specialCases(usable []fact, side *syntax.Node) []fact {
	if !side.Has(syntax.Derivative) {
		return nil
	}
	var cases []fact
	present := r.dataIn(side)
	for _, f := range usable {
		if f.Left.Op != syntax.Derivative || f.IsLocal || f.isAssumed {
			continue
		}
		for _, general := range r.dataIn(f.Left) {
			if general.Kinds != 0 || slices.Contains(present, general) {
				continue
			}
			for _, special := range standIns(general, present) {
				instance := f
				instance.Left = r.substituted(f.Left, general, special)
				instance.Right = r.substituted(f.Right, general, special)
				instance.by = rule.PuttingIn
				cases = append(cases, instance)
			}
		}
	}
	return cases
}

// substituted returns a formula with a value for a symbol, also within the names that hide it.
func (c *checker) substituted(formula *syntax.Node, s *shape.Symbol, value *syntax.Node) *syntax.Node {
	return formula.Rewrite(func(n *syntax.Node) *syntax.Node {
		name := c.Of(n)
		switch {
		case name == s:
			return value
		case name != nil && name.Formula != nil && slices.Contains(c.In(n), s):
			return c.substituted(name.Formula, s, value)
		}
		return nil
	})
}

// standIns lists the constants that have the shape of a symbol.
func standIns(general *shape.Symbol, among []*shape.Symbol) []*syntax.Node {
	var names []*syntax.Node
	for _, s := range among {
		if s.Rows == general.Rows && s.Cols == general.Cols && !s.Is(shape.Unknown) {
			names = append(names, s.Name)
		}
	}
	if general.Rows == general.Cols {
		names = append(names, syntax.New(syntax.Identity))
	}
	return names
}
