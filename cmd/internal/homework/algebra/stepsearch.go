package algebra

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A stepSearch looks for one step from some facts to an equation.
type stepSearch struct {
	*reasoner
	link  link
	to    rule.Equation
	facts []fact // the latest first
	best  *step
}

// run tries the likelier kinds of step first.
func (s *stepSearch) run() *step {
	if s.link.isLocal && isSetToZero(s.to) {
		return &step{from: []fact{{Equation: rule.Equation{IsImplied: true}}}}
	}
	s.tryPlainly()
	if s.best == nil {
		more := slices.Concat(s.specialCases(s.facts, s.to.Left), s.knownMinima(s.facts))
		if more != nil {
			s.facts = append(more, s.facts...)
			s.tryPlainly()
		}
	}
	if s.best == nil || !s.link.isLocal { // an earlier line may make for a simpler reason
		s.tryPuttingIn()
	}
	if !s.link.isLocal {
		s.tryMoves()
	}
	s.tryCombining()
	s.tryMovesWithPuttingIn()
	return s.best
}

func (s *stepSearch) tryPlainly() {
	s.tryRewriting()
	if s.link.isLocal {
		s.tryMoves()
	}
}

// A start is an equation that is known, with the facts that make it so.
type start struct {
	rule.Equation
	from    []fact
	by      rule.Set
	isPutIn bool // one of them was put in, though that may not count
}

func (st start) using(f fact, by rule.Set) start {
	st.from = append(slices.Clip(st.from), f)
	st.by |= by | f.by
	if f.isDefinition {
		st.by |= rule.Definition
	}
	return st
}

// room says how many more rules a step from a start may use, if it is to be the best so far. To
// put in an earlier line takes no room, as the work for that has been shown.
func (s *stepSearch) room(st start) int {
	if !s.prover.Allowed.Has(rule.PuttingIn) && st.by.Has(rule.PuttingIn) {
		return -1
	}
	if s.best != nil {
		return s.best.Rules.Count() - 1 - st.by.Count()
	}
	return rule.MostInStep - (st.by &^ rule.PuttingIn).Count()
}

// keep takes a step as the best so far.
func (s *stepSearch) keep(st start, reason rule.Reason, before, after *syntax.Node) {
	reason.Rules |= st.by
	s.best = &step{Reason: reason, from: st.from, isPutIn: st.isPutIn, gathers: sumsInProducts(after) > sumsInProducts(before)}
	isPartOfProduct := func(n *syntax.Node) bool {
		return n.Op == syntax.Transpose || n.Op == syntax.Norm || n.Op == syntax.Entry && n.Text == ""
	}
	s.best.hasProducts = before.Contains(isPartOfProduct) || after.Contains(isPartOfProduct)
	for _, f := range st.from {
		s.best.footing = s.best.and(f.footing)
	}
}

func sumsInProducts(formula *syntax.Node) (count int) {
	formula.Walk(func(n *syntax.Node) {
		if n.Op == syntax.Product && slices.ContainsFunc(n.Parts, func(p *syntax.Node) bool { return p.Op == syntax.Add }) {
			count++
		}
	})
	return count
}

// tryRewriting looks for rules that turn the left side into the right, or do so for a formula that
// the left side is known to equal.
func (s *stepSearch) tryRewriting() {
	for _, st := range s.pairs() {
		s.rewrite(st)
	}
}

// pairs returns starts that hold two formulas, which would have to agree.
func (s *stepSearch) pairs() []start {
	direct := start{Equation: s.to}
	if s.to.Left == s.link.first {
		return append(s.otherFormulas(), direct)
	}
	return slices.Insert(s.otherFormulas(), 0, direct)
}

func (s *stepSearch) tryPuttingIn() {
	for _, st := range s.pairs() {
		isSimple := s.best != nil && s.best.Rules.Count() <= 1
		if isSimple {
			return
		}
		for _, changed := range s.withFactsPutIn(st) {
			s.rewrite(changed)
			s.tryValues(changed)
		}
	}
}

// tryValues puts what is known of the unknowns into a start, one after another: u + v, then 2u, then its value.
func (s *stepSearch) tryValues(st start) {
	if s.best != nil || !s.link.isLocal {
		return
	}
	for _, f := range s.facts {
		name := s.Of(f.Left)
		if f.IsLocal && name != nil && name.Is(shape.Unknown) && len(s.Unknowns(f.Right)) == 0 {
			changed := s.putIn(st, f)
			if changed.Equation != st.Equation && changed.Right == st.Right {
				s.rewrite(changed)
			}
		}
	}
}

func (s *stepSearch) rewrite(st start) {
	if s.room(st) < 0 {
		return
	}
	if !s.hasData(st.Left, st.Right) {
		if s.room(st) > 0 && s.prover.Allowed.Has(rule.Arithmetic) && s.isRightInNumbers(st.Equation) {
			s.keep(st, rule.Reason{Rules: rule.Arithmetic}, st.Left, st.Right)
		}
		return
	}
	rules, exists := s.prover.Rewrite(st.Left, st.Right, s.room(st))
	if exists {
		s.keep(st, rule.Reason{Rules: rules}, st.Left, st.Right)
	}
}

func (s *stepSearch) isRightInNumbers(e rule.Equation) (isRight bool) {
	s.spend(&s.explaining, repairBudget, func() { isRight = s.agree(e.Left, e.Right) })
	return isRight
}

const mostOtherFormulas = 5

// otherFormulas returns a start for each formula that the left side has been found to equal.
func (s *stepSearch) otherFormulas() []start {
	var starts []start
	for _, f := range s.facts {
		if !isZero(s.to.Left) && s.prover.AreAlike(f.Right, s.to.Left) {
			f = f.reversed()
		}
		hasRoom := len(starts) < mostOtherFormulas || f.isDefinition
		if hasRoom && !f.IsImplied && !isZero(f.Left) && s.isSameQuantity(f.Left, s.to.Left) {
			starts = append(starts, start{Equation: equation(f.Right, s.to.Right)}.using(f, 0))
		}
	}
	return starts
}

// isSameQuantity also knows ∂f/∂w again in the derivative of what f stands for.
func (r *reasoner) isSameQuantity(a, b *syntax.Node) bool {
	if a.Op != syntax.Derivative || b.Op != syntax.Derivative {
		return r.prover.AreAlike(a, b)
	}
	_, isSame := r.prover.Rewrite(a.Parts[0], b.Parts[0], 0)
	return isSame && r.prover.AreAlike(a.Parts[1], b.Parts[1])
}

// withFactsPutIn returns the starts that come of putting one fact into a start, either way round,
// and last the one that comes of putting in all that fit.
func (s *stepSearch) withFactsPutIn(st start) []start {
	var starts []start
	all := st
	for _, f := range s.facts {
		isUsed := slices.ContainsFunc(st.from, func(used fact) bool { return used.Right == f.Right || used.Left == f.Right })
		if f.isDefinition || f.IsImplied || isUsed {
			continue
		}
		for _, oneWay := range []fact{f, f.reversed()} {
			both := s.putIn(st, oneWay)
			if both.Equation == st.Equation {
				continue
			}
			starts = append(starts, both)
			if both.Left != st.Left && both.Right != st.Right {
				both.Right = st.Right
				starts = append(starts, both)
			}
		}
		all = s.putIn(all, f)
	}
	if len(all.from) > len(st.from)+1 {
		starts = append(starts, all)
	}
	return starts
}

// putIn puts a fact into both sides of a start. Another formula for a defined name counts as little
// as its definition.
func (s *stepSearch) putIn(st start, f fact) start {
	by := rule.PuttingIn
	name := s.Of(f.Left)
	if name != nil && name.Formula != nil {
		by = 0
		f.IsLocal = f.IsLocal && !s.link.isLocal // J with the best b may be differentiated by w
	}
	changed := st.using(f, by)
	changed.isPutIn = true
	changed.Left, changed.Right = s.prover.PutIn(st.Left, f.Equation), s.prover.PutIn(st.Right, f.Equation)
	if changed.Equation == st.Equation {
		return st
	}
	return changed
}

// How many of the latest equations a move may start from.
const (
	mostEquations  = 12
	mostIdentities = 4
	mostToPutInto  = 8
)

// equations returns the starts for a move on both sides.
func (s *stepSearch) equations() []start {
	var starts []start
	var equations, identities int
	for _, f := range s.facts {
		count := &identities
		if f.IsLocal || f.isAssumed || f.slip > 0 {
			count = &equations
		}
		*count++
		isRecent := count == &equations && equations <= mostEquations || count == &identities && identities <= mostIdentities
		// What a line says of a gradient comes again as that gradient set to 0.
		isGradient := f.Left.Op == syntax.Derivative && !isZero(f.Right) && s.link.isLocal
		isObjective := s.link.isLocal && slices.ContainsFunc(s.link.minima, func(m *minimum) bool { return m.Objective.SameAs(f.Left) })
		isIdle := s.link.isLocal && !f.IsLocal && !f.isAssumed && (!f.isDefinition || len(s.Unknowns(f.Right)) == 0)
		if isGradient || isObjective && !f.IsLocal || isIdle {
			*count--
			continue
		}
		if isRecent || f.isDefinition {
			starts = append(starts, start{Equation: f.Equation}.using(f, 0))
		}
	}
	// To differentiate and to set that to 0 is one step. To move terms as well is more.
	if s.link.isLocal && (isZero(s.to.Left) || isZero(s.to.Right)) {
		for _, f := range s.unworkedGradients(s.link) {
			starts = append(starts, start{Equation: f.Equation}.using(f, 0))
		}
	}
	return starts
}

func (s *stepSearch) tryMoves() {
	for _, st := range s.equations() {
		s.follow(st)
	}
}

func (s *stepSearch) tryMovesWithPuttingIn() {
	for i, st := range s.equations() {
		isOld := i >= mostToPutInto && !st.from[0].isUnworked
		if s.best != nil || isOld || !st.IsLocal && i > 0 && !st.from[0].isDefinition {
			continue
		}
		for _, changed := range s.withFactsPutIn(st) {
			s.follow(changed)
		}
	}
}

func (s *stepSearch) follow(st start) {
	if s.best != nil || s.room(st) < 0 {
		return
	}
	reason, exists := s.prover.Follow(st.Equation, s.to, s.room(st))
	if exists {
		s.keep(st, reason, syntax.New(syntax.List, st.Left, st.Right), syntax.New(syntax.List, s.to.Left, s.to.Right))
	}
}

// tryCombining adds a multiple of one equation to another.
func (s *stepSearch) tryCombining() {
	starts := slices.DeleteFunc(s.equations(), func(st start) bool { return !st.IsLocal || st.from[0].isUnworked })
	for i, first := range starts {
		for _, second := range starts[i+1:] {
			both := first.using(second.from[0], 0)
			if s.best != nil || first.from[0].line == second.from[0].line && first.Right == second.Right {
				continue
			}
			reason, exists := s.prover.Combine(first.Equation, second.Equation, s.to, s.room(both))
			if exists {
				s.keep(both, reason, s.to.Left, s.to.Left)
			}
		}
	}
}
