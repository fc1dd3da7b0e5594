// Package ownformula runs a learner's formula for the weights on Boston, with package matrix.
// It also writes the formula as Go, so what is shown is what ran.
package ownformula

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"example.com/ridgewalk/cmd/internal/teach/article"
	"example.com/ridgewalk/cmd/internal/teach/experiments"
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/ridge"
)

var boston = sync.OnceValue(experiments.NewStudy)

// A Result sets a formula's model beside those of the library.
type Result struct {
	Code                   string   // the formula as a Go expression, of the matrices x and y and the number alpha
	Names                  []string // of the features
	Meanings               map[string]string
	Own, Fit, LeastSquares article.Scored
}

// Run gives a formula the centered training rows as X and y, and scores the weights that it returns.
func Run(typed string, alpha float64) (Result, error) {
	study := boston()
	x, xMean := study.Train.X.CenterColumns()
	y, yMean := matrix.Center(study.Train.Y)
	w, err := weights(typed, x, matrix.Column(y), alpha)
	if err != nil {
		return Result{}, err
	}
	own := ridge.Model{Weights: w.matrix.Col(0), Alpha: alpha}
	own.Intercept = yMean - matrix.Dot(xMean, own.Weights)
	if !(matrix.Length(own.Weights) < 1e100) { // which NaN is not either
		return Result{}, errors.New("the weights are too large to compute with, or something was divided by 0")
	}

	r := Result{Code: w.code, Names: study.Names, Meanings: study.Set.Descriptions}
	var ownErr, fitErr, leastSquaresErr error
	r.Own, ownErr = article.Score(own, study.Train, study.Test)
	r.Fit, fitErr = fit(alpha)
	r.LeastSquares, leastSquaresErr = fit(0)
	return r, cmp.Or(ownErr, fitErr, leastSquaresErr)
}

// weights computes a formula that must come to a weight for each column of x.
func weights(typed string, x, y *matrix.Matrix, alpha float64) (value, error) {
	formula, reading, err := read(typed)
	if err != nil {
		return value{}, err
	}
	m := machine{reading: reading, work: mostWork, names: map[string]value{
		"X":  {matrix: x, code: "x"},
		"y":  {matrix: y, code: "y"},
		"Xc": {matrix: x, code: "x"},
		"yc": {matrix: y, code: "y"},
		"α":  {number: alpha, code: "alpha"},
		"n":  {number: float64(x.Rows()), code: "float64(x.Rows())"},
		"p":  {number: float64(x.Cols()), code: "float64(x.Cols())"},
	}}
	w, err := m.compute(formula)
	if err != nil {
		return value{}, err
	}
	if w.matrix == nil || w.matrix.Rows() != x.Cols() || w.matrix.Cols() != 1 {
		return value{}, fmt.Errorf("that is %s, but the weights are a column, %d×1", w.shape(), x.Cols())
	}
	return w, nil
}

func fit(alpha float64) (article.Scored, error) {
	study := boston()
	model, err := ridge.Fit(study.Train.X, study.Train.Y, alpha)
	if err != nil {
		return article.Scored{}, err
	}
	return article.Score(model, study.Train, study.Test)
}

// Gap is the largest difference between one of the formula's weights and that of ridge.Fit.
func (r Result) Gap() float64 { return matrix.MaxAbs(matrix.SubVec(r.Own.Weights, r.Fit.Weights)) }

// Agrees reports whether the formula gives the weights of ridge.Fit, but for rounding.
func (r Result) Agrees() bool { return r.Gap() <= 1e-7*matrix.MaxAbs(r.Fit.Weights) }
