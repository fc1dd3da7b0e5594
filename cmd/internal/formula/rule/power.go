package rule

import (
	"math"
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

const highestPower = 8 // that is multiplied out

func (n *normalizer) powerOf(op *syntax.Node, base, exponent form) form {
	k, isNumeral := exponent.numeral()
	switch {
	case !isNumeral:
		return unopened(op, base.rows, base.cols, base, exponent)
	case k == 2 && base.isColumn(): // some books write v² for vᵀv
		return n.inner(base, base)
	}
	return n.raise(base, k)
}

// raise returns a number or a square matrix to a power.
func (n *normalizer) raise(f form, k float64) form {
	isWhole := k == math.Round(k)
	hasMatrices := slices.ContainsFunc(f.terms, func(t term) bool { return len(t.matrices) > 0 })
	giveUpIf(f.isZero() && k <= 0 || math.Abs(k) > 1000 || hasMatrices && math.Abs(k) > highestPower)
	switch {
	case k == 1 || f.isZero():
		return f
	case k == 0:
		return identity(f.rows)
	case !hasMatrices && (k < 0 || !isWhole || k > highestPower || len(f.terms) == 1):
		return form{n.raiseNumber(f, k).terms, f.rows, f.cols}
	case k == -1:
		return n.invert(f)
	case k == 0.5:
		return alone(closed(root, "", f.rows, f.cols, f))
	case k < 0 && isWhole:
		return n.raise(n.invert(f), -k)
	case k < 0:
		return n.invert(n.raise(f, -k))
	}
	giveUpIf(!isWhole)
	return n.multiply(slices.Repeat([]form{f}, int(k))...)
}

// raiseNumber raises each factor of a number. The root of w² is not w, so a root goes only into
// factors that are positive.
func (n *normalizer) raiseNumber(f form, k float64) form {
	f = form{terms: f.terms}
	isWhole := k == math.Round(k)
	t := f.terms[0]
	isUnsure := func(p power) bool {
		return !p.isOf(shape.Positive) && p.kind != count && p.exponent == math.Round(p.exponent)
	}
	switch {
	case !isWhole && (len(f.terms) > 1 || t.numeral < 0 || slices.ContainsFunc(t.numbers, isUnsure)):
		t = alone(closed(bracket, "", shape.One, shape.One, f)).terms[0]
	case len(f.terms) > 1:
		t = n.inBrackets(f).terms[0]
	}
	return n.reduce(newTerm(math.Pow(t.numeral, k), mergeNumbers(nil, t.numbers, k), nil))
}

// withoutDenominators multiplies a form by each sum that it is divided by. That keeps a 0 at 0.
func (n *normalizer) withoutDenominators(f form) form {
	var lowest power
	for _, t := range f.terms {
		for _, p := range t.numbers {
			isDenominator := p.kind == bracket && p.exponent < 0 && p.exponent == math.Round(p.exponent)
			if isDenominator && (lowest.atom == nil || p.key == lowest.key && p.exponent < lowest.exponent) {
				lowest = p
			}
		}
	}
	if lowest.atom == nil || !n.may(Fractions) {
		return f
	}
	giveUpIf(lowest.exponent < -highestPower)
	factor := newTerm(1, []power{{lowest.atom, -lowest.exponent}}, nil)
	return n.withoutDenominators(n.expand(f, form{terms: []term{factor}}))
}

// areEqual reports whether two forms are one, as they stand or over a common denominator.
func (n *normalizer) areEqual(a, b form) bool {
	return n.withoutDenominators(n.subtract(a, b)).isZero()
}

var logOp = syntax.NewCall("log")

// logarithm takes the logarithm of each factor.
func (n *normalizer) logarithm(f form) form {
	if len(f.terms) != 1 || f.terms[0].numeral < 0 || !n.may(Logarithms) {
		return unopened(logOp, shape.One, shape.One, f)
	}
	t := f.terms[0]
	sum := number(math.Log(t.numeral))
	for _, p := range t.numbers {
		log := unopened(logOp, shape.One, shape.One, alone(p.atom))
		if p.kind == operation && p.op.IsCall("exp") {
			log = p.parts[0]
		}
		sum = sum.plus(log.scaled(p.exponent))
	}
	return sum
}
