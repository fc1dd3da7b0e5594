package algebra

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A form is one demand on an answer.
type form struct {
	words string
	isMet func(answer *syntax.Node) bool
}

const formList = `"from A, B and C alone", "with no brackets", "with no sum", "with no derivative sign", ` +
	`"with no sum sign", "as a row", "as a column", "as numbers", "as one squared length", ` +
	`"inverting only A and B", "inverting only n×n matrices", "step by step"`

// demand adds to a goal what a form's words ask for.
func (c *checker) demand(g *goal, words string) error {
	var err error
	f := form{words: words}
	names, isAboutNames := strings.CutPrefix(words, "from ")
	inverted, isAboutInverses := strings.CutPrefix(words, "inverting only ")
	size, isAboutTheirShape := strings.CutSuffix(inverted, " matrices")
	switch {
	case isAboutNames:
		g.allowed, err = c.listed(strings.TrimSuffix(names, " alone"))
		return err
	case words == "with no derivative sign": // which no answer may have
		return nil
	case words == "with no brackets":
		f.isMet = c.without(c.needsBrackets)
	case words == "with no sum":
		f.words += ", which is one term with no + or −"
		f.isMet = c.without(func(n *syntax.Node) bool { return n.Op == syntax.Add })
	case words == "with no sum sign":
		f.isMet = c.without(func(n *syntax.Node) bool { return n.Op == syntax.Sum || n.Op == syntax.Total })
	case words == "as a row" || words == "as a column":
		f.isMet = func(n *syntax.Node) bool { return strings.HasPrefix("as "+c.describe(n), words) }
	case words == "as numbers":
		g.allowed, f.isMet = nil, isWorkedOut
	case words == "as one squared length":
		f.isMet = func(n *syntax.Node) bool {
			return n.IsPower(2) && n.Parts[0].Op == syntax.Norm && !c.worlds[0].Evaluate(n.Parts[0].Parts[0]).IsNumber()
		}
	case isAboutInverses && isAboutTheirShape:
		size = "a matrix (" + strings.NewReplacer("x", "×", "*", "×", " ", "").Replace(size) + ")"
		f.isMet = c.without(func(n *syntax.Node) bool { return c.invertedBy(n) != "" && c.invertedBy(n) != size })
	case isAboutInverses:
		var symbols []*shape.Symbol
		symbols, err = c.listed(inverted)
		f.isMet = c.without(func(n *syntax.Node) bool {
			return c.invertedBy(n) != "" && c.nameOutside(operandOfInverse(n), symbols) != nil
		})
	default:
		return fmt.Errorf("%q is none of the forms %s", words, formList)
	}
	g.forms = append(g.forms, f)
	return err
}

var listMark = regexp.MustCompile(`,? and |, *`)

// listed returns the symbols in a list such as "X, y and α".
func (c *checker) listed(names string) ([]*shape.Symbol, error) {
	var symbols []*shape.Symbol
	for _, name := range listMark.Split(names, -1) {
		s := c.SetSymbol(syntax.ParseName(strings.TrimSpace(name)))
		if s == nil {
			return nil, fmt.Errorf("%q is none of the names that the problem declares or gives", name)
		}
		symbols = append(symbols, s)
	}
	return symbols, nil
}

// nodesOf lists a formula's nodes. A student's own names are judged by what they stand for, so that
// A = XᵀX + αI hides nothing.
func (c *checker) nodesOf(formula *syntax.Node) []*syntax.Node {
	var nodes []*syntax.Node
	c.Walk(formula, isOwn, func(n *syntax.Node) { nodes = append(nodes, n) })
	return nodes
}

func isOwn(s *shape.Symbol) bool { return s.Formula != nil && (!s.IsSet || s.Role == shape.Family) }

func (c *checker) without(isBad func(*syntax.Node) bool) func(*syntax.Node) bool {
	return func(answer *syntax.Node) bool { return !slices.ContainsFunc(c.nodesOf(answer), isBad) }
}

// nameOutside returns a name in the formula that is not among those allowed, or nil. Sizes and
// indices always are.
func (c *checker) nameOutside(formula *syntax.Node, allowed []*shape.Symbol) *syntax.Node {
	for _, n := range c.nodesOf(formula) {
		s := c.Of(n)
		if s != nil && !isOwn(s) && s.Role != shape.Size && s.Role != shape.Index && !slices.Contains(allowed, s) {
			return n
		}
	}
	return nil
}

// needsBrackets reports whether a node works on a sum, or transposes or raises a product.
func (c *checker) needsBrackets(n *syntax.Node) bool {
	return n.Op != syntax.Add && slices.ContainsFunc(n.Parts, func(part *syntax.Node) bool {
		if part.Op == syntax.Entry && n.Op != syntax.Sum { // rᵢ² squares the sum that r stands for
			part = part.Parts[0]
		}
		for c.Of(part) != nil && c.Of(part).Formula != nil && n.Op != syntax.Entry {
			part = c.Of(part).Formula
		}
		return part.Op == syntax.Add || part.Op == syntax.Product && (n.Op == syntax.Transpose || n.Op == syntax.Power)
	})
}

// isWorkedOut reports whether a formula is a numeral, a fraction, or a matrix of those.
func isWorkedOut(answer *syntax.Node) bool {
	plain := []syntax.Op{
		syntax.Number, syntax.Zero, syntax.Negate, syntax.Quotient, syntax.Blocks, syntax.List, syntax.Transpose,
	}
	return !answer.Contains(func(n *syntax.Node) bool { return !slices.Contains(plain, n.Op) })
}

// operandOfInverse returns what a node may invert, or nil.
func operandOfInverse(n *syntax.Node) *syntax.Node {
	switch {
	case n.Op == syntax.Quotient:
		return n.Parts[1]
	case n.Op == syntax.Power || n.IsCall("pinv"):
		return n.Parts[0]
	}
	return nil
}

// invertedBy describes the matrix that a node inverts, or returns "" if it inverts none.
func (c *checker) invertedBy(n *syntax.Node) string {
	w := c.worlds[0]
	inverted := operandOfInverse(n)
	if inverted == nil || w.Evaluate(inverted).IsNumber() {
		return ""
	}
	if n.Op == syntax.Power {
		exponent := w.Evaluate(n.Parts[1])
		if exponent.IsNumber() && exponent.At(0, 0) >= 0 {
			return ""
		}
	}
	return c.describe(inverted)
}
