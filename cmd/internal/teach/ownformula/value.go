package ownformula

import (
	"errors"
	"fmt"

	"example.com/ridgewalk/matrix"
)

// A value is what a part of a formula comes to, with the Go that computes it.
type value struct {
	matrix *matrix.Matrix // or nil for a number
	number float64
	code   string

	// isIdentity is for a number times I. It has no size until it is added to a matrix.
	isIdentity bool
}

func (v value) isNumber() bool { return v.matrix == nil && !v.isIdentity }

func (v value) shape() string {
	switch {
	case v.isIdentity:
		return "a square matrix"
	case v.isNumber():
		return "a number"
	}
	return v.matrix.Shape()
}

// sized gives a multiple of I the height of another matrix.
func (v value) sized(like value) value {
	if !v.isIdentity || like.matrix == nil {
		return v
	}
	size := like.matrix.Rows()
	identity := value{matrix: matrix.Identity(size), code: fmt.Sprintf("matrix.Identity(%d)", size)}
	return scale(identity, v)
}

func add(a, b value) (value, error) {
	left, right := a.sized(b), b.sized(a)
	switch {
	case left.shape() != right.shape():
		return value{}, fmt.Errorf("%s and %s cannot be added", a.shape(), b.shape())
	case left.matrix == nil:
		return value{number: a.number + b.number, code: "(" + a.code + " + " + b.code + ")", isIdentity: a.isIdentity}, nil
	}
	return value{matrix: left.matrix.Add(right.matrix), code: left.code + ".Add(" + right.code + ")"}, nil
}

func multiply(a, b value) (value, error) {
	switch {
	case b.matrix == nil:
		return scale(a, b), nil
	case a.matrix == nil:
		return scale(b, a), nil
	case a.matrix.Cols() != b.matrix.Rows():
		return value{}, fmt.Errorf("%s cannot be multiplied by %s", a.shape(), b.shape())
	}
	return value{matrix: a.matrix.Mul(b.matrix), code: a.code + ".Mul(" + b.code + ")"}, nil
}

// scale multiplies by a number, or by a multiple of I.
func scale(v, by value) value {
	switch {
	case v.matrix != nil && by.code == "1":
		return v
	case v.matrix != nil:
		return value{matrix: v.matrix.Scale(by.number), code: v.code + ".Scale(" + by.code + ")"}
	}
	product := value{number: v.number * by.number, isIdentity: v.isIdentity || by.isIdentity}
	switch {
	case v.code == "1":
		product.code = by.code
	case by.code == "1":
		product.code = v.code
	default:
		product.code = v.code + " * " + by.code
	}
	return product
}

func transpose(v value) value {
	if v.matrix == nil {
		return v
	}
	return value{matrix: v.matrix.Transpose(), code: v.code + ".Transpose()"}
}

func invert(v value) (value, error) {
	if v.matrix == nil {
		return value{number: 1 / v.number, code: "(1.0 / (" + v.code + "))", isIdentity: v.isIdentity}, nil
	}
	if v.matrix.Rows() != v.matrix.Cols() {
		return value{}, fmt.Errorf("a matrix that is %s is not square, so it has no inverse", v.shape())
	}
	inverse, err := v.matrix.Inverse()
	if err != nil {
		return value{}, errors.New("elimination ends in a row of zeros, so there is no inverse")
	}
	return value{matrix: inverse, code: "must(" + v.code + ".Inverse())"}, nil
}
