package algebra

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/eval"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// Progress is how a goal stands.
type Progress struct {
	Name       string  `json:"name"`
	IsStepwise bool    `json:"step_by_step"`
	Met        bool    `json:"met"`     // the answer is right
	Derived    bool    `json:"derived"` // and is reached with no leap
	Mark       float64 `json:"mark"`
	Note       string  `json:"note,omitempty"` // on what keeps it from the whole mark
}

// A goal is a quantity and the form in which to write it: "w, from X, y and α alone". It holds
// no answer, as any formula of that form that equals the quantity is one.
type goal struct {
	Progress
	quantity *syntax.Node
	allowed  []*shape.Symbol // the names that an answer may use
	forms    []form
	// isAtMinimum is for a quantity with an unknown that the answer may not use. Any other goal
	// must hold for every w.
	isAtMinimum bool
	answers     []answer
}

// An askedGoal is a goal as a problem words it.
type askedGoal struct {
	Goal
	quantity int // among the setting's asked formulas
	phrases  []string
}

var formStart = regexp.MustCompile(`(,? and|,) (from|with|as|inverting) `)

func (s *setting) ask(g Goal) error {
	phrases := strings.Split(formStart.ReplaceAllString(strings.TrimSuffix(g.Name, "."), "\n$2 "), "\n")
	if len(phrases) == 1 && !g.IsStepwise || strings.Contains(phrases[0], " = ") {
		return errors.New("a goal is a quantity, a comma, and any of the forms " + formList)
	}
	quantity, err := s.parse(phrases[0])
	if err != nil {
		return err
	}
	s.goals = append(s.goals, askedGoal{g, len(s.Asked), phrases[1:]})
	s.Asked = append(s.Asked, quantity)
	return nil
}

func (c *checker) newGoal(asked askedGoal) (*goal, error) {
	statement := c.Asked[asked.quantity]
	if statement.Err != nil {
		return nil, statement.Err
	}
	if len(statement.Sides) != 1 {
		return nil, errors.New("a goal's quantity is one formula")
	}
	g := &goal{Progress: Progress{Name: asked.Name, IsStepwise: asked.IsStepwise}, quantity: statement.Sides[0]}
	if err := c.checkSetFormula(g.quantity); err != nil {
		return nil, err
	}
	for _, s := range c.Symbols[1:] {
		isAsked := s.Formula != nil && g.quantity.Contains(s.Name.SameAs)
		isObjective := s.Formula != nil && s.IsSet && c.isObjective(s.Name)
		if s.IsSet && !isAsked && !isObjective {
			g.allowed = append(g.allowed, s)
		}
	}
	for _, words := range asked.phrases {
		if err := c.demand(g, words); err != nil {
			return nil, err
		}
	}
	if c.amiss(g, g.quantity) == "" {
		return nil, errors.New("the quantity has that form as it stands, so there is nothing to do")
	}
	allowsUnknowns := isWithin(c.Unknowns(g.quantity), g.allowed) || c.isExpressible(g)
	g.isAtMinimum = !allowsUnknowns && !c.hasDerivative(g.quantity)
	return g, nil
}

// isExpressible reports whether the names that a goal allows have all that its quantity has. For
// "J, from r alone" they have, though w is not among them.
func (c *checker) isExpressible(g *goal) bool {
	s := c.Of(g.quantity)
	return s != nil && s.Role == shape.Defined && isWithin(c.Unknowns(g.quantity), c.reachOf(g))
}

// reachOf lists the symbols that a goal allows, and those that their definitions have.
func (c *checker) reachOf(g *goal) []*shape.Symbol {
	var names []*syntax.Node
	for _, s := range g.allowed {
		names = append(names, s.Name)
	}
	return c.In(names...)
}

// amiss says why a formula is not in the goal's form, or returns "".
func (c *checker) amiss(g *goal, formula *syntax.Node) string {
	for _, n := range c.nodesOf(formula) {
		if n.Op == syntax.Derivative || n.Op == syntax.Least || shape.IsOverNoise(n) {
			return c.quote(n) + " is not worked out"
		}
	}
	name := c.nameOutside(formula, g.allowed)
	if name != nil {
		return "it uses " + c.quote(name)
	}
	for _, f := range g.forms {
		if !f.isMet(formula) {
			return "it is not yet written " + f.words
		}
	}
	return ""
}

// mostAnswers is how often a goal's answer is looked at. The learner may give it first and derive it later.
const mostAnswers = 12

// credit meets each goal whose quantity a sound chain has written in the goal's form.
func (c *checker) credit(sides []*syntax.Node) {
	firstNew := len(sides) - len(c.statement.Sides)
	for _, g := range c.goals {
		for i := range sides {
			wasTried := i > 0 && i < firstNew && g.Note == ""
			isAnswer := func(a answer) bool { return a.formula == sides[i] }
			if !wasTried && len(g.answers) < mostAnswers && !slices.ContainsFunc(g.answers, isAnswer) {
				c.creditSide(g, sides, i)
			}
		}
	}
}

// creditSide meets a goal with one side of a chain. The chain must also say what it is about, or
// c = c would meet any goal whose answer is c.
func (c *checker) creditSide(g *goal, sides []*syntax.Node, i int) {
	side := c.asValues(sides[i])
	if side.SameAs(g.quantity) || !c.isQuantity(g, side) {
		return
	}
	isQuestion := func(n *syntax.Node) bool {
		isOwnName := c.Of(n) != nil && !c.Of(n).IsSet
		return isOwnName || !isZero(n) && c.amiss(g, n) != ""
	}
	amiss := c.amiss(g, side)
	switch {
	case amiss == "" && slices.ContainsFunc(sides, isQuestion):
		g.Met, g.Note = true, ""
		g.answers = append(g.answers, answer{c.line, sides[i]})
	case g.Met:
	case amiss == "":
		g.Note = fmt.Sprintf("Line %d has the answer, but does not say what it is. Write it as %s = …",
			c.line, g.quantity)
	case i == len(sides)-1:
		g.Note = fmt.Sprintf("Line %d has the right value, but %s.", c.line, amiss)
	}
}

// isQuantity reports whether a formula equals a goal's quantity.
func (c *checker) isQuantity(g *goal, n *syntax.Node) bool {
	outcome := c.compare(g.quantity, n).Outcome
	if outcome != eval.Different || !g.isAtMinimum || c.official == nil {
		return outcome == eval.Equal
	}
	return c.agree(g.quantity, n, c.official.Condition)
}
