package steps

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/text"
	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/ridge"
)

// A Check tests a step's claim with numbers.
type Check struct {
	Finding string
	Holds   bool
}

// trial is an arbitrary w at which to compare two formulas.
var trial = []float64{1, 2}

// A checker works on data that ridge.Derive has accepted, so the errors that ridge's
// other functions return for bad data cannot occur.
type checker struct {
	ridge.Derivation
	alpha float64
}

func (c checker) objective(w []float64) float64 {
	j, _ := ridge.Objective(c.Centered.X, c.Centered.Y, w, c.alpha)
	return j
}

func (c checker) gradient(w []float64) []float64 {
	g, _ := ridge.Gradient(c.Centered.X, c.Centered.Y, w, c.alpha)
	return g
}

func (c checker) expansion() *Check {
	direct, _ := ridge.SSR(c.Centered.X, c.Centered.Y, trial)
	expanded := c.Baseline - 2*matrix.Dot(trial, c.Downhill) + matrix.Dot(trial, c.Gram.MulVec(trial))
	return &Check{
		fmt.Sprintf("At w = %s the SSR is %s expanded, and %s from the residuals.", list(trial), text.Number(expanded, 6), text.Number(direct, 6)),
		near([]float64{expanded}, []float64{direct}, c.Baseline),
	}
}

func (c checker) slope() *Check {
	const h = 0.001
	differences := make([]float64, len(trial))
	for j := range trial {
		up, down := slices.Clone(trial), slices.Clone(trial)
		up[j], down[j] = up[j]+h, down[j]-h
		differences[j] = (c.objective(up) - c.objective(down)) / (2 * h)
	}
	return &Check{
		fmt.Sprintf("At w = %s the formula gives %s, and finite differences of J give %s.", list(trial), list(c.gradient(trial)), list(differences)),
		near(c.gradient(trial), differences, c.objective(trial)),
	}
}

func (c checker) level() *Check {
	gradient := c.gradient(c.Weights)
	if near(gradient, make([]float64, len(gradient)), math.Sqrt(matrix.Dot(c.Downhill, c.Downhill))) {
		return &Check{"At this w the gradient is zero, up to rounding.", true}
	}
	return &Check{fmt.Sprintf("At this w the gradient is %s: rounding in the inverse has cost too many digits.", list(gradient)), false}
}

// near reports whether a and b agree to nine digits of scale.
func near(a, b []float64, scale float64) bool {
	return !slices.ContainsFunc(matrix.SubVec(a, b), func(gap float64) bool { return !(math.Abs(gap) <= 1e-9*scale) })
}

func list(v []float64) string {
	var parts []string
	for _, value := range v {
		parts = append(parts, text.Number(value, 6))
	}
	return "(" + strings.Join(parts, ", ") + ")"
}
