package algebra

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/eval"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// checkShapes gives a verdict on a formula that has no value, and none on one that has.
func (c *checker) checkShapes(formula *syntax.Node) Finding {
	fault := c.faultOf(formula)
	if fault == nil {
		return Finding{}
	}
	return c.explainFault(fault, claim{right: c.asUnknowns(formula)})
}

var saidSquare = regexp.MustCompile(`(?i)(is|be|were) square|square matrix`)

// explainFault blames shapes that do not fit. Any other fault is ours, and leaves the line unread.
func (c *checker) explainFault(fault *eval.Fault, q claim) Finding {
	message := fault.Sentence(c.quote)
	hasModel := c.Noise != nil && (!c.Noise.IsAssumed || c.Custom.Design != nil)
	if fault.IsMisfit && !hasModel && c.Has(syntax.New(syntax.List, c.statement.Sides...), shape.IsOverNoise) {
		return unread("Nothing says what is random here. State a model above it, such as y = Xw + ε.")
	}
	if !fault.IsMisfit && len(fault.Formulas) == 1 && c.isUnstated(fault.Formulas[0]) {
		return unread(c.whyUnstated(fault.Formulas[0]))
	}
	if !fault.IsMisfit {
		return unread(message)
	}
	if !c.HasVectors && !c.setting.isProblem && !c.Has(q.right, showsShape) {
		return unread(message + " If a letter stands for a single value here, write an index on it, as in x_i.")
	}
	if strings.Contains(message, "square") && saidSquare.MatchString(c.text.Words) && !c.setting.isProblem {
		return unread(message + " If it is square, declare that above, as in X: n×n.")
	}
	for _, s := range c.In(fault.Formulas...) {
		if strings.Contains(message, "rank") && c.mayBeWide(s) {
			name := c.quote(s.Name)
			return unread(message + " That depends on the sizes of " + name + ", which were guessed.")
		}
		if s.IsOdd && s.FirstUse != c.count {
			return unread(message + " If " + c.quote(s.Name) + " is a number here, give it another letter than above.")
		}
	}
	f := c.asGeneralRule()
	if f.Verdict != "" {
		return f
	}
	return c.wrongByShapes(message, q)
}

// showsShape reports whether a node has a shape that is no guess of ours.
func showsShape(n *syntax.Node) bool { return n.Op == syntax.Blocks }

// mayBeWide reports whether only a weak habit has given a matrix more rows than columns.
func (c *checker) mayBeWide(s *shape.Symbol) bool {
	return s.Role == shape.Data && s.IsMatrix() && s.Rows != s.Cols && !s.IsSet && s.Letter() != "X"
}

// asGeneralRule judges a rule of differentiation on its own, where its letters do not fit the
// working's. The A of "the gradient of xᵀAx" is not that of ‖Ax − b‖².
func (c *checker) asGeneralRule() Finding {
	s := c.statement
	isRule := !s.Continues() && len(s.Sides) > 1 && s.Sides[0].Op == syntax.Derivative
	if !isRule || len(c.Statements) == 1 || c.faultOf(s.Sides[0]) == nil {
		return Finding{}
	}
	alone := *c.job
	alone.setting = setting{}
	alone.text = c.text.Only(s.Statement)
	first, _ := alone.run(shape.Guess{}, true)
	lines := alone.withRivals(first).lines
	c.judging, c.explaining = alone.judging, alone.explaining
	var f Finding
	for _, line := range lines {
		f = f.or(line.Finding)
	}
	switch {
	case f.Verdict.IsSound():
		return defines("True as a general rule, whose letters are not those of the working.")
	case f.Verdict == Unread:
		return f
	}
	return Finding{}
}

func (c *checker) isUnstated(n *syntax.Node) bool {
	s := c.Of(n)
	return s != nil && s.Role == shape.Unstated
}

func (c *checker) whyUnstated(name *syntax.Node) string {
	for s, line := range c.definedAt {
		if s == c.Of(name) || c.renamed[s] == c.Of(name) {
			return fmt.Sprintf("%s has no value until line %d is mended.", c.quote(name), line)
		}
	}
	return fmt.Sprintf("Nothing says what %[1]s is. Define it above, as in %[1]s = ….", c.quote(name))
}

func (c *checker) wrongByShapes(message string, q claim) Finding {
	f := Finding{Verdict: Wrong, Why: "shapes", Slip: "shapes that do not fit", Message: message}
	at := c.minimumFor(q)
	if at == nil && c.main == nil && c.lostAt == 0 && c.isAboutMinimum(q) && len(c.leastSquares) > 0 {
		at = slices.Concat(c.ridge, c.leastSquares)[0]
	}
	r := c.repair(q, at)
	if r != nil {
		f = f.withRepair(r.advice)
		f.Slip = r.slip
	}
	return f
}

// minimumFor returns the minimum at which a wrong claim was meant to hold, or nil.
func (c *checker) minimumFor(q claim) *minimum {
	switch {
	case !c.isAboutMinimum(q):
		return nil
	case len(q.minima) > 0 && c.minimum() != nil && !slices.Contains(q.minima, c.main):
		return q.minima[0]
	case c.minimum() == nil || c.worlds[0].Where(c.main.Condition) == nil:
		return nil
	}
	return c.main
}

const oneEdit = "One small edit would mend it."

// explain says why a claim is wrong: by its shapes, by an edit that repairs it, or else by an
// example. If it may have been misunderstood, it is unread.
func (c *checker) explain(typed claim) Finding {
	q := c.meaningsOf(typed)[0]
	if c.givesExample(q) {
		return unread("It reads as an example. A working is judged for all data, so its numbers are not used.")
	}
	compared := c.compare(q.left, q.right)
	if c.universe.Budget < 0 {
		return unread(eval.TooMuchWork.Sentence(nil))
	}
	bothHaveValues := c.faultOf(q.left) == nil && c.faultOf(q.right) == nil
	if compared.Fault == nil || compared.Fault.IsMisfit && (bothHaveValues || c.hasUnlinkedSymbols(q) != "") {
		cause := c.firstDoubt(strongDoubts, q)
		if cause != "" {
			return unread(cause)
		}
	}
	if compared.Fault != nil {
		return c.explainUnstated(compared.Fault, q)
	}

	m := c.minimumFor(q)
	r := c.repairAsIdentity(q)
	if c.isAboutMinimum(q) && m == nil && r == nil {
		return c.withoutObjective(q)
	}
	var trap string
	if m == nil && c.minimum() != nil && !q.isMixed && c.agree(q.left, q.right, c.main.Condition) {
		trap = " The sides agree at the minimum, but this line must hold everywhere."
	}
	if r == nil {
		r = c.repair(q, m)
	}
	mayBeChance := r != nil && isLoose(r.slip) && c.restsOnWords(q) != ""
	if r != nil && !mayBeChance {
		return Finding{Verdict: Wrong, Why: "edit", Slip: r.slip, Message: r.advice + trap, Unaided: oneEdit + trap}
	}
	cause := c.firstDoubt(weakDoubts, q)
	if cause != "" {
		return unread(cause)
	}
	if c.universe.Budget < 0 {
		return unread(eval.TooMuchWork.Sentence(nil))
	}
	f := c.example(q, m)
	f.Message += trap
	return f
}

// explainUnstated lets "∇J = 0" pass where J has no formula, and looks at the other side's shapes.
func (c *checker) explainUnstated(fault *eval.Fault, q claim) Finding {
	for _, sides := range [][2]*syntax.Node{{q.left, q.right}, {q.right, q.left}} {
		isOfName := sides[0].Op == syntax.Derivative && c.Of(sides[0].Parts[0]) != nil
		if isOfName && isZero(sides[1]) && c.lostAt == 0 && !fault.IsMisfit {
			return Finding{Verdict: AtMinimum, Message: "True at the minimum of whatever is differentiated."}
		}
	}
	right := c.faultOf(q.right)
	if !fault.IsMisfit && right != nil && right.IsMisfit {
		return c.explainFault(right, claim{right: q.right})
	}
	return c.explainFault(fault, q)
}

// repairAsIdentity looks for one small edit that makes an equation true for every w. If there is
// one, it was not meant to hold only at a minimum.
func (c *checker) repairAsIdentity(q claim) *repair {
	if !c.isAboutMinimum(q) || len(c.Unknowns(q.left)) == 0 || len(c.Unknowns(q.right)) == 0 {
		return nil
	}
	return c.repair(q, nil)
}

// withoutObjective is for an equation in w that no objective explains.
func (c *checker) withoutObjective(q claim) Finding {
	unknowns := c.spelled(c.Unknowns(q.left, q.right))
	message := "This is not true for every " + unknowns + ". To have it judged at a minimum, "
	if c.minimum() != nil {
		return unread(message + "it needs an objective whose minimum can be found, such as a quadratic one.")
	}
	message += "it needs a sound objective above it, such as J = ‖y − Xw‖²."
	for _, usual := range [][]*minimum{c.ridge, c.leastSquares} {
		if len(usual) == 0 || c.lostAt > 0 {
			continue
		}
		r := c.repair(q, usual[0])
		if r != nil {
			return unread(message).withRepair("If it is meant for " + usual[0].name + ": " + r.advice)
		}
	}
	return unread(message)
}
