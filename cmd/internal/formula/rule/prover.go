package rule

import (
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A Prover looks for the reasons for the steps of one text.
type Prover struct {
	// Allowed holds the rules that a reason may use.
	Allowed Set
	// EstimatesAreApart makes ŵ a value of its own. Otherwise it is another name for w.
	EstimatesAreApart bool
	// Budget is how much more work may be done, in units of about one product of two terms.
	Budget int

	scope       *shape.Scope
	normalizers map[switches]*normalizer
	keys        map[keptKey]string
	indices     int // how many have been made up
}

// NewProver starts on the symbols of a text, with every rule allowed.
func NewProver(scope *shape.Scope) *Prover {
	p := &Prover{Allowed: All, scope: scope}
	p.normalizers, p.keys = map[switches]*normalizer{}, map[keptKey]string{}
	return p
}

// under returns the normalizer for some switches, which remembers the forms that it has found.
func (p *Prover) under(s switches) *normalizer {
	if p.normalizers[s] == nil {
		p.normalizers[s] = &normalizer{Prover: p, switches: s, known: map[*syntax.Node]knownForm{}}
	}
	return p.normalizers[s]
}

func (p *Prover) with(rules Set, l layout) *normalizer {
	return p.under(switches{rules.withImplied() & p.Allowed, l, p.EstimatesAreApart})
}

// A Reason says how a line comes from what stands above it.
type Reason struct {
	Rules Set
	Move  Move
	By    *syntax.Node // what both sides were multiplied by
}

// Rewrite finds the fewest rules that make one formula of another, if they count no more than most.
func (p *Prover) Rewrite(from, to *syntax.Node, most int) (rules Set, exists bool) {
	agree := func(n *normalizer) outcome { return outcomeOf(n.areEqual(n.of(from), n.of(to))) }
	return p.fewest(agree, most, from, to)
}

// An outcome is how a step fares under a set of rules.
type outcome int

const (
	fails   outcome = iota
	unclear         // these rules tell nothing, though fewer might
	holds
)

func outcomeOf(isTrue bool) outcome {
	if isTrue {
		return holds
	}
	return fails
}

// fewest finds the smallest set of rules under which a step holds. A first try with all rules ends
// most searches, and otherwise shows which rules have anything to do with the step. Those
// without which it fails are in every set that is worth a try.
func (p *Prover) fewest(step func(*normalizer) outcome, most int, formulas ...*syntax.Node) (rules Set, exists bool) {
	try := func(n *normalizer) outcome {
		result := unclear
		n.asked = 0
		attempt(func() { result = step(n) })
		return result
	}
	if p.Budget < 0 {
		return 0, false
	}
	for _, l := range p.layoutsFor(formulas) {
		all := p.with(All, l)
		result := try(all)
		if result == fails && all.asked.Has(Inverses) && all.asked.Has(Definition|Blocks) {
			all = p.with(All&^(Definition|Blocks), l) // what is inverted may not be known again once it is opened
			result = try(all)
		}
		if result == fails && all.asked.Has(Derivatives) && !p.Allowed.Has(Gradients) {
			all = p.with(All&^Derivatives, l) // only one side may have been written with entries
			result = try(all)
		}
		if result == fails || p.Budget < 0 {
			continue
		}
		asked := all.asked & p.Allowed
		var needed Set
		for _, single := range asked.Each() {
			if result == holds && try(p.with(all.rules&^single, l)) != holds {
				needed |= single
			}
		}
		for _, subset := range asked.subsets(most) {
			if subset&needed == needed && try(p.with(subset, l)) == holds {
				return subset, true
			}
		}
	}
	return 0, false
}

func (p *Prover) layoutsFor(formulas []*syntax.Node) []layout {
	isDerivative := func(n *syntax.Node) bool { return n.Op == syntax.Derivative }
	if p.scope.Has(syntax.New(syntax.List, formulas...), isDerivative) {
		return []layout{inColumns, inRows, mixed}
	}
	return []layout{inColumns}
}
