package algebra

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/eval"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A checker goes through one reading of a working, and holds what its lines so far have set up.
type checker struct {
	*job
	*shape.Reading
	explains bool // a rival reading is checked only for its verdicts
	universe *eval.Universe
	worlds   []*eval.World

	lines []Line
	links []link
	goals []*goal

	statement *shape.Statement
	count     int // of the statements before it
	line      int
	unreadAt  int // the latest line that was not understood

	chain, earlier chain // the chain of = that is open, and the one that a remark broke into
	slip           slip  // the latest
	objectives
	definitions
	estimates
	assumptions
}

// Two worlds decide most claims. An identity that depends on sizes, as tr(H) = p does, must hold in more.
const (
	usualWorlds = 2
	allWorlds   = 6
)

func newChecker(j *job, reading *shape.Reading, explains bool) (*checker, error) {
	c := &checker{job: j, Reading: reading, explains: explains, lines: []Line{}, count: -1}
	c.universe = eval.NewUniverse(reading.Scope)
	for i := range uint64(allWorlds) {
		c.worlds = append(c.worlds, c.universe.World(j.seed*allWorlds+i, int(i+1)))
	}
	c.definitions = definitions{renamed: map[*shape.Symbol]*shape.Symbol{}, definedAt: map[*shape.Symbol]int{}}
	c.estimates = estimates{values: map[*shape.Symbol]*syntax.Node{}}
	c.curved = map[*syntax.Node]bool{}
	c.findUsualMinima()
	var err error
	c.spend(&j.judging, 3*statementBudget, func() { err = c.takeSetting() })
	return c, err
}

// spend lets some work take up to so much of a budget.
func (c *checker) spend(budget *int, most int, work func()) {
	before, allowed := c.universe.Budget, min(*budget, most)
	c.universe.Budget = allowed
	work()
	*budget -= allowed - max(c.universe.Budget, 0)
	c.universe.Budget = before
}

// checkStatement hands a statement to the method for its kind.
func (c *checker) checkStatement(s *shape.Statement) {
	c.statement = s
	c.count++
	c.line = c.lineOf(s.From)
	c.universe.Tidy(c.worlds...)
	c.endAssumptions()
	c.spend(&c.judging, statementBudget, func() {
		switch {
		case s.Err != nil:
			c.giveUp(s.Err.Error() + adviceOnWords(s))
		case s.Kind == shape.Update:
			c.giveUp("It is a step of an iteration and no equation, so it is not judged.")
		case s.Kind == shape.Declaration:
			c.tell("", holds("Declares "+c.quote(s.Head.Name)+", "+c.describe(s.Head.Name)+"."))
		case s.Kind == shape.Remark && !s.IsAlone():
			c.tell("", holds("This is taken as it is said."))
		case s.Kind == shape.Remark:
		case s.IsAlone():
			c.checkAlone(c.likelier(c.current(s.Sides[0])))
		default:
			c.checkChain()
		}
	})
}

// giveUp leaves a statement unread. A formula that a sentence only mentions claims nothing, so it
// is passed over, unless it is long enough to be an objective.
func (c *checker) giveUp(cause string) {
	s := c.statement
	typed := c.text.Source[s.From:s.To]
	isAlone := len(s.Relations) <= 1 && !s.Continues()
	isMention := isAlone && s.InSentence
	if isMention && !strings.ContainsAny(typed, "+-−") || !strings.ContainsFunc(typed, isOfFormula) {
		return
	}
	c.tell("", unread(cause))
	if s.Kind == shape.Definition {
		c.definedAt[s.Head] = c.line
	}
	mayBeObjective := s.Kind == shape.Definition && s.Head.IsFunction || isAlone && c.main == nil
	if mayBeObjective {
		c.lostAt = c.line
	}
	if !s.Continues() && !isMention {
		c.chain = chain{}
	}
}

// adviceOnWords is for a formula that breaks off where its letters were taken for words, as in "sum ciwi".
func adviceOnWords(s *shape.Statement) string {
	err := s.Statement.Err
	if err == nil || err.Place != "" || s.Tail == "" {
		return ""
	}
	return fmt.Sprintf(" “%.20s” was read as words. If it is several names, put spaces between them.", s.Tail)
}

// isOfFormula is false for the characters of a rule such as ----- or =====.
func isOfFormula(r rune) bool { return !strings.ContainsRune("-=_*~.…· \t", r) }

func (c *checker) lineOf(at int) int { return c.firstLine + c.text.Line(at) }

// lineAt returns the judged line with a number, or nil.
func (c *checker) lineAt(number int) *Line {
	i := slices.IndexFunc(c.lines, func(line Line) bool { return line.Number == number })
	if i < 0 {
		return nil
	}
	return &c.lines[i]
}

// tell adds a finding to the present line, which gets the worst of those on it.
func (c *checker) tell(read string, f Finding) {
	if f.Verdict == Unread {
		c.unreadAt = c.line
	}
	last := len(c.lines) - 1
	if last < 0 || c.lines[last].Number != c.line {
		c.lines = append(c.lines, Line{Number: c.line, Finding: f, Read: read})
		return
	}
	line := &c.lines[last]
	if line.Message == claimsNothing {
		line.Finding = f
	}
	line.Finding = line.or(f)
	switch {
	case read == "" || len(line.Read) > syntax.LongestStatement:
	case line.Read == "":
		line.Read = read
	case strings.HasPrefix(read, "= "):
		line.Read += " " + read
	default:
		line.Read += ",  " + read
	}
}

// dataIn lists the symbols of some formulas that get random numbers.
func (c *checker) dataIn(formulas ...*syntax.Node) []*shape.Symbol {
	return shape.With(shape.Data, c.In(formulas...))
}

// isWithin reports whether each of some symbols is among others.
func isWithin(some, others []*shape.Symbol) bool {
	return !slices.ContainsFunc(some, func(s *shape.Symbol) bool { return !slices.Contains(others, s) })
}

// quote writes a formula in the student's own characters.
func (c *checker) quote(n *syntax.Node) string { return c.text.Quote(n) }

func (c *checker) describe(n *syntax.Node) string {
	return c.worlds[0].Describe(c.worlds[0].Evaluate(c.asUnknowns(n)))
}

const noFault = math.MaxInt

// firstFault returns the first line that is not sound.
func (c *checker) firstFault() int {
	i := slices.IndexFunc(c.lines, func(line Line) bool { return !line.Verdict.IsSound() })
	if i < 0 {
		return noFault
	}
	return c.lines[i].Number
}

// withhold takes back the blame from some wrong lines.
func (c *checker) withhold(isDoubtful func(Line) bool, cause string) {
	for i, line := range c.lines {
		if line.Verdict == Wrong && isDoubtful(line) {
			c.lines[i].Finding = unread(cause)
		}
	}
}

// inferredShapes says what each symbol was taken for that nothing declares.
func (c *checker) inferredShapes() []string {
	var shapes []string
	var formulas []*syntax.Node
	for _, s := range c.Statements {
		if !s.IsAlone() || !s.InSentence {
			formulas = append(formulas, s.Sides...)
		}
	}
	for _, s := range shape.With(shape.Data, c.In(c.asUnknowns(syntax.New(syntax.List, formulas...)))) {
		if s.IsDeclared || c.firstUseOf(s) < 0 && !s.Is(shape.Unknown) {
			continue
		}
		size := c.worlds[0].NameShape(c.worlds[0].Size(s.Rows), c.worlds[0].Size(s.Cols))
		switch {
		case s.IsNumber():
			size = "a number"
		case s.Is(shape.Diagonal):
			size += " diagonal"
		case s.Is(shape.Orthonormal):
			size += " orthonormal"
		case s.Is(shape.Symmetric):
			size += " symmetric"
		}
		shapes = append(shapes, s.Name.String()+" is "+size)
	}
	return shapes
}
