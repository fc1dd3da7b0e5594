package rule

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

var meanOp = syntax.NewCall("E")

// random returns the leaf over which means are taken.
func (n *normalizer) random() *atom {
	giveUpIf(n.scope.Noise == nil)
	return n.leafOf(n.scope.Noise.Symbol)
}

// isRandom reports whether an atom changes with the noise. A mean over the noise does not.
func (n *normalizer) isRandom(a *atom) bool {
	switch {
	case !a.has(n.random()), a.kind == operation && shape.IsOverNoise(a.op):
		return false
	case a.isLeaf():
		return true
	}
	return slices.ContainsFunc(a.parts, func(part form) bool { return slices.ContainsFunc(part.terms, n.isRandomTerm) })
}

func (n *normalizer) isRandomTerm(t term) bool {
	return slices.ContainsFunc(t.matrices, n.isRandom) ||
		slices.ContainsFunc(t.numbers, func(p power) bool { return n.isRandom(p.atom) })
}

// mean returns E[f]. It takes the mean of each term, and leaves outside what is not random.
func (n *normalizer) mean(f form) form {
	if f.isZero() {
		return f
	}
	sum := form{rows: f.rows, cols: f.cols}
	for _, t := range f.terms {
		before, core, after := n.splitAtRandom(t)
		isBare := len(f.terms) == 1 && core.key() == f.key()
		if !isBare && !n.may(Means) {
			return unopened(meanOp, f.rows, f.cols, f)
		}
		sum = sum.plus(form{n.expand(before, n.meanOfCore(core), after).terms, f.rows, f.cols})
	}
	return sum
}

// splitAtRandom writes a term as a product of three, of which only the middle one is random.
func (n *normalizer) splitAtRandom(t term) (before, core, after form) {
	numbers := slices.DeleteFunc(slices.Clone(t.numbers), func(p power) bool { return !n.isRandom(p.atom) })
	before = numbersOf(t.over(newTerm(1, numbers, nil)))
	matrices := t.matrices
	isOneProduct := len(numbers) == 1 && numbers[0].exponent == 1 && numbers[0].kind == rowColumn
	if isOneProduct && !slices.ContainsFunc(matrices, n.isRandom) { // wᵀNᵀNw has wᵀ and w outside
		before = n.expand(before, productOf(matrices))
		matrices, numbers = numbers[0].factors(), nil
	}
	start, end := 0, len(matrices)
	for start < end && !n.isRandom(matrices[start]) {
		start++
	}
	for start < end && !n.isRandom(matrices[end-1]) {
		end--
	}
	core = n.expand(numbersOf(newTerm(1, numbers, nil)), productOf(matrices[start:end]))
	return n.expand(before, productOf(matrices[:start])), core, productOf(matrices[end:])
}

// meanOfCore knows the mean of a quadratic in the noise. It is the value at the noise's own mean,
// plus σ²/2 times the second derivative by each entry.
func (n *normalizer) meanOfCore(core form) form {
	if !slices.ContainsFunc(core.terms, n.isRandomTerm) {
		return core
	}
	if n.hasRandomSum(core) || !n.may(Noise) {
		return unopened(meanOp, core.rows, core.cols, core)
	}
	noise := n.random()
	direction, indices := n.anyEntryOf(noise)
	curvature := n.slope(n.slope(core, noise, direction), noise, n.spread(direction))
	giveUpIf(curvature.has(noise))
	var center form
	if n.scope.Noise.Mean != nil {
		center = n.of(n.scope.Noise.Mean)
	}
	return n.replace(core, noise, center).plus(n.sumOverAll(curvature, indices).scaled(0.5))
}

// hasRandomSum reports whether the noise stands in a bracket, which must be multiplied out first.
func (n *normalizer) hasRandomSum(f form) bool {
	isRandomSum := func(a *atom) bool {
		return n.isRandom(a) && (a.kind == bracket || slices.ContainsFunc(a.parts, n.hasRandomSum))
	}
	return slices.ContainsFunc(f.terms, func(t term) bool {
		return slices.ContainsFunc(t.matrices, isRandomSum) ||
			slices.ContainsFunc(t.numbers, func(p power) bool { return isRandomSum(p.atom) })
	})
}

// spread multiplies a direction by the covariance of the noise.
func (n *normalizer) spread(direction form) form {
	noise := n.scope.Noise
	if noise.Covariance != nil {
		return n.expand(n.of(noise.Covariance), direction)
	}
	return n.expand(n.raise(n.named(noise.Deviation), 2), direction)
}

// covariance returns E[(u − E[u])(v − E[v])ᵀ]. Where u is Bz + c and v is Cz + d, that is B Var(z) Cᵀ.
func (n *normalizer) covariance(u, v form) form {
	b, z := n.asMultiple(u)
	c, other := n.asMultiple(v)
	isBare := u.atom() != nil && v.atom() != nil
	if z == nil || other == nil || z.key != other.key || !isBare && !n.may(Means) {
		return n.covarianceAsDefined(u, v)
	}
	variance := n.covarianceAsDefined(alone(z), alone(z))
	if z.is(n.random()) && n.may(Noise) {
		variance = n.spread(identity(z.rows))
	}
	return n.multiply(b, variance, n.transpose(c))
}

func (n *normalizer) covarianceAsDefined(u, v form) form {
	if n.isWriting && u.key() == v.key() {
		return unopened(syntax.NewCall("Var"), u.rows, u.rows, u)
	}
	return n.mean(n.multiply(n.subtract(u, n.mean(u)), n.transpose(n.subtract(v, n.mean(v)))))
}

// asMultiple writes a form as Bz + c, where only the atom z is random. If it cannot, z is nil.
func (n *normalizer) asMultiple(f form) (b form, z *atom) {
	for _, t := range f.terms {
		if !n.isRandomTerm(t) {
			continue
		}
		before, core, after := n.splitAtRandom(t)
		a := core.atom()
		if a != nil && a.isTransposed && f.isNumber() {
			a, before, after = a.flipped(), n.transposeTerms(n.expand(after, numbersOf(before.terms[0]))), number(1)
		}
		if a == nil || a.cols != shape.One || length(after) > 0 || z != nil && z.key != a.key {
			return form{}, nil
		}
		b, z = b.plus(before), a
	}
	return b, z
}
