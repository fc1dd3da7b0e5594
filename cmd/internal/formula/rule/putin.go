package rule

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// AreAlike reports whether two formulas differ only in their spelling, and in the order of their
// terms and their numbers.
func (p *Prover) AreAlike(a, b *syntax.Node) bool {
	key := p.keyOf(a)
	return key != "" && key == p.keyOf(b)
}

// keyOf returns "" for a formula that has no normal form.
func (p *Prover) keyOf(formula *syntax.Node) string {
	kept := keptKey{formula, p.EstimatesAreApart}
	key, isKnown := p.keys[kept]
	if !isKnown && p.Budget >= 0 {
		attempt(func() { key = "=" + p.with(0, inColumns).of(formula).key() })
	}
	if p.Budget >= 0 {
		p.keys[kept] = key
	}
	return key
}

type keptKey struct {
	formula           *syntax.Node
	estimatesAreApart bool
}

// PutIn returns a formula with the right side of an equation wherever it had the left. That may be
// some neighboring factors of a product, or some terms of a sum. If it has none, it is returned as it is.
func (p *Prover) PutIn(formula *syntax.Node, e Equation) *syntax.Node {
	if p.Budget < 0 {
		return formula
	}
	return formula.Rewrite(func(n *syntax.Node) *syntax.Node {
		switch {
		case n.Op == syntax.Number || n.Op == syntax.Zero || n.Op == syntax.List:
			return nil
		case p.AreAlike(n, e.Left):
			return e.Right
		case e.Right.Op == syntax.Zero && n.Op == syntax.Add && p.areProportional(n, e.Left):
			return e.Right
		case n.Op == syntax.Derivative || n.Op == syntax.At || n.Op == syntax.Least:
			return p.putInUnderVariable(n, e)
		case n.Op == syntax.Entry: // its other parts are indices
			return p.withFirstPart(n, e)
		case n.Op == syntax.Product && e.Left.Op == syntax.Product:
			return p.putInFactors(n, e)
		case n.Op == syntax.Add && e.Left.Op == syntax.Add:
			return p.putInTerms(n, e)
		}
		return nil
	})
}

// areProportional reports whether one formula is a numeral times another, term by term.
func (p *Prover) areProportional(a, b *syntax.Node) (isMultiple bool) {
	attempt(func() {
		n := p.with(0, inColumns)
		first, second := n.of(a), n.of(b)
		if !first.isZero() && !second.isZero() {
			isMultiple = n.areEqual(first.scaled(second.shortest().numeral), second.scaled(first.shortest().numeral))
		}
	})
	return isMultiple
}

// putInUnderVariable puts an equation into what is differentiated, if it holds for every value of
// the variable.
func (p *Prover) putInUnderVariable(n *syntax.Node, e Equation) *syntax.Node {
	if e.IsLocal {
		return n
	}
	return p.withFirstPart(n, e)
}

func (p *Prover) withFirstPart(n *syntax.Node, e Equation) *syntax.Node {
	first := p.PutIn(n.Parts[0], e)
	if first == n.Parts[0] {
		return n
	}
	return n.With(slices.Concat([]*syntax.Node{first}, n.Parts[1:])...)
}

func (p *Prover) putInFactors(product *syntax.Node, e Equation) *syntax.Node {
	factors, wanted := product.Factors(), e.Left.Factors()
	for start := 0; start+len(wanted) <= len(factors); start++ {
		end := start + len(wanted)
		if slices.EqualFunc(factors[start:end], wanted, p.AreAlike) {
			rest := slices.Concat(factors[:start], factors[end:])
			for i, factor := range rest {
				rest[i] = p.PutIn(factor, e)
			}
			if len(rest) > start+1 { // it may occur again
				rest = append(rest[:start], p.PutIn(syntax.NewProduct(factors[end:]...), e))
			}
			return syntax.NewProduct(slices.Insert(rest, start, e.Right)...)
		}
	}
	return nil
}

func (p *Prover) putInTerms(sum *syntax.Node, e Equation) *syntax.Node {
	rest := slices.Clone(sum.Parts)
	for _, wanted := range e.Left.Parts {
		i := slices.IndexFunc(rest, func(term *syntax.Node) bool { return p.AreAlike(term, wanted) })
		if i < 0 {
			return nil
		}
		rest = slices.Delete(rest, i, i+1)
	}
	return syntax.New(syntax.Add, append(rest, e.Right)...)
}
