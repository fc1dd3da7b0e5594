package rule

import (
	"slices"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// An atom is a factor that the rules cannot take apart. It is a leaf, or else it is closed around
// some forms.
type atom struct {
	kind         kind
	rows, cols   shape.Dim
	isTransposed bool
	// key is the same for atoms that are. That of a leaf is in ⟨⟩, and so can be found in any other.
	key string

	symbol *shape.Symbol // of a name
	places []*atom       // beside a place: all that make up its whole
	op     *syntax.Node  // what a closed atom does with its parts. Its own parts do not count
	parts  []form
}

type kind int

const (
	name  kind = iota // X, or a defined name that stays closed
	ones              // the column 𝟏
	count             // the size of a dimension, as n is
	unit              // the column eᵢ, with a 1 in place i. It makes entries products: xᵢ is eᵢᵀx
	place             // likewise for a place with a numeral, which may hold a whole block

	bracket   // a sum that is not multiplied out
	rowColumn // a number that is a product of matrices, such as yᵀXw
	inverse   // of a matrix
	root      // of a matrix
	operation // any other, such as a sum over i, a trace or a logarithm
)

func newLeaf(k kind, key string, rows, cols shape.Dim) *atom {
	return &atom{kind: k, key: "⟨" + key + "⟩", rows: rows, cols: cols}
}

func onesOf(size shape.Dim) *atom { return newLeaf(ones, "1", size, shape.One) }

// closed returns an atom around some forms. The label tells operations of one kind apart.
func closed(k kind, label string, rows, cols shape.Dim, parts ...form) *atom {
	keys := make([]string, len(parts))
	for i, part := range parts {
		keys[i] = part.key()
	}
	key := "(" + strconv.Itoa(int(k)) + label + ":" + strings.Join(keys, ",") + ")"
	return &atom{kind: k, key: key, rows: rows, cols: cols, parts: parts}
}

// unopened returns the form of an operation that no rule in force opens.
func unopened(op *syntax.Node, rows, cols shape.Dim, parts ...form) form {
	label := strconv.Itoa(int(op.Op))
	if op.Op == syntax.Call || op.Op == syntax.Product {
		label += op.Text
	}
	a := closed(operation, label, rows, cols, parts...)
	a.op = op
	return alone(a)
}

// flipped returns the atom with a transpose put on it, or taken off.
func (a *atom) flipped() *atom {
	flipped := *a
	flipped.rows, flipped.cols, flipped.isTransposed = a.cols, a.rows, !a.isTransposed
	flipped.key = a.key + "ᵀ"
	if a.isTransposed {
		flipped.key = strings.TrimSuffix(a.key, "ᵀ")
	}
	return &flipped
}

func (a *atom) isLeaf() bool   { return a.kind <= place }
func (a *atom) isNumber() bool { return a.rows == shape.One && a.cols == shape.One }
func (a *atom) isSquare() bool { return a.rows == a.cols && a.rows != unsized }

func (a *atom) has(leaf *atom) bool { return strings.Contains(a.key, leaf.key) }

// is reports whether the atom is a leaf, or its transpose.
func (a *atom) is(leaf *atom) bool { return strings.TrimSuffix(a.key, "ᵀ") == leaf.key }

// isOf reports whether the atom is data of any of some kinds.
func (a *atom) isOf(kinds shape.Kinds) bool {
	return a.kind == name && a.symbol.Role == shape.Data && a.symbol.Is(kinds)
}

// isDiagonal reports whether a matrix is made of diagonal ones alone.
func (a *atom) isDiagonal() bool {
	if a.kind != bracket && a.kind != inverse && a.kind != root {
		return a.isOf(shape.Diagonal) && a.isSquare()
	}
	return !slices.ContainsFunc(a.parts[0].terms, func(t term) bool { return !areDiagonal(t.matrices) })
}

func areDiagonal(matrices []*atom) bool {
	return !slices.ContainsFunc(matrices, func(a *atom) bool { return !a.isDiagonal() })
}

// factors returns the matrices whose product is a rowColumn.
func (a *atom) factors() []*atom { return a.parts[0].terms[0].matrices }

// unreduced returns the form of some matrices as they stand.
func unreduced(matrices []*atom) form {
	return form{[]term{newTerm(1, nil, matrices)}, matrices[0].rows, matrices[len(matrices)-1].cols}
}
