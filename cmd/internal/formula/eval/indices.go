package eval

import (
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// WithIndex returns the variant in which an index has a value, counted from 0.
func (w *World) WithIndex(index *shape.Symbol, value int) *World {
	return w.varied(variation{how: "index", symbol: index, entry: value}, func(there *World) {
		there.set(index, number(float64(value)))
	})
}

// place returns the value of an index, and how many it has. For a numeral, that is 0.
func (w *World) place(n *syntax.Node) (value, count int) {
	if n.Op == syntax.Number {
		return int(n.Value()) - 1, 0
	}
	index := w.scope.Of(n)
	return w.IndexValue(index), w.sizes[index.Rows]
}

// IndexValue returns the value of an index, counted from 0. One that has been given none is 0.
func (w *World) IndexValue(index *shape.Symbol) int {
	v := w.dataOf(index)
	if v != nil {
		return int(v.At(0, 0))
	}
	return 0
}

// overIndex returns the values of a node's first part, for each value of its index.
func (w *World) overIndex(n *syntax.Node) (values []*Value, fault *Value) {
	index := w.scope.Symbols[n.Symbol]
	for i := range max(1, w.sizes[index.Rows]) {
		v := w.WithIndex(index, i).Evaluate(n.Parts[0])
		if v.Fault != nil {
			return nil, v
		}
		if i > 0 && v.Shape() != values[0].Shape() {
			return nil, beyond("The terms of %s differ in shape.", n)
		}
		values = append(values, v)
	}
	return values, nil
}

func (w *World) sumOver(n *syntax.Node) *Value {
	terms, fault := w.overIndex(n)
	if fault != nil {
		return fault
	}
	leftOut := -1
	if len(n.Parts) > 1 {
		leftOut, _ = w.place(n.Parts[1])
	}
	total := terms[0].scaled(0)
	for i, term := range terms {
		if i != leftOut {
			total = plus(total, term)
		}
	}
	if terms[0].growth == asIdentity || terms[0].growth == asZero {
		return total.growing(terms[0].growth)
	}
	return total
}

// stacked returns the matrix whose row i is a formula's value for index i.
func (w *World) stacked(n *syntax.Node) *Value {
	rows, fault := w.overIndex(n)
	if fault != nil {
		return fault
	}
	if !rows[0].isVector() {
		return beyond("%s is a matrix for each index, and that is not known.", n.Parts[0])
	}
	var whole *Value
	for i, row := range rows {
		if row.Cols() == 1 {
			row = row.transposed()
		}
		whole = plus(whole, row.placed(len(rows), row.Cols(), i, 0))
	}
	return whole
}

// entry picks an entry, a row or a column. Sizes differ, so an index's size tells which it runs along.
func (w *World) entry(n *syntax.Node) *Value {
	whole := w.Evaluate(n.Parts[0])
	if whole.Fault != nil {
		return whole
	}
	part := shape.RowAsColumn
	family := w.scope.Of(n.Parts[0])
	if family != nil && family.Role == shape.Family {
		part = family.Part
	}
	i, count := w.place(n.Parts[1])
	rows, cols := whole.Rows(), whole.Cols()
	if len(n.Parts) == 3 {
		j, width := w.place(n.Parts[2])
		whole = w.grown(whole, count, width)
		isNumbered := count == 0 && width == 0 && i < rows && j < cols
		if isNumbered || whole.Rows() == count && whole.Cols() == width {
			return whole.entry(i, j)
		}
		return beyond("The indices of %s do not run over its rows and its columns.", n)
	}
	isRowOfTable := part == shape.RowAsColumn || part == shape.RowAsRow
	switch {
	case cols == 1 && (rows == count || count == 0 && i < rows):
		return whole.entry(i, 0)
	case rows == 1 && (cols == count || count == 0 && i < cols) && !(isRowOfTable && count == 1):
		return whole.entry(0, i)
	case part == shape.DiagonalPart && count == min(rows, cols):
		return whole.entry(i, i)
	case part == shape.EntryPart || part == shape.DiagonalPart:
	case cols == count && (part == shape.ColumnPart || rows != count):
		return whole.column(i)
	case rows == count && part == shape.RowAsRow:
		return whole.row(i)
	case rows == count:
		return whole.row(i).transposed()
	}
	return beyond("The index of %s seems to run over something else than it does elsewhere.", n)
}

// entrywise evaluates what stands in a sum with no index, such as Σxy or Σ(y − a − bx)². There, two
// columns are multiplied entry by entry, and a number goes with each entry.
func (w *World) entrywise(n *syntax.Node) *Value {
	switch n.Op {
	case syntax.Add, syntax.Negate, syntax.Product, syntax.Quotient, syntax.Power:
	default:
		return w.Evaluate(n)
	}
	v := w.Evaluate(n)
	if v.Fault == nil && !n.Has(syntax.Power) || v.Fault == TooMuchWork {
		return v
	}
	var result *Value
	for i, part := range n.Parts {
		v := w.entrywise(part)
		if v.Fault != nil {
			return v
		}
		if i == 0 {
			result = v
			continue
		}
		result = w.entrywiseStep(n, result, v)
		if result == nil {
			return beyond("The entries of %s do not match up.", n)
		}
	}
	if n.Op == syntax.Negate {
		return result.negated()
	}
	return result
}

// entrywiseStep takes one more operand into a result, or returns nil if it does not fit.
func (w *World) entrywiseStep(n *syntax.Node, result, next *Value) *Value {
	switch {
	case n.Op == syntax.Power && next.IsNumber() && (result.isVector() || next.At(0, 0) > 0):
		return result.each(powerFunction(next.At(0, 0)))
	case n.Op == syntax.Power:
		return nil
	case n.Op == syntax.Quotient:
		next = next.each(powerFunction(-1))
	case n.Op == syntax.Add && result.IsNumber():
		result = times(result, exactly(filled(next.Rows(), next.Cols(), 1)))
	case n.Op == syntax.Add && next.IsNumber():
		next = times(next, exactly(filled(result.Rows(), result.Cols(), 1)))
	}
	switch {
	case result.Shape() == next.Shape() && n.Op == syntax.Add:
		return plus(result, next)
	case result.Shape() == next.Shape() && result.isVector():
		return timesEach(result, next)
	case n.Op == syntax.Add:
		return nil
	}
	return w.multiply(result, next)
}

// totalOf adds the entries up. A number counts once for each observation: Σa is na.
func (w *World) totalOf(n *syntax.Node) *Value {
	v := w.entrywise(n)
	switch {
	case v.Fault != nil:
		return v
	case v.IsNumber():
		return v.scaled(float64(w.sizes[w.scope.Samples]))
	}
	return v.total()
}

// mean returns the mean of a column's entries, or that of a matrix's rows as a column.
func (w *World) mean(n *syntax.Node) *Value {
	v := w.entrywise(n)
	if v.Fault != nil {
		return v
	}
	return times(v.transposed(), exactly(filled(v.Rows(), 1, 1/float64(v.Rows()))))
}
