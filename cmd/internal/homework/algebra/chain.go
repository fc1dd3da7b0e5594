package algebra

import (
	"fmt"
	"regexp"
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/eval"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A chain is formulas with = between them. It goes on over the lines that start with =.
type chain struct {
	sides      []*syntax.Node
	anchor     *syntax.Node // the last side that is known to equal the first
	isGradient bool         // it is working out a derivative, and has not set that to 0
	hasZero    bool         // one of its sides is 0, or will be in the present statement
	wrongAt    int          // the line since which it has been wrong or unread, or 0
	isAside    bool         // it is a remark within a sentence, such as "since XᵀX = I"
}

var asideWord = regexp.MustCompile(`(?i)(\b(since|because|as|using|where|with|note|recall|if|for|by)\b|\()[^,:]*$`)

// start begins a chain.
func (c *checker) start(first *syntax.Node) {
	if !c.chain.isAside {
		c.earlier = c.chain
	}
	c.chain = chain{sides: []*syntax.Node{first}, anchor: first, isGradient: c.hasDerivative(first)}
	c.chain.isAside = c.statement.InSentence && (c.statement.IsAlone() || asideWord.MatchString(c.statement.Lead))
}

// checkChain judges a statement that has a sign such as =.
func (c *checker) checkChain() {
	s := c.statement
	c.nameUnstated()
	var sides []*syntax.Node
	for _, side := range s.Sides {
		sides = append(sides, c.likelier(c.current(side)))
	}
	next := 1
	if s.Continues() {
		c.resume(sides[0])
		next = 0
	} else {
		next = c.begin(sides)
	}
	c.chain.hasZero = c.chain.hasZero || slices.ContainsFunc(sides, isZero)

	isSound := c.chain.wrongAt == 0
	for i := next; i < len(sides); i++ {
		c.line = c.lineOf(max(s.From, s.Statement.Sides[i].From))
		sides[i] = c.fitting(sides[i])
		read := s.Relations[i] + " " + sides[i].String()
		if i == 1 && !s.Continues() {
			read = sides[0].String() + " " + read
		}
		anchor := c.chain.anchor
		f := c.relate(s.Relations[i], c.current(sides[i]), i > 0)
		c.tell(read, f)
		c.noteLink(anchor, f)
		isSound = f.Verdict.IsSound() && (isSound || i == next)
	}
	if s.Kind == shape.Claim && s.Head != nil { // its last side is a new name
		c.renew(s.Head)
	}
	if isSound {
		c.credit(c.chain.sides)
	}
}

// likelier returns a formula's second reading, if only that one has a value.
func (c *checker) likelier(formula *syntax.Node) *syntax.Node {
	other := formula.OtherReading()
	if other != formula && c.faultOf(formula) != nil && c.faultOf(other) == nil {
		return other
	}
	return formula
}

// fitting returns a side's second reading, if only that one can equal the chain so far. So (1, 2) is a
// column beside a column, and its reason and its goal are looked for as that.
func (c *checker) fitting(side *syntax.Node) *syntax.Node {
	other := side.OtherReading()
	if other == side || c.chain.anchor == nil {
		return side
	}
	first, second := c.compare(c.chain.anchor, side), c.compare(c.chain.anchor, other)
	isBetter := first.Fault != nil && second.Fault == nil || first.Outcome == eval.Different && second.Outcome == eval.Equal
	if isBetter {
		return other
	}
	return side
}

// begin starts a chain with a statement's first side, and returns how many sides that has dealt with.
func (c *checker) begin(sides []*syntax.Node) int {
	s := c.statement
	var f Finding
	switch s.Kind {
	case shape.Definition:
		f = c.define(s.Head, sides[1])
	case shape.Restatement:
		f = c.restate(sides[0], sides[1])
	case shape.Answer:
		f = c.answer(s.Head, sides[1])
	case shape.Model:
		c.start(sides[0])
		f = c.checkShapes(s.Head.Formula).or(defines("This is the model, and " + c.quote(s.Head.Name) + " is its noise."))
		c.chain.sides = append(c.chain.sides, sides[1])
	}
	if f.Verdict != "" {
		c.line = c.lineOf(max(s.From, s.Statement.Sides[1].From))
		c.tell(sides[0].String()+" "+s.Relations[1]+" "+sides[1].String(), f)
		c.noteLink(nil, f)
		return 2
	}
	c.start(sides[0])
	c.noticeObjective(sides[0])
	return 1
}

// resume picks the chain that a line with a leading = goes on from. That is the one before a
// remark, unless only the remark's own fits.
func (c *checker) resume(side *syntax.Node) {
	fits := func(ch chain) bool {
		return ch.anchor != nil && c.soundness(claim{left: ch.anchor, right: side}).Verdict.IsSound()
	}
	if len(c.earlier.sides) == 0 || !c.chain.isAside && (c.chain.wrongAt > 0 || !c.wasInSentence()) {
		return
	}
	if !fits(c.chain) && (fits(c.earlier) || c.chain.isAside && !c.fitsOnly(c.chain, c.earlier, side)) {
		c.chain = c.earlier
	}
	c.earlier = chain{}
	c.chain.isAside = false
}

func (c *checker) wasInSentence() bool { return c.count > 0 && c.Statements[c.count-1].InSentence }

// fitsOnly reports whether a side has the shape of one chain, and not that of another.
func (c *checker) fitsOnly(one, other chain, side *syntax.Node) bool {
	hasShape := func(ch chain) bool { return c.describe(ch.sides[len(ch.sides)-1]) == c.describe(side) }
	return len(one.sides) > 1 && hasShape(one) && !hasShape(other)
}

func isZero(n *syntax.Node) bool { return n.Op == syntax.Zero }

func (c *checker) hasDerivative(n *syntax.Node) bool {
	return c.Has(n, func(part *syntax.Node) bool { return part.Op == syntax.Derivative })
}

// relate judges the sign that adds a side to the chain.
func (c *checker) relate(relation string, side *syntax.Node, leftIsHere bool) Finding {
	if len(c.chain.sides) == 0 {
		c.start(side)
		return unread("It starts with " + relation + ", and goes on from no line that was read.")
	}
	if relation == "=" {
		return c.extend(side, leftIsHere)
	}
	f := c.judgeRelation(relation, c.chain.sides[len(c.chain.sides)-1], side)
	isAside := c.chain.isAside
	c.chain = chain{sides: []*syntax.Node{side}, anchor: side, isAside: isAside}
	return f
}

// extend judges the = that adds a side to the chain.
func (c *checker) extend(side *syntax.Node, leftIsHere bool) Finding {
	ch := &c.chain
	last := ch.sides[len(ch.sides)-1]
	isGradient := !isZero(side) && !isZero(last) && (ch.isGradient || c.hasDerivative(side))
	q := claim{left: ch.anchor, right: side, leftIsHere: leftIsHere && ch.anchor == last, isGradient: isGradient}
	ch.sides = append(ch.sides, side)
	ch.isGradient = isGradient || c.hasDerivative(side)
	c.noticeObjective(side)

	// In a chain that has gone wrong, a side may be right again. If not, it is set against the
	// side before it, or against the anchor if that side has no value.
	var f Finding
	if ch.anchor != nil && leftIsHere {
		f = c.assumeModel(q)
	}
	if ch.anchor != nil && f.Verdict == "" {
		f = c.soundness(q)
	}
	if f.Verdict == "" && ch.wrongAt == 0 {
		f = c.assume(q)
	}
	if f.Verdict.IsSound() {
		ch.anchor, ch.wrongAt = side, 0
		c.hasReachedMinimum = c.hasReachedMinimum || f.Verdict == AtMinimum
		return f
	}
	if f.Verdict == Unread {
		c.chain = chain{sides: []*syntax.Node{side}, anchor: side}
		return f
	}
	if ch.wrongAt > 0 {
		if c.faultOf(last) == nil {
			q.left, q.leftIsHere = last, leftIsHere
		} else if q.left == nil || c.faultOf(q.left) != nil {
			cause := fmt.Sprintf("There is nothing to compare it with until line %d is mended.", ch.wrongAt)
			return c.checkShapes(side).or(unread(cause))
		}
		if q.left == last && c.soundness(q).Verdict.IsSound() {
			return followsFrom(ch.wrongAt)
		}
	}
	return c.blame(q)
}

// blame deals with a claim that is not sound.
func (c *checker) blame(q claim) Finding {
	ch := &c.chain
	if c.followsSlip(q) {
		ch.wrongAt = c.slip.line
		return followsFrom(c.slip.line)
	}
	f := c.explain(q)
	switch {
	case f.Verdict.IsSound():
	case f.Verdict == Wrong:
		ch.wrongAt = c.line
		c.noteSlip(ch.sides[0], q)
	case c.faultOf(q.right) == nil: // it may be right, so what comes next is judged on its own
		c.chain = chain{sides: []*syntax.Node{q.right}, anchor: q.right, isAside: ch.isAside}
	default:
		ch.wrongAt = c.line
	}
	return f
}
