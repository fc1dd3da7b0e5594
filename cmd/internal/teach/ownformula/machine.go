package ownformula

import (
	"errors"
	"fmt"
	"strconv"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// mostWork is how many multiplications a formula may take: enough to invert XXᵀ twice.
const mostWork = 100_000_000

// A machine computes a formula from the values of its names.
type machine struct {
	reading *shape.Reading
	names   map[string]value
	work    int // what is left of it
}

func (m *machine) compute(n *syntax.Node) (value, error) {
	switch n.Op {
	case syntax.Number:
		return numeral(n.Value()), nil
	case syntax.Zero:
		return numeral(0), nil
	case syntax.Identity:
		return value{number: 1, code: "1", isIdentity: true}, nil
	case syntax.Name:
		return m.named(n)
	}
	isRunnable := n.Op == syntax.Add || n.Op == syntax.Negate || n.Op == syntax.Transpose ||
		n.Op == syntax.Product && n.Text != "⊙" || n.Op == syntax.Quotient || n.IsPower(-1) || n.IsPower(2)
	if !isRunnable {
		return value{}, fmt.Errorf("in %s: only adding, multiplying, transposing and inverting can be run here", n)
	}
	var parts []value
	for _, part := range n.Parts {
		v, err := m.compute(part)
		if err != nil {
			return value{}, err
		}
		parts = append(parts, v)
	}
	v, err := m.combine(n, parts)
	if err != nil {
		return value{}, fmt.Errorf("in %s: %w", n, err)
	}
	return v, nil
}

func numeral(v float64) value { return value{number: v, code: strconv.FormatFloat(v, 'g', -1, 64)} }

func (m *machine) named(n *syntax.Node) (value, error) {
	symbol := m.reading.SetSymbol(n) // which takes a and λ for α
	for name, v := range m.names {
		if symbol != nil && symbol == m.reading.SetSymbol(syntax.ParseName(name)) {
			return v, nil
		}
	}
	return value{}, fmt.Errorf("there is no %s here: use X, y, α and I, and mind the capitals", n)
}

// combine does a node's operation on the values of its parts.
func (m *machine) combine(n *syntax.Node, parts []value) (result value, err error) {
	first := parts[0]
	switch {
	case n.Op == syntax.Negate:
		return scale(first, numeral(-1)), nil
	case n.Op == syntax.Transpose:
		return transpose(first), nil
	case n.IsPower(-1):
		return m.invert(first)
	case n.IsPower(2):
		return m.multiply(first, first)
	case n.Op == syntax.Quotient && !parts[1].isNumber():
		return value{}, errors.New("one cannot divide by a matrix, so multiply by its inverse")
	case n.Op == syntax.Quotient:
		reciprocal, _ := invert(parts[1])
		return scale(first, reciprocal), nil
	}
	operation := m.multiply
	if n.Op == syntax.Add {
		operation = add
	}
	result = first
	for _, next := range parts[1:] {
		result, err = operation(result, next)
		if err != nil {
			return value{}, err
		}
	}
	return result, nil
}

func (m *machine) multiply(a, b value) (value, error) {
	if err := m.charge(a, b); err != nil {
		return value{}, err
	}
	return multiply(a, b)
}

func (m *machine) invert(v value) (value, error) {
	if err := m.charge(v, v); err != nil {
		return value{}, err
	}
	return invert(v)
}

// charge takes the work of a product from what is left.
func (m *machine) charge(a, b value) error {
	if a.matrix != nil && b.matrix != nil {
		m.work -= a.matrix.Rows() * a.matrix.Cols() * b.matrix.Cols()
	}
	if m.work < 0 {
		return errors.New("that takes too much computing")
	}
	return nil
}
