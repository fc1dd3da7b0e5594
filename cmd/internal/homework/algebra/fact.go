package algebra

import (
	"cmp"
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A fact is an equation that later lines may build on. One that is implied sets a gradient to 0.
type fact struct {
	rule.Equation
	footing
	line int // or 0, if the problem gives it

	by           rule.Set // what it takes to use it at all
	isDefinition bool
	isAssumed    bool
	isUnworked   bool // it says that a gradient is 0, which no line has worked out
}

// A footing says what flaws lie on the way to a fact. The zero footing is a firm one.
type footing struct {
	leap  int // the line of the first leap, or 0
	slip  int // the first wrong line, or 0
	slips int // how many wrong lines, up to two
}

func (f footing) isFirm() bool { return f == footing{} }

func (f footing) and(other footing) footing {
	both := footing{leap: cmp.Or(f.leap, other.leap), slip: cmp.Or(f.slip, other.slip), slips: max(f.slips, other.slips)}
	if f.slip != 0 && other.slip != 0 && f.slip != other.slip {
		both.slips = 2
	}
	return both
}

// flaws orders footings, from the firm one on.
func (f footing) flaws() int { return f.slips + 3*min(f.leap, 1) }

func equation(left, right *syntax.Node) rule.Equation { return rule.Equation{Left: left, Right: right} }

// reversed returns the fact with its sides swapped.
func (f fact) reversed() fact {
	f.Left, f.Right = f.Right, f.Left
	return f
}

// learn adds what a link says: that its sides are equal, and so its chain's first side and its last.
func (r *reasoner) learn(l link, own, whole footing) {
	isDefinition := l.isGiven && !l.isAssumed
	f := fact{Equation: equation(l.left, l.right), footing: own, line: l.line, isDefinition: isDefinition}
	f.IsLocal, f.IsRaw, f.isAssumed = l.isLocal, l.isRaw, l.isAssumed
	if l.first != l.left {
		r.facts = append(r.facts, f)
		before := r.chainUpTo(l)
		f.Left, f.footing = l.first, whole
		f.IsLocal, f.isAssumed = f.IsLocal || before.IsLocal, f.isAssumed || before.isAssumed
	}
	r.facts = append(r.facts, f)
	if l.isOfGradient && !isZero(l.right) && !isZero(l.first) {
		f.Equation = rule.Equation{Left: l.right, Right: syntax.New(syntax.Zero), IsLocal: true, IsImplied: true}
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
		isAllowed := (mayBeLocal || !f.IsLocal) && (mayBeAssumed || !f.isAssumed) && (f.slip == 0 || !l.Verdict.IsSound())
		if isAllowed && f.flaws() <= mostFlaws && (len(usable) < mostFacts || f.isDefinition) {
			usable = append(usable, f)
		}
	}
	return usable
}

// unworkedGradients returns, for each minimum of a link, that the gradient is 0 there.
func (r *reasoner) unworkedGradients(l link) []fact {
	var facts []fact
	for _, m := range l.minima {
		for _, u := range m.Unknowns {
			gradient := syntax.New(syntax.Derivative, m.Objective, u.Name)
			isZero := rule.Equation{Left: gradient, Right: syntax.New(syntax.Zero), IsLocal: true, IsImplied: true}
			facts = append(facts, fact{Equation: isZero, isUnworked: true})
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
			if solution != nil {
				known := fact{footing: f.footing, line: f.line, by: rule.KnownMinimum}
				for _, known.Equation = range []rule.Equation{solution.Solved, solution.Gathered} {
					known.IsLocal = true
					facts = append(facts, known)
				}
			}
		}
	}
	return facts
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

// specialCases returns what earlier derivatives say of a link's own matrices. A formula for the
// gradient of wᵀAw holds for any A, and so for S and for I.
func (r *reasoner) specialCases(usable []fact, of *syntax.Node) []fact {
	var cases []fact
	present := r.dataIn(of)
	for _, f := range usable {
		if f.Left.Op != syntax.Derivative || f.IsLocal || f.isAssumed || !of.Has(syntax.Derivative) {
			continue
		}
		for _, general := range r.dataIn(f.Left) {
			if general.Kinds != 0 || slices.Contains(present, general) {
				continue
			}
			for _, special := range standIns(general, present) {
				one := f
				one.Left, one.Right = r.withFor(special, general, f.Left), r.withFor(special, general, f.Right)
				one.by = rule.PuttingIn
				cases = append(cases, one)
			}
		}
	}
	return cases
}

// withFor returns a formula with a value for a symbol, also within the names that hide it.
func (c *checker) withFor(value *syntax.Node, s *shape.Symbol, formula *syntax.Node) *syntax.Node {
	return formula.Rewrite(func(n *syntax.Node) *syntax.Node {
		name := c.Of(n)
		switch {
		case name == s:
			return value
		case name != nil && name.Role == shape.Defined && slices.Contains(c.In(n), s):
			return c.withFor(value, s, name.Formula)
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
