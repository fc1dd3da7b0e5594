package rule

import (
	"math"
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A Solution is the way from a linear equation to its unknown, in three lines.
type Solution struct {
	Sorted   Equation // XᵀXw + αw = Xᵀy
	Gathered Equation // (XᵀX + αI)w = Xᵀy
	Solved   Equation // w = (XᵀX + αI)⁻¹Xᵀy
}

// Solve solves an equation for a number or a column. It returns nil unless the equation is linear in it.
func (p *Prover) Solve(e Equation, unknown *shape.Symbol, m Manner) (solution *Solution) {
	w := p.writer(m)
	attempt(func() {
		leaf := w.leafOf(unknown)
		gap := w.subtract(w.of(e.Left), w.of(e.Right))
		if gap.isRow() {
			gap = w.transposeTerms(gap)
		}
		factor, constant := w.split(gap, leaf)
		giveUpIf(factor.isZero())
		scale := w.raise(commonFactor(factor), -1)
		solution = w.solution(w.expand(scale, factor), unknown, w.expand(scale, constant).scaled(-1))
	})
	return solution
}

// commonFactor returns the number by which to divide a form so that it looks simplest: its least
// numeral, and those plain numbers that its longest term is divided by, or that are all of it.
func commonFactor(f form) form {
	lead := f.longest()
	numeral := lead.numeral
	for _, t := range f.terms {
		numeral = math.Copysign(min(math.Abs(numeral), math.Abs(t.numeral)), numeral)
	}
	stays := func(p power) bool { return !p.isLeaf() || p.exponent > 0 && len(f.terms) > 1 }
	return numbersOf(newTerm(numeral, slices.DeleteFunc(slices.Clone(lead.numbers), stays), nil))
}

// split writes a form as Aw + c.
func (n *normalizer) split(f form, w *atom) (a, c form) {
	for _, t := range f.terms {
		if !t.has(w) {
			c = c.plus(f.only(t))
			continue
		}
		rest := form{rows: f.rows, cols: w.rows}
		last := len(t.matrices) - 1
		if w.isNumber() {
			giveUpIf(!f.isNumber())
			t = t.over(alone(w).terms[0])
		} else {
			giveUpIf(last < 0 || t.matrices[last].key != w.key)
			t = newTerm(t.numeral, t.numbers, t.matrices[:last])
		}
		giveUpIf(t.has(w))
		a = a.plus(rest.only(t))
	}
	return a, c
}

// solution writes the lines for Aw = c.
func (w writer) solution(a form, unknown *shape.Symbol, c form) *Solution {
	name, right := unknown.Name, w.tree(c)
	sorted := Equation{Left: w.tree(w.expand(a, w.named(unknown))), Right: right}
	if length(a) == 0 { // A is a number, or a multiple of I
		a = form{terms: a.terms}
	}
	factor := w.tree(a)
	s := &Solution{Sorted: sorted, Gathered: Equation{Left: syntax.NewProduct(factor, name), Right: right}}
	switch {
	case factor.IsNumber(1):
		s.Gathered, s.Solved = sorted, sorted
	case a.isNumber():
		s.Solved = Equation{Left: name, Right: syntax.New(syntax.Quotient, right, factor)}
	default:
		s.Solved = Equation{Left: name, Right: syntax.NewProduct(syntax.NewPower(factor, -1), right)}
	}
	return s
}
