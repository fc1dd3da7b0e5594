package rule

import (
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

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
