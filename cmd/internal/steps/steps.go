// Package steps tells the derivation with the numbers of a small example. cmd/derive
// prints it, and the lesson sets it as a page.
package steps

import (
	"errors"

	"example.com/ridgewalk/matrix"
	"example.com/ridgewalk/ridge"
)

// An Example is data small enough to work through on paper.
type Example struct {
	Name, About string
	X           *matrix.Matrix
	Y           []float64
}

// DefaultAlpha keeps the examples' numbers short.
const DefaultAlpha = 1

// Examples lists the examples, the default first.
var Examples = []Example{
	{"small", "Four rows and two features: few enough to redo on paper.", matrix.FromRows([][]float64{
		{1, 1},
		{2, 5},
		{2, 4},
		{3, 6},
	}), []float64{3, 9, 6, 10}},
	{"collinear", "The second feature is the first plus 3, so the data cannot say which one matters.", matrix.FromRows([][]float64{
		{1, 4},
		{2, 5},
		{2, 5},
		{3, 6},
	}), []float64{4, 9, 6, 9}},
}

// A Step is one numbered step of ridge/derivation.go and docs/derivation.md.
type Step struct {
	Title   string
	Formula string
	Reason  string // with its formulas between $ signs
	Code    string // its line in ridge/derivation.go
	Values  []Value
	Stages  []Value // of the elimination, each named for the operation that led to it
	Check   *Check
}

// A Value is a named matrix. A vector is a column, and a number is 1×1.
type Value struct {
	Name string
	*matrix.Matrix
}

func vector(name string, v ...float64) Value { return Value{name, matrix.New(len(v), 1, v)} }

// Given returns the example's data.
func (e Example) Given() []Value { return []Value{{"X", e.X}, vector("y", e.Y...)} }

// Walk derives the example's weights. If there is no inverse, it returns the steps up
// to that one, and the error.
func (e Example) Walk(alpha float64) ([]Step, error) {
	d, err := ridge.Derive(e.X, e.Y, alpha)
	if err != nil && !errors.Is(err, matrix.ErrSingular) {
		return nil, err
	}
	c := checker{d, alpha}
	steps := []Step{{
		Title:   "Center",
		Formula: "X ← X − x̄,  y ← y − ȳ",
		Reason:  "Whatever the weights are, the best intercept puts the fit through the means. Taking the means out therefore removes the intercept, and keeps it clear of the penalty.",
		Code:    "d.Centered = center(x, y)",
		Values:  []Value{vector("x̄", d.Centered.XMean...), vector("ȳ", d.Centered.YMean), {"X", d.Centered.X}, vector("y", d.Centered.Y...)},
	}, {
		Title:   "State the objective",
		Formula: "J(w) = ‖y − Xw‖² + α‖w‖²",
		Reason:  "The first term, the sum of squared residuals (SSR), is the price of fitting badly. The second is the price of large weights. With all weights zero, $J$ is $yᵀy$, the figure to beat.",
		Code:    "d.Baseline = matrix.Dot(y, y)",
		Values:  []Value{vector("α", alpha), vector("J(0)", d.Baseline)},
	}, {
		Title:   "Expand",
		Formula: "J(w) = yᵀy − 2wᵀXᵀy + wᵀXᵀXw + αwᵀw",
		Reason:  "Multiply out $(y − Xw)ᵀ(y − Xw)$. The cross terms $yᵀXw$ and $wᵀXᵀy$ are single numbers and each other's transpose, so they are equal.",
		Code:    "d.Gram = xt.Mul(x)",
		Values:  []Value{{"Xᵀ", d.Centered.X.Transpose()}, {"XᵀX", d.Gram}},
		Check:   c.expansion(),
	}, {
		Title:   "Differentiate",
		Formula: "∇J(w) = −2Xᵀy + 2XᵀXw + 2αw",
		Reason:  "The gradient of $wᵀc$ is $c$. For a symmetric $A$, the product rule makes that of $wᵀAw$ equal to $2Aw$. Every term is a column, with one entry for each weight.",
		Code:    "d.Downhill = xt.MulVec(y)",
		Values:  []Value{vector("Xᵀy", d.Downhill...)},
		Check:   c.slope(),
	}, {
		Title:   "Set the gradient to zero",
		Formula: "(XᵀX + αI)w = Xᵀy",
		Reason:  "At a minimum the objective is level. What remains is a linear system, and all that ridge has done to it is add $α$ along the diagonal.",
		Code:    "d.Penalized = d.Gram.Add(matrix.Identity(x.Cols()).Scale(alpha))",
		Values:  []Value{{"XᵀX + αI", d.Penalized}},
	}, {
		Title:   "Invert",
		Formula: "[XᵀX + αI | I] → [I | (XᵀX + αI)⁻¹]",
		Reason:  "For $α > 0$ and any $v ≠ 0$, the number $vᵀ(XᵀX + αI)v$ is $‖Xv‖² + α‖v‖²$, which is positive. So the matrix sends no such $v$ to zero, and has an inverse. Row operations that turn the left half into $I$ turn the right half into that inverse.",
		Code:    "inverse, err := d.Penalized.Inverse()",
		Stages:  Elimination(d.Penalized),
	}}
	if err != nil {
		return steps, err
	}
	steps[5].Values = []Value{{"(XᵀX + αI)⁻¹", d.Inverse}}
	return append(steps, Step{
		Title:   "Solve",
		Formula: "w = (XᵀX + αI)⁻¹Xᵀy",
		Reason:  "Moving from this $w$ by any $v$ raises $J$ by $‖Xv‖² + α‖v‖²$, so it is the one minimum.",
		Code:    "d.Weights = d.Inverse.MulVec(d.Downhill)",
		Values:  []Value{vector("w", d.Weights...), vector("J(w)", c.objective(d.Weights))},
		Check:   c.level(),
	}, Step{
		Title:   "Recover the intercept",
		Formula: "b = ȳ − x̄ᵀw",
		Reason:  "This undoes step 1. The prediction for a new row $x$ is $b + xᵀw$.",
		Code:    "d.Intercept = d.Centered.YMean - matrix.Dot(d.Centered.XMean, d.Weights)",
		Values:  []Value{vector("b", d.Intercept)},
	}), nil
}

// Elimination returns [m | I], and what each row operation makes of it, as far as the
// elimination gets.
func Elimination(m *matrix.Matrix) []Value {
	stages := []Value{{"start", m.Beside(matrix.Identity(m.Rows()))}}
	m.Eliminate(func(op matrix.RowOp) {
		stages = append(stages, Value{op.String(), op.Apply(stages[len(stages)-1].Matrix)})
	})
	return stages
}
