package algebra

import (
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// An estimate, such as ŵ or w_ridge, has two meanings. In XᵀXŵ = Xᵀy it is the unknown w, of which
// the line speaks at the minimum. In ŵ = w + (XᵀX)⁻¹Xᵀε it is a value of its own, which w is not.
type estimates struct {
	values   map[*shape.Symbol]*syntax.Node // the formulas that sound answers have given them
	meanings map[meaning]*syntax.Node
}

// A meaning is a name, with the estimates in its formula taken in one of the two ways.
type meaning struct {
	symbol  *shape.Symbol
	asValue bool
}

func (c *checker) forgetMeanings() { c.meanings = nil }

func (c *checker) hasEstimate(formulas ...*syntax.Node) bool {
	return len(shape.With(shape.Estimate, c.In(formulas...))) > 0
}

// hasEstimateValue reports whether a formula has an estimate whose formula is known.
func (c *checker) hasEstimateValue(formula *syntax.Node) bool {
	return slices.ContainsFunc(c.In(formula), func(s *shape.Symbol) bool { return c.values[s] != nil })
}

func (c *checker) asUnknowns(formula *syntax.Node) *syntax.Node { return c.interpret(formula, false) }

func (c *checker) asValues(formula *syntax.Node) *syntax.Node { return c.interpret(formula, true) }

func (c *checker) interpret(formula *syntax.Node, asValue bool) *syntax.Node {
	if !c.HasEstimates {
		return formula
	}
	return formula.Substitute(func(n *syntax.Node) *syntax.Node {
		s := c.Of(n)
		if s == nil || s.Role != shape.Estimate && s.Formula == nil {
			return nil
		}
		key := meaning{s, asValue}
		name, isKnown := c.meanings[key]
		if !isKnown {
			name = c.meaningOf(s, asValue)
			if c.meanings == nil {
				c.meanings = map[meaning]*syntax.Node{}
			}
			c.meanings[key] = name
		}
		return name
	})
}

// meaningOf returns the name that takes a symbol's place, or nil if it has no estimate in it.
func (c *checker) meaningOf(s *shape.Symbol, asValue bool) *syntax.Node {
	if s.Role != shape.Estimate {
		formula := c.interpret(s.Formula, asValue)
		if formula != s.Formula {
			return c.Redefine(s, formula).Name
		}
		return nil
	}
	minima := c.minimaOf(s)
	switch {
	case asValue && c.values[s] != nil:
		return c.Redefine(s, c.values[s]).Name
	case asValue && len(minima) > 0:
		argmin := syntax.New(syntax.Least, minima[0].Objective, s.EstimateOf.Name)
		argmin.Text = "argmin"
		best := c.Redefine(s, argmin)
		best.IsAssumed = minima[0] != c.main
		return best.Name
	case asValue:
		unstated := c.Redefine(s, nil)
		unstated.Role = shape.Unstated
		return unstated.Name
	}
	unknown := *s.EstimateOf.Name
	unknown.Text, unknown.Sub, unknown.Sup = s.Name.Text, s.Name.Sub, s.Name.Sup
	return &unknown
}

// minimaOf returns the minima that an estimate may stand for, the likeliest first. A label such as
// "ols" names one, even beside another objective.
func (c *checker) minimaOf(s *shape.Symbol) []*minimum {
	label := strings.ToLower(s.Label())
	isPenalized := c.main != nil && slices.Contains(c.main.data, c.Custom.Penalty)
	switch {
	case slices.Contains([]string{"ols", "ls", "lse", "lin", "linear"}, label) && (c.main == nil || isPenalized):
		return c.leastSquares
	case slices.Contains([]string{"ridge", "r", "rr", "reg", "λ", "α", "k"}, label) && !isPenalized:
		return c.ridge
	case c.main != nil:
		return c.stated
	}
	return slices.Concat(c.ridge, c.leastSquares)
}

// meaningsOf returns a claim with its estimates taken in each way that it allows, the likelier first.
func (c *checker) meaningsOf(q claim) []claim {
	if !c.HasEstimates || !c.hasEstimate(q.left, q.right) {
		return []claim{q}
	}
	asValues, asUnknowns := q, q
	asValues.left, asValues.right = c.asValues(q.left), c.asValues(q.right)
	asUnknowns.left, asUnknowns.right = c.asUnknowns(q.left), c.asUnknowns(q.right)
	isOpen := func(s *shape.Symbol) bool { return c.values[s] == nil }
	switch {
	case c.isMixed(q):
		asValues.isMixed = true
		return []claim{asValues}
	case c.hasDerivative(q.both()) || slices.ContainsFunc(shape.With(shape.Estimate, c.In(q.both())), isOpen):
		return []claim{asUnknowns, asValues}
	}
	return []claim{asValues, asUnknowns}
}

// isMixed reports whether a claim takes a mean, or has an estimate beside its own unknown or another
// estimate of it. The w within an objective's name does not count.
func (c *checker) isMixed(q claim) bool {
	var named []*shape.Symbol
	hasMean := false
	var bound []*syntax.Node
	opens := func(s *shape.Symbol) bool {
		return !s.IsFunction && (!s.IsAssumed || s.Letter() == "ε" && !s.HasAccent())
	}
	c.Walk(q.both(), opens, func(n *syntax.Node) {
		hasMean = hasMean || shape.IsOverNoise(n)
		if n.Op == syntax.Derivative || n.Op == syntax.At {
			bound = append(bound, n.Parts[1])
		}
		if n.Op == syntax.Least {
			n.Walk(func(part *syntax.Node) { bound = append(bound, part) })
		}
		s := c.Of(n)
		if s != nil && !slices.Contains(bound, n) && !slices.Contains(named, s) {
			named = append(named, s)
		}
	})
	return hasMean || slices.ContainsFunc(shape.With(shape.Estimate, named), func(estimate *shape.Symbol) bool {
		return slices.ContainsFunc(named, func(s *shape.Symbol) bool {
			return s == estimate.EstimateOf || s != estimate && s.EstimateOf == estimate.EstimateOf
		})
	})
}

// answer deals with "ŵ = …". It is judged as "w = …" is, and if it is sound, ŵ has that value from
// then on. It gives no verdict if it is a claim like any other.
func (c *checker) answer(estimate *shape.Symbol, formula *syntax.Node) Finding {
	if slices.Contains(c.In(formula), estimate) || c.statement.Sides[0].Op != syntax.Name {
		return Finding{}
	}
	name := c.statement.Sides[0]
	c.start(name)
	c.chain.sides = append(c.chain.sides, formula)
	c.noticeObjective(formula)
	q := claim{left: name, right: formula, leftIsHere: true, minima: c.minimaOf(estimate)}
	if c.faultOf(formula) != nil {
		c.chain.wrongAt = c.line
		return c.explain(q)
	}

	f := c.soundness(q)
	if f.Verdict == "" && c.isOwnEstimator(estimate, formula) {
		f = defines("Defines " + c.quote(name) + ", " + c.describe(formula) + ".")
	}
	if f.Verdict == "" {
		f = c.blame(q)
	}
	if f.Verdict == Wrong || f.Verdict == Follows {
		return f
	}
	if formula.Op == syntax.Least && f.Verdict.IsSound() {
		return defines("This states the objective, at whose minimum " + c.quote(name) + " is.")
	}
	if f.Verdict == AtMinimum && c.main != nil && len(q.minima) > 0 && !slices.Contains(q.minima, c.main) {
		f = assumes("Defines " + c.quote(name) + ", the minimum of " + q.minima[0].name + ". " +
			"It is not the " + c.main.String() + ".")
	}
	c.hasReachedMinimum = true
	c.chain.anchor = formula
	value := c.asValues(formula)
	if c.values[estimate] == nil || len(c.Unknowns(value)) == 0 {
		c.values[estimate] = value
		c.forgetMeanings()
	}
	return f
}

// isOwnEstimator reports whether a formula for an estimate is one that no objective here could give,
// as it has other symbols than they have. Then the line defines it.
func (c *checker) isOwnEstimator(estimate *shape.Symbol, formula *syntax.Node) bool {
	minima := c.minimaOf(estimate)
	isLabeled := estimate.Label() != ""
	hasNoObjective := c.main == nil && c.lostAt == 0
	if c.values[estimate] != nil || !isLabeled && !hasNoObjective {
		return false
	}
	if len(minima) == 0 {
		return true
	}
	data := c.dataIn(formula)
	isNew := func(s *shape.Symbol) bool {
		isKnown := slices.ContainsFunc(minima, func(m *minimum) bool { return slices.Contains(m.data, s) })
		return !isKnown && !s.Is(shape.Unknown)
	}
	if slices.ContainsFunc(data, isNew) {
		return true
	}
	// β̂₁ may come from a regression on only a part of the data.
	lacksSome := !isWithin(minima[len(minima)-1].data, data)
	return isLabeled && hasNoObjective && lacksSome && c.describe(formula) == c.describe(estimate.Name)
}
