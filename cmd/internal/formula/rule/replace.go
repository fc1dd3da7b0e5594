package rule

import "example.com/ridgewalk/cmd/internal/formula/syntax"

// replace returns a form with a value in the place of a leaf.
func (n *normalizer) replace(f form, leaf *atom, value form) form {
	sum := form{rows: f.rows, cols: f.cols}
	for _, t := range f.terms {
		if !t.has(leaf) {
			sum = sum.plus(f.only(t))
			continue
		}
		product := number(t.numeral)
		for _, p := range t.numbers {
			product = n.multiply(product, n.raise(n.replaceIn(p.atom, leaf, value), p.exponent))
		}
		for _, a := range t.matrices {
			product = n.multiply(product, n.replaceIn(a, leaf, value))
		}
		sum = sum.plus(form{product.terms, f.rows, f.cols})
	}
	return sum
}

// replaceIn builds an atom anew, as the value may let a rule open it.
func (n *normalizer) replaceIn(a, leaf *atom, value form) form {
	switch {
	case !a.has(leaf):
		return alone(a)
	case a.isTransposed:
		return n.transpose(n.replaceIn(a.flipped(), leaf, value))
	case a.is(leaf):
		return value
	}
	// The leaf is hidden in a closed name, or is what a derivative or a minimum is taken by.
	binds := a.kind == operation && (a.op.Op == syntax.Derivative || a.op.Op == syntax.Least)
	giveUpIf(a.isLeaf() || binds && leaf.kind == name)

	parts := make([]form, len(a.parts))
	for i, part := range a.parts {
		parts[i] = n.replace(part, leaf, value)
	}
	switch a.kind {
	case inverse:
		return n.raise(parts[0], -1)
	case root:
		return n.raise(parts[0], 0.5)
	case operation:
		return n.apply(a.op, parts...)
	}
	return parts[0]
}
