package rule

import (
	"math"
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A Manner says how to write a formula out.
type Manner struct {
	Rules  Set
	Kept   []*shape.Symbol // names that stand as they are, even if definitions are opened
	AsRow  bool            // gradients are rows
	AsSums bool            // xᵀy is written as Σxᵢyᵢ
}

// A writer turns normal forms into trees.
type writer struct {
	*normalizer
	asSums bool
}

func (p *Prover) writer(m Manner) writer {
	n := &normalizer{Prover: p, kept: m.Kept, isWriting: true, known: map[*syntax.Node]knownForm{}}
	n.rules = m.Rules.withImplied() & p.Allowed
	if m.AsRow {
		n.layout = inRows
	}
	return writer{n, m.AsSums}
}

// Simplify returns what some rules make of a formula, or nil if that cannot be written.
func (p *Prover) Simplify(formula *syntax.Node, m Manner) (simplified *syntax.Node) {
	w := p.writer(m)
	attempt(func() { simplified = w.tree(w.of(formula)) })
	return simplified
}

func (w writer) tree(f form) *syntax.Node {
	var terms []*syntax.Node
	for _, t := range f.terms {
		terms = append(terms, w.term(t, f))
	}
	switch len(terms) {
	case 0:
		return syntax.New(syntax.Zero)
	case 1:
		return terms[0]
	}
	return syntax.New(syntax.Add, terms...)
}

// term writes a term of a form: the numeral, the names of numbers, other numbers, and the matrices.
func (w writer) term(t term, in form) *syntax.Node {
	numerator, denominator := Fraction(math.Abs(t.numeral))
	var above, below []*syntax.Node
	if numerator != 1 {
		above = append(above, syntax.NewNumber(numerator))
	}
	if denominator != 1 {
		below = append(below, syntax.NewNumber(denominator))
	}
	numbers := slices.Clone(t.numbers)
	slices.SortStableFunc(numbers, func(a, b power) int { return placeInTerm(a.atom) - placeInTerm(b.atom) })
	for _, p := range numbers {
		factor := w.atom(p.atom)
		if math.Abs(p.exponent) != 1 {
			factor = syntax.NewPower(factor, math.Abs(p.exponent))
		}
		if p.exponent > 0 {
			above = append(above, factor)
		} else {
			below = append(below, factor)
		}
	}
	above = append(above, w.matrices(t.matrices)...)
	switch {
	case len(t.matrices) == 0 && !in.isNumber():
		above = append(above, syntax.New(syntax.Identity))
	case len(above) == 0:
		above = append(above, syntax.NewNumber(1))
	}

	tree := syntax.NewProduct(above...)
	if below != nil {
		tree = syntax.New(syntax.Quotient, tree, syntax.NewProduct(below...))
	}
	if t.numeral < 0 {
		return syntax.New(syntax.Negate, tree)
	}
	return tree
}

// placeInTerm orders numbers as in 2nαw xᵀx.
func placeInTerm(a *atom) int {
	switch {
	case a.kind == count:
		return 0
	case a.isOf(shape.Unknown):
		return 2
	case a.isLeaf():
		return 1
	}
	return 3
}

// Fraction writes a numeral over the least denominator that makes it whole. If none up to ten
// thousand does, the denominator is 1.
func Fraction(x float64) (numerator, denominator float64) {
	for denominator = 1; denominator <= 10_000; denominator++ {
		numerator = math.Round(x * denominator)
		if math.Abs(numerator-x*denominator) <= 1e-11*math.Abs(numerator) {
			return numerator, denominator
		}
	}
	return x, 1
}

// matrices writes factors, with DD as D².
func (w writer) matrices(atoms []*atom) []*syntax.Node {
	var factors []*syntax.Node
	for i := 0; i < len(atoms); {
		repeats := 1
		for i+repeats < len(atoms) && atoms[i+repeats].key == atoms[i].key {
			repeats++
		}
		factor := w.atom(atoms[i])
		if repeats > 1 {
			factor = syntax.NewPower(factor, float64(repeats))
		}
		factors = append(factors, factor)
		i += repeats
	}
	return factors
}

func (w writer) atom(a *atom) *syntax.Node {
	if a.isTransposed {
		return syntax.New(syntax.Transpose, w.atom(a.flipped()))
	}
	switch a.kind {
	case name:
		return a.symbol.Name
	case ones:
		return syntax.New(syntax.Ones)
	case count:
		return w.sizeNamed(a.op.Text)
	case bracket:
		return w.tree(a.parts[0])
	case rowColumn:
		return w.rowTimesColumn(a.factors())
	case inverse:
		return syntax.NewPower(w.tree(a.parts[0]), -1)
	case root:
		return syntax.NewPower(w.tree(a.parts[0]), 0.5)
	}
	giveUpIf(a.kind != operation || a.op.Op == syntax.Sum)
	if a.op.Op == syntax.Blocks {
		return a.op
	}
	var parts []*syntax.Node
	for _, part := range a.parts {
		parts = append(parts, w.tree(part))
	}
	return a.op.With(parts...)
}

func (w writer) sizeNamed(text string) *syntax.Node {
	sizes := shape.With(shape.Size, w.scope.Symbols[1:])
	i := slices.IndexFunc(sizes, func(s *shape.Symbol) bool { return s.Name.Text == text })
	giveUpIf(i < 0)
	return sizes[i].Name
}

// rowTimesColumn writes a number such as xᵀy, or else Σxᵢyᵢ.
func (w writer) rowTimesColumn(factors []*atom) *syntax.Node {
	isColumn := func(a *atom) bool { return a.kind == name && a.symbol.Label() == "" || a.kind == ones }
	if !w.asSums || len(factors) != 2 || !isColumn(factors[0]) || !isColumn(factors[1]) {
		return syntax.NewProduct(w.matrices(factors)...)
	}
	indices := shape.With(shape.Index, w.scope.Symbols[1:])
	i := slices.IndexFunc(indices, func(s *shape.Symbol) bool { return !s.IsFree && s.Rows == factors[1].rows })
	giveUpIf(i < 0)
	index := indices[i]

	var entries []*syntax.Node
	for _, a := range factors {
		if a.kind == name {
			entry := syntax.New(syntax.Entry, a.symbol.Name, index.Name)
			entry.Text, entry.Sub = a.symbol.Name.Text, index.Letter()
			entries = append(entries, entry)
		}
	}
	body := syntax.NewProduct(entries...)
	if len(entries) == 2 && entries[0].SameAs(entries[1]) {
		body = syntax.NewPower(entries[0], 2)
	}
	return &syntax.Node{Op: syntax.Sum, Sub: index.Letter(), Symbol: index.ID, Parts: []*syntax.Node{body}}
}
