package algebra

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/eval"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A setting is a problem whose formulas have been parsed.
type setting struct {
	shape.Setting
	Problem
	isProblem bool
	names     []string // all that it declares or defines
	goals     []askedGoal
}

func (p Problem) setting() (setting, error) {
	s := setting{Problem: p, isProblem: p.Text != ""}
	for _, line := range p.Symbols {
		d, err := syntax.ParseDeclaration(line)
		if err != nil {
			return s, inLine(line, err)
		}
		s.Declarations = append(s.Declarations, d)
		s.names = append(s.names, d.Name.Text)
	}
	for _, line := range p.Given {
		head, _, _ := strings.Cut(line, "=")
		head, _, _ = strings.Cut(head, "(")
		name := syntax.ParseName(strings.TrimSpace(head))
		if name != nil {
			s.names = append(s.names, name.Text)
		}
	}
	for _, line := range p.Given {
		statement, err := s.parse(line)
		if err != nil {
			return s, inLine(line, err)
		}
		s.Setting.Given = append(s.Setting.Given, statement)
	}
	for _, g := range p.Goals {
		if err := s.ask(g); err != nil {
			return s, inLine(g.Name, err)
		}
	}
	return s, nil
}

// Names lists all that a problem declares or gives.
func (p Problem) Names() []string {
	s, _ := p.setting() // a faulty problem has those before its fault
	return s.names
}

// parse reads one statement of a problem, which has no words.
func (s *setting) parse(formula string) (*syntax.Statement, error) {
	statement := syntax.ReadFormula(formula, s.names...)
	if statement == nil {
		return nil, errors.New("one formula should stand here")
	}
	if statement.Err != nil {
		return nil, statement.Err
	}
	return statement, nil
}

// takeSetting checks what a problem declares and gives, and sets up its goals.
func (c *checker) takeSetting() error {
	for i, s := range c.Declared {
		if s.Err != nil {
			return inLine(c.setting.Symbols[i], s.Err)
		}
	}
	for i, s := range c.Given {
		if err := c.takeGiven(s); err != nil {
			return inLine(c.setting.Problem.Given[i], err)
		}
	}
	c.official = c.main
	for _, asked := range c.setting.goals {
		g, err := c.newGoal(asked)
		if err != nil {
			return inLine(asked.Name, err)
		}
		c.goals = append(c.goals, g)
	}
	return nil
}

func (c *checker) takeGiven(s *shape.Statement) error {
	if s.Err != nil {
		return s.Err
	}
	if s.Kind != shape.Definition || len(s.Sides) != 2 {
		return errors.New("what is given is a name and its formula, such as J = ‖y − Xw‖²")
	}
	if err := c.checkSetFormula(s.Head.Name); err != nil {
		return err
	}
	if c.isObjective(s.Head.Name) && c.isCurved(s.Head.Name) {
		c.main = nil // the last is the objective, whatever its symbols
		c.addObjective(s.Head.Name, s.Head.Name.String(), true)
	}
	return nil
}

// checkSetFormula objects to a formula of the problem that has a name of no meaning, or no value.
func (c *checker) checkSetFormula(formula *syntax.Node) error {
	for _, s := range c.In(formula) {
		if s.Role == shape.Unstated || s.Role == shape.Data && !s.IsDeclared {
			return fmt.Errorf("%s is neither declared nor given", s.Name)
		}
	}
	fault := c.faultOf(formula)
	if fault != nil {
		return errors.New(fault.Sentence((*syntax.Node).String))
	}
	return nil
}

// verify checks that a problem's goals can be judged.
func (p Problem) verify() error {
	s, err := p.setting()
	if err != nil {
		return err
	}
	j := &job{setting: s, text: syntax.Read(""), seed: 1, judging: judgingBudget}
	c, err := j.run(shape.Guess{}, false)
	if err != nil {
		return err
	}
	for _, g := range c.goals {
		c.spend(&j.judging, 3*statementBudget, func() { err = c.verifyGoal(g) })
		if err != nil {
			return inLine(g.Name, err)
		}
	}
	return nil
}

func (c *checker) verifyGoal(g *goal) error {
	var condition *eval.Condition
	involved := c.In(g.quantity)
	if g.isAtMinimum {
		if c.official == nil {
			return errors.New("it asks for a value at the minimum, but no given number is an objective with one")
		}
		switch c.worlds[0].LevelOf(c.official.Condition) {
		case eval.NotFound:
			return fmt.Errorf("it asks for a value at the minimum of %s, and that cannot be found", c.official.name)
		case eval.Highest:
			return fmt.Errorf("%s has a maximum and no minimum. Give its negative", c.official.name)
		case eval.Neither:
			return fmt.Errorf("%s has no single minimum", c.official.name)
		}
		condition = c.official.Condition
		involved = c.In(g.quantity, c.official.Objective)
	}
	allowed := c.reachOf(g)
	isUnknown := func(s *shape.Symbol) bool { return s.Is(shape.Unknown) }
	if slices.ContainsFunc(allowed, isUnknown) { // at the minimum, an unknown depends on everything
		return nil
	}
	for _, s := range shape.With(shape.Data, involved) {
		isLeftOut := !slices.Contains(allowed, s) && !s.Is(shape.Orthonormal)
		if isLeftOut && c.worlds[0].DependsOn(g.quantity, s, condition) {
			return fmt.Errorf("the answer depends on %s, which the goal does not allow", s.Name)
		}
	}
	return nil
}

// CheckKey checks a teacher's key, if the problem has one: no line may be wrong, and it must meet every goal.
func (p Problem) CheckKey() error {
	report, err := p.Check(p.Key, 1)
	if err != nil || len(report.Lines) == 0 {
		return err
	}
	for _, line := range report.Lines {
		if line.Verdict == Wrong {
			return fmt.Errorf("line %d of the key is wrong: %s", line.Number, strings.TrimSuffix(line.Message, "."))
		}
	}
	for _, g := range report.Goals {
		if g.Mark < 1 {
			message := fmt.Sprintf("the key does not meet the goal “%s”. %s", g.Name, g.Note)
			return errors.New(strings.TrimRight(message, ". "))
		}
	}
	return nil
}
