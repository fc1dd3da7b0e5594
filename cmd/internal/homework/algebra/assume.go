package algebra

import (
	"regexp"
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/eval"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// An assumption is an equation that the data is moved to meet, such as XᵀX = I.
type assumption struct {
	*eval.Condition
	text string
	line int
	// isPassing is for "If α = 0, then …", which holds only for the rest of its line.
	isPassing bool
}

type assumptions struct {
	made    []*assumption
	inForce []*assumption // the ways in which to try them: each alone, and all together
}

var (
	// supposing words make any equation between data an assumption.
	supposing = regexp.MustCompile(`(?i)\b(if|assum\w+|suppos\w+|when|whenever|provided|case)\b[^,:]*$`)
	passing   = regexp.MustCompile(`(?i)\b(if|when|for|with|at)\b`)
	// granting words do so for one that states a simple property.
	granting = regexp.MustCompile(`(?i)\b(given|with|for|let|where|set|setting|take|taking|since|because|as|` +
		`using|that|i\.e|so|and|at)\b`)
)

// assume takes a claim that is not true of all data for an assumption, if the working marks it as
// one. Otherwise it gives no verdict.
func (c *checker) assume(q claim) Finding {
	data := c.dataIn(q.left, q.right)
	hasUnknown := len(c.Unknowns(c.asUnknowns(q.both()))) > 0
	isPassing := passing.MatchString(c.statement.Lead) && c.lineGoesOn()
	isPoint := isPassing && c.statesProperty(q, data) // if w = 0, …
	if !q.leftIsHere || len(data) == 0 || hasUnknown && !isPoint || c.Has(q.both(), shape.IsOverNoise) {
		return Finding{}
	}
	if len(data) == 2 { // DX = 0 is about D
		data = slices.DeleteFunc(data, func(s *shape.Symbol) bool { return s == c.Custom.Design })
	}
	isClear := c.isClearAssumption(q, data)
	if !isClear && !c.mayBeAssumption(q, data) || c.compare(q.left, q.right).Outcome != eval.Different {
		return Finding{}
	}

	a := &assumption{
		Condition: eval.Equation(q.left, q.right, c.movable(q, data)...),
		text:      c.quote(q.left) + " = " + c.quote(q.right),
		line:      c.line,
		isPassing: isPassing,
	}
	if c.worlds[0].Where(a.Condition) == nil {
		return unread("It reads as an assumption, but no numbers were found that meet it.")
	}
	c.made = append(c.made, a)
	c.enforceAssumptions()
	if !isClear {
		return unread("It is not true of all data, so it may be an assumption. If it is one, write “assume” before it.")
	}
	return assumes("This is assumed.")
}

// isClearAssumption reports whether words mark a claim about some data as assumed, or nothing else could be meant.
func (c *checker) isClearAssumption(q claim, data []*shape.Symbol) bool {
	if supposing.MatchString(c.statement.Lead) || c.isFactorization(q.right) {
		return true
	}
	if !c.statesProperty(q, data) {
		return false
	}
	s := data[0]
	isTable := s == c.Custom.Design && s.Rows != s.Cols
	isOwnMatrix := s.IsMatrix() && !s.IsDeclared && !isTable && s.Kinds&^shape.Symmetric == 0
	return isOwnMatrix || granting.MatchString(c.statement.Lead) && !s.Is(shape.Orthonormal)
}

// mayBeAssumption reports whether a claim has the look of one: a property, or a formula for data.
func (c *checker) mayBeAssumption(q claim, data []*shape.Symbol) bool {
	if c.statesProperty(q, data) && !data[0].IsDeclared && !data[0].Is(shape.Orthonormal) {
		return true
	}
	s := c.Of(q.left)
	return s != nil && s.Role == shape.Data && !slices.Contains(c.In(q.right), s)
}

func (c *checker) statesProperty(q claim, data []*shape.Symbol) bool {
	return len(data) == 1 && (c.isProperty(q.left, q.right) || c.isProperty(q.right, q.left))
}

// movable returns the data that is moved to meet an assumption. A matrix of some kind would lose
// that kind by being moved, so only the others are, if there are any.
func (c *checker) movable(q claim, data []*shape.Symbol) []*shape.Symbol {
	hasKind := func(s *shape.Symbol) bool { return s.Is(shape.Diagonal | shape.Orthonormal) }
	others := slices.DeleteFunc(slices.Clone(data), hasKind)
	head := c.Of(q.left)
	if head != nil && head.Role == shape.Data || len(others) == 0 {
		return c.dataIn(q.left)
	}
	return others
}

// lineGoesOn reports whether another claim follows the present one in its line.
func (c *checker) lineGoesOn() bool {
	if c.count+1 == len(c.Statements) {
		return false
	}
	next := c.Statements[c.count+1]
	return c.lineOf(next.From) == c.line && !next.IsAlone()
}

// isFactorization reports whether a formula is the VDVᵀ that brings in its own V and D.
func (c *checker) isFactorization(formula *syntax.Node) bool {
	isNew := func(s *shape.Symbol) bool { return s.Is(shape.Diagonal) && s.FirstUse == c.count }
	return len(formula.Factors()) == 3 && slices.ContainsFunc(c.In(formula), isNew)
}

// isProperty reports whether an equation sets a short formula to a constant or to its own symbol:
// XᵀX = I, Aᵀ = A, Σxᵢ = 0, α = 0.
func (c *checker) isProperty(formula, value *syntax.Node) bool {
	isLong := c.Has(formula, func(n *syntax.Node) bool { return n.Op == syntax.Add || len(n.Factors()) > 2 })
	isName := c.Of(value) != nil || value.Op == syntax.Transpose && c.Of(value.Parts[0]) != nil
	isOwn := isName && slices.Contains(c.In(formula), c.Of(value.Base()))
	isConstant := len(c.dataIn(value)) == 0
	return !isLong && (isOwn || isConstant)
}

// assumeModel accepts y = Xw and Ax = b at the start of a working. They say what would be wished for,
// and least squares comes as near to it as it can.
func (c *checker) assumeModel(q claim) Finding {
	if c.Custom.Target == nil || c.hasReachedMinimum || q.left == nil || c.setting.isProblem {
		return Finding{}
	}
	if c.isFittedBy(q.left, q.right) || c.isFittedBy(q.right, q.left) {
		return assumes("This is taken as the model, which the weights are to fit as well as they can.")
	}
	return Finding{}
}

// isFittedBy reports whether one side is y or yᵢ, and the other a plain prediction of it.
func (c *checker) isFittedBy(observed, fitted *syntax.Node) bool {
	whole := observed
	if observed.Op == syntax.Entry && c.Of(observed.Parts[0]) != nil {
		whole = c.Of(observed.Parts[0]).Formula
	}
	if whole == nil || c.Of(whole) != c.Custom.Target {
		return false
	}
	symbols := c.In(fitted)
	isPlain := !fitted.Has(syntax.Derivative, syntax.Power) && len(shape.With(shape.Defined, symbols)) <= 1
	isPrediction := len(c.Unknowns(c.asUnknowns(fitted))) > 0 && !slices.Contains(symbols, c.Custom.Target)
	return isPlain && isPrediction && c.faultOf(syntax.NewDifference(observed, fitted)) == nil
}

// endAssumptions drops those that held only in passing, once a line starts a new chain.
func (c *checker) endAssumptions() {
	hasEnded := func(a *assumption) bool { return a.isPassing && a.line < c.line && !c.statement.Continues() }
	if slices.ContainsFunc(c.made, hasEnded) {
		c.made = slices.DeleteFunc(c.made, hasEnded)
		c.enforceAssumptions()
	}
}

const mostAssumptions = 4

func (c *checker) enforceAssumptions() {
	c.made = c.made[max(0, len(c.made)-mostAssumptions):]
	c.inForce = slices.Clone(c.made)
	slices.Reverse(c.inForce)
	if len(c.made) < 2 {
		return
	}
	all := &assumption{text: "all that was assumed holds"}
	var conditions []*eval.Condition
	for _, a := range c.made {
		conditions = append(conditions, a.Condition)
	}
	all.Condition = eval.All(conditions...)
	c.inForce = append(c.inForce, all)
}
