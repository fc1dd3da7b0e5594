package rule

import (
	"strconv"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A normalizer finds normal forms under one set of rules.
type normalizer struct {
	*Prover
	switches
	kept      []*shape.Symbol // definitions that stay closed in any case
	isWriting bool            // for a reader, who would rather see Var(v) than its definition
	asked     Set             // the rules that could have done something, whether or not they were in force
	known     map[*syntax.Node]knownForm
}

// switches are all that a normal form depends on, besides the formula.
type switches struct {
	rules             Set
	layout            layout
	estimatesAreApart bool
}

type knownForm struct {
	form
	asked Set
}

// may reports whether a rule is in force, and notes that there was a use for it.
func (n *normalizer) may(rule Set) bool {
	n.asked |= rule
	return n.rules.Has(rule)
}

// stuck is what a normalizer panics with where it cannot go on. [attempt] catches it.
type stuck struct{}

func giveUpIf(isBeyondUs bool) {
	if isBeyondUs {
		panic(stuck{})
	}
}

// attempt does some work with normal forms, and reports whether it came to its end.
func attempt(work func()) (isDone bool) {
	defer func() {
		failure := recover()
		if failure != nil && failure != (stuck{}) {
			panic(failure)
		}
	}()
	work()
	return true
}

// The limits of one normal form.
const (
	mostTerms  = 120
	longestKey = 20_000
)

// spend takes the making of a form from the budget.
func (n *normalizer) spend(f form) form {
	length := 0
	for _, t := range f.terms {
		length += len(t.key)
	}
	n.Budget -= 1 + len(f.terms) + length/100
	giveUpIf(n.Budget < 0 || len(f.terms) > mostTerms || length > longestKey)
	return f
}

// of returns a formula's normal form.
func (n *normalizer) of(node *syntax.Node) form {
	known, isKnown := n.known[node]
	if !isKnown {
		before := n.asked
		n.asked = 0
		defer func() { n.asked |= before }()
		known.form = n.spend(n.normalize(node))
		known.asked = n.asked
		n.known[node] = known
	}
	n.asked |= known.asked
	return known.form
}

func (n *normalizer) normalize(node *syntax.Node) form {
	switch node.Op {
	case syntax.Number:
		return number(node.Value())
	case syntax.Zero:
		return form{}
	case syntax.Name:
		return n.named(n.scope.Of(node))
	case syntax.Identity:
		return identity(n.sizeIn(node, unsized))
	case syntax.Ones:
		return alone(onesOf(n.sizeIn(node, n.samples())))
	case syntax.Blocks:
		return n.blocksOf(node)
	case syntax.Entry:
		return n.entry(node)
	case syntax.Sum, syntax.Each, syntax.Total:
		return n.sumOf(node)
	case syntax.At:
		return n.replace(n.of(node.Parts[0]), n.variable(node.Parts[1]), n.of(node.Parts[2]))
	}
	if node.IsCall("mean") {
		return n.average(node.Parts[0])
	}
	giveUpIf(len(node.Parts) == 0)
	parts := make([]form, len(node.Parts))
	for i, part := range node.Parts {
		parts[i] = n.of(part)
	}
	return n.apply(node, parts...)
}

// apply does an operation on forms.
func (n *normalizer) apply(op *syntax.Node, parts ...form) form {
	first, last := parts[0], parts[len(parts)-1]
	switch op.Op {
	case syntax.Add:
		return n.add(parts...)
	case syntax.Negate:
		return first.scaled(-1)
	case syntax.Product:
		return n.product(op, parts)
	case syntax.Quotient:
		return n.multiply(first, n.raise(last, -1))
	case syntax.Transpose:
		return n.transpose(first)
	case syntax.Power:
		return n.powerOf(op, first, last)
	case syntax.Norm:
		return n.raise(n.inner(first, first), 0.5)
	case syntax.Sum:
		return n.sum(first, last.atom())
	case syntax.Derivative:
		return n.derivative(op, first, last)
	case syntax.Least:
		return unopened(op, last.rows, last.cols, parts...)
	case syntax.Call:
		return n.call(op, parts)
	}
	panic(stuck{})
}

func (n *normalizer) call(op *syntax.Node, arguments []form) form {
	first, last := arguments[0], arguments[len(arguments)-1]
	switch op.Text {
	case "tr":
		return n.trace(first)
	case "inner":
		return n.inner(first, last)
	case "E":
		return n.mean(first)
	case "Var", "Cov":
		return n.covariance(first, last)
	case "log":
		return n.logarithm(first)
	case "pinv":
		return n.pseudoinverse(op, first)
	case "diag":
		return unopened(op, max(first.rows, first.cols), max(first.rows, first.cols), first)
	}
	return unopened(op, shape.One, shape.One, arguments...)
}

// add adds forms. A number beside a column is taken with each of its entries, as in y − b.
func (n *normalizer) add(parts ...form) form {
	var sum form
	for _, part := range parts {
		switch {
		case part.isZero() || sum.isZero():
		case sum.isNumber() && part.isColumn():
			sum = n.expand(sum, alone(onesOf(part.rows)))
		case part.isNumber() && sum.isColumn():
			part = n.expand(part, alone(onesOf(sum.rows)))
		case sum.isNumber() || sum.rows == unsized && !part.isNumber():
			sum.rows, sum.cols = part.rows, part.cols
		}
		giveUpIf(!part.isZero() && !sum.isZero() && (part.isRow() != sum.isRow() || part.isColumn() != sum.isColumn()))
		sum = sum.plus(part)
	}
	return n.inBlocks(sum)
}

func (n *normalizer) subtract(a, b form) form { return n.add(a, b.scaled(-1)) }

func (n *normalizer) named(s *shape.Symbol) form {
	switch {
	case s.Role == shape.Size:
		return n.countOf(s.Rows)
	case s.Role == shape.Family:
		return n.of(s.Formula)
	case s.Role == shape.Estimate && !n.estimatesAreApart:
		return n.named(s.EstimateOf)
	case s.Formula != nil && n.opens(s):
		return n.of(s.Formula)
	}
	return alone(n.leafOf(s))
}

func (n *normalizer) opens(s *shape.Symbol) bool {
	for _, kept := range n.kept {
		if kept == s {
			return false
		}
	}
	return n.may(Definition)
}

// leafOf returns the atom of a name. The key of a defined one lists the data that it depends on.
func (n *normalizer) leafOf(s *shape.Symbol) *atom {
	leaf := newLeaf(name, strconv.Itoa(s.ID), s.Rows, s.Cols)
	leaf.symbol = s
	switch {
	case s.Role == shape.Estimate:
		leaf.rows, leaf.cols = s.EstimateOf.Rows, s.EstimateOf.Cols
		leaf.key += n.dataKeys(shape.With(shape.Data, n.scope.Symbols[1:]), s.EstimateOf)
	case s.Formula != nil:
		opened := n.under(switches{Definition | Blocks, n.layout, n.estimatesAreApart}).of(s.Formula)
		leaf.rows, leaf.cols = opened.rows, opened.cols
		leaf.key += n.dataKeys(n.scope.In(s.Formula), nil)
	case s.Role != shape.Data: // it has no formula, so it may depend on anything
		leaf.rows, leaf.cols = shape.One, shape.One
		leaf.key += n.dataKeys(shape.With(shape.Data, n.scope.Symbols[1:]), nil)
	}
	return leaf
}

func (n *normalizer) dataKeys(symbols []*shape.Symbol, leftOut *shape.Symbol) string {
	keys := "{"
	for _, s := range symbols {
		switch {
		case s == leftOut:
		case s.Role == shape.Data, s.Role == shape.Estimate && n.estimatesAreApart:
			keys += n.leafOf(s).key
		case s.Role == shape.Estimate:
			keys += n.leafOf(s.EstimateOf).key
		}
	}
	return keys + "}"
}

// variable returns the leaf that a name stands for.
func (n *normalizer) variable(node *syntax.Node) *atom {
	leaf := n.of(node).atom()
	giveUpIf(leaf == nil || leaf.kind != name)
	return leaf
}

// countOf returns the size of a dimension.
func (n *normalizer) countOf(size shape.Dim) form {
	giveUpIf(size == unsized)
	fixed := n.scope.Dimensions[size].Fixed
	if size == shape.One || fixed > 0 {
		return number(float64(max(fixed, 1)))
	}
	leaf := newLeaf(count, "size "+strconv.Itoa(int(size)), shape.One, shape.One)
	leaf.op = &syntax.Node{Op: syntax.Name, Text: n.scope.Dimensions[size].Name}
	return alone(leaf)
}

// sizeIn returns the size that the subscript of an I or a 𝟏 gives it.
func (n *normalizer) sizeIn(node *syntax.Node, usual shape.Dim) shape.Dim {
	for _, subscript := range node.Parts {
		s := n.scope.Of(subscript)
		if s != nil && s.Role == shape.Size {
			return s.Rows
		}
	}
	return usual
}

func (n *normalizer) samples() shape.Dim {
	if n.scope.Samples == shape.One {
		return unsized
	}
	return n.scope.Samples
}
