// Package judge calls an exercise's functions on recorded cases, and says what is wrong.
// You need not read it to take the course.
package judge

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A Value is an argument or a result of any of the course's types.
type Value struct {
	Kind string     // matrix, vector, number or bool
	Rows [][]Number // a vector is one row, and a number or bool one row of one
}

// A Number is a float64 that JSON can carry even if it is NaN or infinite.
type Number float64

func (n Number) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(n), 'g', -1, 64), nil
}

func (n *Number) UnmarshalText(text []byte) error {
	v, err := strconv.ParseFloat(string(text), 64)
	*n = Number(v)
	return err
}

// Scalar returns a number as a Value.
func Scalar(v float64) Value { return Value{"number", [][]Number{{Number(v)}}} }

// Vector returns a vector as a Value.
func Vector(v ...float64) Value { return valueOf(reflect.ValueOf(v)) }

// Matrix returns a matrix as a Value.
func Matrix(rows ...[]float64) Value { return valueOf(reflect.ValueOf(rows)) }

func valueOf(v reflect.Value) Value {
	switch {
	case v.Kind() == reflect.Bool:
		return Value{"bool", [][]Number{{map[bool]Number{true: 1}[v.Bool()]}}}
	case v.Kind() != reflect.Slice:
		return Scalar(float64(numberOf(v)))
	case v.Type().Elem().Kind() != reflect.Slice:
		row := make([]Number, v.Len())
		for j := range row {
			row[j] = numberOf(v.Index(j))
		}
		return Value{"vector", [][]Number{row}}
	}
	m := Value{Kind: "matrix"}
	for i := range v.Len() {
		m.Rows = append(m.Rows, valueOf(v.Index(i)).Rows[0])
	}
	return m
}

func numberOf(v reflect.Value) Number {
	if v.CanInt() {
		return Number(v.Int())
	}
	return Number(v.Float())
}

// as returns a fresh copy of the value in the type that a function takes.
func (v Value) as(t reflect.Type) reflect.Value {
	if t.Kind() != reflect.Slice {
		return reflect.ValueOf(v.Rows[0][0]).Convert(t)
	}
	if t.Elem().Kind() != reflect.Slice {
		vector := reflect.MakeSlice(t, len(v.Rows[0]), len(v.Rows[0]))
		for j, n := range v.Rows[0] {
			vector.Index(j).Set(reflect.ValueOf(n).Convert(t.Elem()))
		}
		return vector
	}
	m := reflect.MakeSlice(t, len(v.Rows), len(v.Rows))
	for i := range v.Rows {
		m.Index(i).Set(Value{Rows: v.Rows[i:]}.as(t.Elem()))
	}
	return m
}

// same reports whether two lists of values agree up to rounding. Two values that both
// hold a NaN or an infinity count as the same wreck.
func same(a, b []Value) bool {
	near := func(x, y Number) bool { return math.Abs(float64(x-y)) <= 1e-7*max(1, math.Abs(float64(y))) }
	return slices.EqualFunc(a, b, func(v, w Value) bool {
		if v.wrecked() || w.wrecked() {
			return v.wrecked() == w.wrecked()
		}
		return slices.EqualFunc(v.Rows, w.Rows, func(r, s []Number) bool { return slices.EqualFunc(r, s, near) })
	})
}

func (v Value) wrecked() bool {
	return slices.ContainsFunc(slices.Concat(v.Rows...), func(n Number) bool { return !(math.Abs(float64(n)) <= math.MaxFloat64) })
}

// lines writes the value, a row to a line, or only its size if it is large.
func (v Value) lines() []string {
	widths := make([]int, 16)
	switch {
	case len(v.Rows) == 0:
		return []string{"nil"}
	case len(v.Rows) > 16 || slices.ContainsFunc(v.Rows, func(row []Number) bool { return len(row) > len(widths) }):
		return []string{fmt.Sprintf("(%d×%d numbers)", len(v.Rows), len(v.Rows[0]))}
	case v.Kind == "bool":
		return []string{fmt.Sprint(slices.Contains(v.Rows[0], 1))}
	}
	cell := func(n Number) string { return fmt.Sprintf("%.8g", float64(n)+0) }
	for _, row := range v.Rows {
		for j, n := range row {
			widths[j] = max(widths[j], len(cell(n)))
		}
	}
	var lines []string
	for _, row := range v.Rows {
		var cells []string
		for j, n := range row {
			cells = append(cells, fmt.Sprintf("%*s", widths[j], cell(n)))
		}
		line := strings.Join(cells, " ")
		if v.Kind != "number" {
			line = "[" + line + "]"
		}
		lines = append(lines, line)
	}
	return lines
}
