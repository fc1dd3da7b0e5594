package algebra

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// definitions keeps track of the names that have been defined more than once.
type definitions struct {
	renamed   map[*shape.Symbol]*shape.Symbol // to the symbol with its latest formula
	definedAt map[*shape.Symbol]int           // the line
}

// current returns a formula with each name in its latest meaning.
func (c *checker) current(formula *syntax.Node) *syntax.Node {
	if len(c.renamed) == 0 {
		return formula
	}
	return formula.Substitute(func(n *syntax.Node) *syntax.Node {
		s := c.Of(n)
		if s != nil && s.Role == shape.Family && c.renamed[c.Of(s.Formula)] != nil {
			return c.Redefine(s, c.current(s.Formula)).Name
		}
		latest := c.renamed[s]
		if latest != nil {
			return latest.Name
		}
		return nil
	})
}

// rename gives a name another formula from here on.
func (c *checker) rename(s *shape.Symbol, formula *syntax.Node) *shape.Symbol {
	c.renamed[s] = c.Redefine(s, formula)
	return c.renamed[s]
}

// renew returns a name that has just been defined, with the names in its formula in their latest meaning.
func (c *checker) renew(s *shape.Symbol) *shape.Symbol {
	if s.Formula == nil {
		return s
	}
	formula := c.likelier(c.current(s.Formula))
	if formula == s.Formula {
		return s
	}
	return c.rename(s, formula)
}

// define deals with a name's first formula. A definition cannot be false, so the student is told
// that it is one.
func (c *checker) define(head *shape.Symbol, typed *syntax.Node) Finding {
	c.definedAt[head] = c.line
	s := c.renew(head)
	if s.Formula == nil {
		c.start(typed)
		return unread(c.quote(s.Name) + " is defined by way of itself.")
	}
	first := c.current(c.statement.Sides[0])
	if s.Formula.Op != syntax.Each {
		first, typed = s.Name, s.Formula
	}
	return c.introduce(s, first, typed)
}

func (c *checker) introduce(s *shape.Symbol, first, formula *syntax.Node) Finding {
	c.start(first)
	c.chain.sides = append(c.chain.sides, formula)
	c.chain.anchor = formula
	name := c.quote(first)
	f := c.checkShapes(formula).or(c.checkIsNumber(s, formula))
	if f.Verdict != "" {
		c.chain.anchor, c.chain.wrongAt = nil, c.line
		c.rename(c.statement.Head, nil).Role = shape.Unstated
		if s.IsFunction || c.main == nil {
			c.lostAt = c.line
		}
		return f
	}

	f = c.besideMinimum(s, name, formula)
	if f.Verdict != "" {
		return f
	}
	mayBeObjective := first.Op == syntax.Name && (s.IsFunction || !c.hasEstimateValue(formula))
	if mayBeObjective && c.addObjective(s.Name, name, s.IsFunction) {
		if c.main.isMaximum {
			return defines("Defines " + name + ", a number to make as large as possible.")
		}
		return defines("Defines " + name + ", a number to make as small as possible.")
	}
	return defines("Defines " + name + ", " + c.describe(formula) + ".")
}

// checkIsNumber objects to an objective that is a matrix.
func (c *checker) checkIsNumber(s *shape.Symbol, formula *syntax.Node) Finding {
	plain := c.asUnknowns(formula)
	v := c.worlds[0].Evaluate(plain)
	isObjective := s.IsFunction && len(c.Unknowns(plain)) > 0 && !c.hasDerivative(formula) && c.main == nil
	if v.Fault != nil || !isObjective || min(v.Rows(), v.Cols()) == 1 {
		return Finding{}
	}
	message := fmt.Sprintf("%s is %s, but an objective must be a number.", c.quote(formula), c.describe(formula))
	return c.wrongByShapes(message, claim{right: plain})
}

// unknownSpelledLike returns the w of a name such as w_mine, or nil.
func (m *minimum) unknownSpelledLike(s *shape.Symbol) *shape.Symbol {
	for _, u := range m.Unknowns {
		if u.Letter() == s.Letter() && u.Label() == "" && len(s.Label()) > 1 {
			return u
		}
	}
	return nil
}

// isResultLikeWeights reports whether a definition has the weights' shape, and nothing goes on to use it.
func (c *checker) isResultLikeWeights(formula *syntax.Node, m *minimum) bool {
	w := c.Custom.Weights
	hasTheirShape := slices.Contains(m.Unknowns, w) && c.describe(formula) == c.describe(w.Name)
	return hasTheirShape && !c.isUsedLater(c.statement.Head)
}

func (c *checker) isUsedLater(s *shape.Symbol) bool {
	return slices.ContainsFunc(c.Statements[c.count+1:], func(later *shape.Statement) bool {
		return slices.Contains(c.In(later.Sides...), s)
	})
}

// besideMinimum defines a name that may be meant for the best w. It is spelled like w, or is a
// result that one edit would turn into the best w. Any other name gets no verdict here.
func (c *checker) besideMinimum(s *shape.Symbol, name string, formula *syntax.Node) Finding {
	m := c.minimum()
	if m == nil || len(c.Unknowns(formula)) > 0 || c.hasEstimate(formula) {
		return Finding{}
	}
	namesake := m.unknownSpelledLike(s)
	if namesake == nil && !c.isResultLikeWeights(formula, m) {
		return Finding{}
	}
	u := cmp.Or(namesake, c.Custom.Weights)
	message := "Defines " + name + ", " + c.describe(formula) + "."
	if c.agree(u.Name, formula, m.Condition) {
		return defines(message)
	}
	message += " It is not the " + m.String() + "."
	r := c.repair(claim{left: u.Name, right: formula}, m)
	switch {
	case r != nil:
		return unread(message).withRepair("If it is meant to be: " + r.advice)
	case namesake != nil:
		return defines(message)
	}
	return Finding{}
}

// restate deals with a second formula for a name. It gives no verdict if that is a claim like any other.
func (c *checker) restate(name, formula *syntax.Node) Finding {
	head := c.statement.Head
	old := c.Of(name)
	if head.IsSet || old == nil || c.isFactorization(formula) || slices.Contains(c.In(formula), old) {
		return Finding{}
	}
	isBroken := old.Formula == nil
	if !isBroken && (c.faultOf(formula) != nil || c.soundness(claim{left: name, right: formula}).Verdict != "") {
		return Finding{}
	}
	// J gains an α when the working goes on from least squares to ridge.
	isNew := func(s *shape.Symbol) bool {
		return !slices.Contains(c.In(name), s) && (old.IsFunction || s.IsNumber() || s.FirstUse == c.count)
	}
	// And whoever is told of a slip may go back, and mend the definition that caused it.
	hasSlippedSince := c.slip.line > c.definedAt[head] && !c.slip.said.SameAs(name)
	mends := hasSlippedSince && !old.IsFunction && slices.Contains(c.In(c.slip.believed, c.slip.said), old)
	// In a problem, a student's own f may serve for one example after another.
	areSingleTerms := !isBroken && !formula.Has(syntax.Add) && !old.Formula.Has(syntax.Add)
	isNextExample := c.setting.isProblem && old.IsFunction && areSingleTerms
	if !isBroken && !mends && !isNextExample &&
		!slices.ContainsFunc(c.dataIn(c.asUnknowns(formula)), isNew) {
		return Finding{}
	}
	c.definedAt[head] = c.line
	s := c.rename(head, formula)
	return c.introduce(s, s.Name, formula)
}
