package rule

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/shape"
)

// A form is a sum of terms, of which no two are alike. With no term, it is the 0 of any shape.
type form struct {
	terms      []term // in the order in which they arose
	rows, cols shape.Dim
}

// unsized is a dimension of which we know only that it is not one, as that of a plain I.
const unsized shape.Dim = -1

// A term is a numeral, times numbers, times matrices. With no matrices it is a number, or that
// number times I.
type term struct {
	numeral    float64
	numbers    []power // sorted, as their order does not matter
	matrices   []*atom
	key        string // of the numbers and the matrices. Terms with one key are alike
	matricesAt int    // where in the key they start
}

// A power is a number with an exponent.
type power struct {
	*atom
	exponent float64
}

func newTerm(numeral float64, numbers []power, matrices []*atom) term {
	var key strings.Builder
	for _, p := range numbers {
		key.WriteString(p.key)
		if p.exponent != 1 {
			key.WriteString("^" + numeralKey(p.exponent))
		}
	}
	key.WriteString("*")
	matricesAt := key.Len()
	for _, a := range matrices {
		key.WriteString(a.key)
	}
	return term{numeral, numbers, matrices, key.String(), matricesAt}
}

// numeralKey leaves out the last digits, so that 3 × (1/3) is 1.
func numeralKey(x float64) string { return strconv.FormatFloat(x, 'g', 12, 64) }

func keyOf(atoms []*atom) string {
	var key strings.Builder
	for _, a := range atoms {
		key.WriteString(a.key)
	}
	return key.String()
}

// key is the same for forms that are.
func (f form) key() string {
	keys := make([]string, len(f.terms))
	for i, t := range f.terms {
		keys[i] = t.key + numeralKey(t.numeral)
	}
	slices.Sort(keys)
	return strings.Join(keys, "+")
}

func number(x float64) form {
	if x == 0 {
		return form{}
	}
	return form{terms: []term{newTerm(x, nil, nil)}}
}

func identity(size shape.Dim) form { return form{number(1).terms, size, size} }

// alone returns the form of one atom.
func alone(a *atom) form {
	if a.isNumber() {
		return numbersOf(newTerm(1, []power{{a, 1}}, nil))
	}
	return form{[]term{newTerm(1, nil, []*atom{a})}, a.rows, a.cols}
}

// numbersOf returns a term without its matrices.
func numbersOf(t term) form { return form{terms: []term{newTerm(t.numeral, t.numbers, nil)}} }

// only returns the form of one term, with the shape of f.
func (f form) only(t term) form { return form{[]term{t}, f.rows, f.cols} }

func (f form) isZero() bool   { return len(f.terms) == 0 }
func (f form) isNumber() bool { return f.rows == shape.One && f.cols == shape.One }
func (f form) isColumn() bool { return f.rows != shape.One && f.cols == shape.One }
func (f form) isRow() bool    { return f.rows == shape.One && f.cols != shape.One }

// numeral returns the value of a form that is only a numeral.
func (f form) numeral() (value float64, isNumeral bool) {
	if f.isZero() {
		return 0, true
	}
	t := f.terms[0]
	return t.numeral, len(f.terms) == 1 && len(t.numbers)+len(t.matrices) == 0
}

// atom returns the atom that is all of a form, or nil.
func (f form) atom() *atom {
	if len(f.terms) != 1 || f.terms[0].numeral != 1 {
		return nil
	}
	t := f.terms[0]
	switch {
	case len(t.numbers) == 0 && len(t.matrices) == 1:
		return t.matrices[0]
	case len(t.numbers) == 1 && len(t.matrices) == 0 && t.numbers[0].exponent == 1 && f.isNumber():
		return t.numbers[0].atom
	}
	return nil
}

// has reports whether a leaf occurs anywhere in the form.
func (f form) has(leaf *atom) bool {
	return slices.ContainsFunc(f.terms, func(t term) bool { return t.has(leaf) })
}

func (t term) has(leaf *atom) bool { return strings.Contains(t.key, leaf.key) }

func (f form) scaled(factor float64) form {
	f.terms = slices.Clone(f.terms)
	for i := range f.terms {
		f.terms[i].numeral *= factor
	}
	return f
}

// plus collects the terms of two forms that have one shape.
func (f form) plus(other form) form {
	if f.isZero() && !other.isZero() {
		return other
	}
	f.terms = slices.Clone(f.terms)
	for _, t := range other.terms {
		i := slices.IndexFunc(f.terms, func(alike term) bool { return alike.key == t.key })
		switch {
		case i < 0:
			f.terms = append(f.terms, t)
		case math.Abs(f.terms[i].numeral+t.numeral) <= 1e-12*math.Abs(t.numeral):
			f.terms = slices.Delete(f.terms, i, i+1)
		default:
			f.terms[i].numeral += t.numeral
		}
	}
	return f
}

// shortest and longest pick a term in a way that does not depend on the order of the terms.
func (f form) shortest() term { return slices.MinFunc(f.terms, byKey) }
func (f form) longest() term  { return slices.MaxFunc(f.terms, byMatrices) }

func byKey(a, b term) int { return cmp.Or(len(a.key)-len(b.key), strings.Compare(a.key, b.key)) }

func byMatrices(a, b term) int {
	return cmp.Or(len(a.matrices)-len(b.matrices), strings.Compare(a.matrixKey(), b.matrixKey()), byKey(a, b))
}

// matrixKey is the same for terms that differ only in their numbers.
func (t term) matrixKey() string { return t.key[t.matricesAt:] }

// mergeNumbers multiplies two lists of numbers, the second of them raised to an exponent.
func mergeNumbers(a, b []power, exponent float64) []power {
	merged := slices.Clone(a)
	for _, p := range b {
		toKey := func(other power, key string) int { return strings.Compare(other.key, key) }
		i, isThere := slices.BinarySearchFunc(merged, p.key, toKey)
		if !isThere {
			merged = slices.Insert(merged, i, power{p.atom, 0})
		}
		merged[i].exponent += p.exponent * exponent
	}
	return slices.DeleteFunc(merged, func(p power) bool { return math.Abs(p.exponent) < 1e-12 })
}

// over returns the number by which the numbers of one term exceed those of another.
func (t term) over(other term) term {
	return newTerm(t.numeral/other.numeral, mergeNumbers(t.numbers, other.numbers, -1), nil)
}
