package algebra

import (
	"math"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A planner writes the lines that general moves give, from the learner's last firm line on. They are
// only proposals: each is checked as a learner's would be before it is offered.
type planner struct {
	*reasoner
	goal  *goal
	steps []Next
}

// plan returns the general moves toward a goal.
func (r *reasoner) plan(g *goal) []Next {
	p := &planner{reasoner: r, goal: g}
	r.prover.Budget, r.prover.EstimatesAreApart = reasoningBudget, false
	r.universe.Budget = explainingBudget
	unknown := r.Of(g.quantity)
	switch {
	case !g.isAtMinimum:
		p.workOut(g.quantity, func(formula *syntax.Node) bool { return r.amiss(g, formula) == "" })
	case unknown != nil && unknown.Is(shape.Unknown):
		p.solveFor(unknown)
	}
	return p.steps
}

func (p *planner) add(what, why string, e rule.Equation) {
	line := p.quote(e.Left) + " = " + p.quote(e.Right)
	p.steps = append(p.steps, Next{Hint: what, Rule: why, Line: strings.ReplaceAll(line, "∂", "d")})
}

// latest returns the last firm formula for a quantity, or nil.
func (p *planner) latest(quantity *syntax.Node) *syntax.Node {
	for _, f := range slices.Backward(p.facts) {
		holdsEverywhere := !f.IsLocal && !f.isAssumed
		if !f.isDefinition && f.isFirm() && holdsEverywhere && p.prover.AreAlike(f.Left, quantity) {
			return f.Right
		}
	}
	return nil
}

// stages holds the rules in the order in which one applies them to work a formula out.
var stages = []rule.Set{
	rule.Logarithms, rule.Transposing, rule.MultiplyingOut, rule.NumberTranspose, rule.Sums, rule.Derivatives,
	rule.Gradients, rule.Symmetric, rule.Orthonormal, rule.Means, rule.Noise, rule.Inverses, rule.Traces,
}

// stagesOfDerivative differentiates at once, by the chain rule if there are brackets.
var stagesOfDerivative = slices.Concat(
	[]rule.Set{rule.Logarithms, rule.Sums, rule.Derivatives, rule.Gradients | rule.Symmetric},
	stages,
)

// workOut applies one rule after another to a quantity, until it is done, and returns what it has
// come to. It returns nil for a quantity of numerals alone, which is done in one step.
func (p *planner) workOut(quantity *syntax.Node, isDone func(*syntax.Node) bool) *syntax.Node {
	if !p.hasData(quantity) {
		p.calculate(quantity, quantity)
		return nil
	}
	manner := p.manner(rule.Definition, quantity)
	formula := p.startOf(quantity, manner.AsRow)
	order := stages
	if formula.Has(syntax.Derivative) {
		order = stagesOfDerivative
	}
	for _, stage := range order {
		isWritten := p.steps != nil || formula == p.latest(quantity)
		if isWritten && isDone(formula) {
			break
		}
		before := p.prover.Simplify(formula, manner)
		manner.Rules |= stage
		if stage == rule.Sums && manner.AsSums {
			manner.Rules |= rule.MultiplyingOut
		}
		after := p.prover.Simplify(formula, manner)
		hasChanged := after != nil && (before == nil || !p.prover.AreAlike(before, after))
		if hasChanged && (stage != rule.Sums || manner.AsSums) {
			formula = after
			chief := slices.Max(stage.Each())
			p.add(p.adviceFor(chief, quantity), chief.Wording().Statement, equation(quantity, formula))
		}
	}
	return formula
}

func (p *planner) adviceFor(stage rule.Set, quantity *syntax.Node) string {
	return "To find " + strings.ReplaceAll(p.quote(quantity), "∂", "d") + ": " + lowerFirst(stage.Wording().Advice)
}

func lowerFirst(sentence string) string { return strings.ToLower(sentence[:1]) + sentence[1:] }

// startOf returns what the learner has made of a quantity, or else of its parts.
func (p *planner) startOf(quantity *syntax.Node, asRow bool) *syntax.Node {
	formula := p.latest(quantity)
	switch {
	case formula != nil && asRow && !strings.HasPrefix(p.describe(formula), "a row"):
		return syntax.New(syntax.Transpose, formula)
	case formula != nil:
		return formula
	}
	return quantity.Rewrite(func(part *syntax.Node) *syntax.Node {
		if p.Of(part) == nil && !shape.IsOverNoise(part) || part == quantity {
			return nil
		}
		return p.latest(part)
	})
}

// manner keeps the names that the goal allows, and writes sums where the working has them.
func (p *planner) manner(rules rule.Set, about *syntax.Node) rule.Manner {
	isBanned := func(s *shape.Symbol) bool {
		return s.IsSet && !slices.Contains(p.goal.allowed, s) && p.hasData(s.Name)
	}
	isSum := func(n *syntax.Node) bool { return n.Op == syntax.Sum }
	return rule.Manner{
		Rules:  rules,
		Kept:   slices.DeleteFunc(p.constantNames(), isBanned),
		AsRow:  slices.ContainsFunc(p.goal.forms, func(f form) bool { return f.words == "as a row" }),
		AsSums: p.Has(about, isSum),
	}
}

// calculate writes the value of a formula that has only numerals.
func (p *planner) calculate(quantity, formula *syntax.Node) {
	value := p.worlds[0].Evaluate(formula)
	if value.Fault != nil {
		return
	}
	var rows []*syntax.Node
	for row := range slices.Chunk(value.Rounded(), value.Cols()) {
		var entries []*syntax.Node
		for _, x := range row {
			entries = append(entries, fractionOf(x))
		}
		rows = append(rows, syntax.New(syntax.List, entries...))
	}
	numbers := syntax.New(syntax.Blocks, rows...)
	if value.IsNumber() {
		numbers = rows[0].Parts[0]
	}
	p.add(p.adviceFor(rule.Arithmetic, quantity), rule.Arithmetic.Wording().Statement, equation(quantity, numbers))
}

func fractionOf(x float64) *syntax.Node {
	numerator, denominator := rule.Fraction(math.Abs(x))
	fraction := syntax.NewNumber(numerator)
	if denominator != 1 {
		fraction = syntax.New(syntax.Quotient, fraction, syntax.NewNumber(denominator))
	}
	if x < 0 {
		return syntax.New(syntax.Negate, fraction)
	}
	return fraction
}
