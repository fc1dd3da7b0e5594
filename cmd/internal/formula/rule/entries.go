package rule

import (
	"strconv"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// An entry is a product with the column eᵢ, which has a 1 in place i and is otherwise 0. So xᵢ is
// eᵢᵀx, Xᵢⱼ is eᵢᵀXeⱼ, and row i of X is eᵢᵀX.

// unitOf returns the eᵢ of an index. A free index is the same from line to line if its letter is.
func unitOf(index *shape.Symbol) *atom {
	key := "index " + strconv.Itoa(index.ID)
	if index.IsFree {
		key = "index " + index.Letter()
	}
	size := index.Rows
	if size == shape.One {
		size = unsized
	}
	return newLeaf(unit, key, size, shape.One)
}

// newUnit returns the eᵢ of an index that no formula has.
func (n *normalizer) newUnit(size shape.Dim) *atom {
	n.indices++
	return newLeaf(unit, "new index "+strconv.Itoa(n.indices), size, shape.One)
}

func (n *normalizer) unitAt(subscript *syntax.Node) *atom {
	if subscript.Op == syntax.Number {
		return newLeaf(place, "entry "+numeralKey(subscript.Value()), unsized, shape.One)
	}
	return unitOf(n.scope.Of(subscript))
}

func (n *normalizer) entry(node *syntax.Node) form {
	whole, e := node.Parts[0], n.unitAt(node.Parts[1])
	if whole.Op == syntax.Derivative && len(node.Parts) == 2 { // entry k of the gradient is ∂J/∂wₖ
		f, by := n.of(whole.Parts[0]), n.of(whole.Parts[1])
		if f.isNumber() && by.isColumn() {
			return n.derivative(whole, f, n.pick(e, by))
		}
	}
	each := n.definitionByEntries(whole)
	if each != nil && len(node.Parts) == 2 {
		return n.replace(n.of(each.Parts[0]), unitOf(n.scope.Symbols[each.Symbol]), alone(e))
	}

	f := n.of(whole)
	part := shape.RowAsColumn
	family := n.scope.Of(whole)
	if family != nil && family.Role == shape.Family {
		part = family.Part
	}
	switch {
	case len(node.Parts) == 3:
		return n.multiply(alone(e.flipped()), f, alone(n.unitAt(node.Parts[2])))
	case f.isZero(), f.isColumn(), f.isRow():
		return n.pick(e, f)
	case part == shape.DiagonalPart:
		return n.multiply(alone(e.flipped()), f, alone(e))
	case f.cols == e.rows && (part == shape.ColumnPart || f.rows != e.rows):
		return n.multiply(f, alone(e))
	case part == shape.RowAsRow:
		return n.multiply(alone(e.flipped()), f)
	}
	giveUpIf(f.isNumber())
	return n.multiply(n.transposeTerms(f), alone(e))
}

// pick returns an entry of a column or a row.
func (n *normalizer) pick(e *atom, f form) form {
	if f.isRow() {
		return n.multiply(f, alone(e))
	}
	return n.multiply(alone(e.flipped()), f)
}

// definitionByEntries returns the formula of a name that was defined as rᵢ = …, or nil.
func (n *normalizer) definitionByEntries(whole *syntax.Node) *syntax.Node {
	s := n.scope.Of(whole)
	switch {
	case whole.Op == syntax.Each:
		return whole
	case s == nil || s.Formula == nil:
		return nil
	case s.Role == shape.Family || s.Formula.Op == syntax.Each && n.opens(s):
		return n.definitionByEntries(s.Formula)
	}
	return nil
}

// entrywise returns term i of a sum with no index, such as Σxy. Each column stands for its entry.
func (n *normalizer) entrywise(node *syntax.Node, e *atom) form {
	switch node.Op {
	case syntax.Add, syntax.Negate, syntax.Product, syntax.Quotient, syntax.Power:
		if !n.hasTable(node) {
			parts := make([]form, len(node.Parts))
			for i, part := range node.Parts {
				parts[i] = n.entrywise(part, e)
			}
			return n.apply(node, parts...)
		}
	}
	f := n.of(node)
	switch {
	case f.isNumber():
		return f
	case f.isColumn() || f.isRow():
		return n.pick(e, f)
	}
	return n.multiply(n.transposeTerms(f), alone(e))
}

// hasTable reports whether a product has a row or a matrix, and so is an ordinary one.
func (n *normalizer) hasTable(node *syntax.Node) bool {
	if node.Op != syntax.Product {
		return false
	}
	for _, factor := range node.Parts {
		s := n.scope.Of(factor)
		if factor.Op == syntax.Transpose || s != nil && n.of(factor).cols != shape.One {
			return true
		}
	}
	return false
}
