package rule

import (
	"slices"
	"strconv"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// named returns the form of a name. A defined one is opened if the rules allow it.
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
	return !slices.Contains(n.kept, s) && n.may(Definition)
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

// dataKeys lists the keys of the data among some symbols, so that [atom.has] finds them.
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

// samples returns the dimension that counts the rows of the data.
func (n *normalizer) samples() shape.Dim {
	if n.scope.Samples == shape.One {
		return unsized
	}
	return n.scope.Samples
}
