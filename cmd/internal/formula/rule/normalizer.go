package rule

import (
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A normalizer finds normal forms under one set of rules.
type normalizer struct {
	*Prover
	switches
	kept      []*shape.Symbol // definitions that stay closed in any case
	isWriting bool            // for a reader, who would rather see Var(v) than its definition
	asked     Set             // the rules that could have done something, whether or not they were in force
	depth     int             // of the reductions that are under way
	known     map[*syntax.Node]knownForm
}

// switches are all that a normal form depends on, besides the formula.
type switches struct {
	rules             Set
	layout            layout
	estimatesAreApart bool
}

type knownForm struct {
	form
	asked Set
}

// may reports whether a rule is in force, and notes that there was a use for it.
func (n *normalizer) may(rule Set) bool {
	n.asked |= rule
	return n.rules.Has(rule)
}

// stuck is what a normalizer panics with where it cannot go on. [attempt] catches it.
type stuck struct{}

func giveUpIf(isBeyondUs bool) {
	if isBeyondUs {
		panic(stuck{})
	}
}

// attempt does some work with normal forms, and reports whether it came to its end.
func attempt(work func()) (isDone bool) {
	defer func() {
		failure := recover()
		if failure != nil && failure != (stuck{}) {
			panic(failure)
		}
	}()
	work()
	return true
}

// The limits of one normal form.
const (
	mostTerms        = 120
	longestKey       = 20_000
	deepestReduction = 500 // of rules that act on what another has left, which keeps the stack small
)

// spend takes the making of a form from the budget.
func (n *normalizer) spend(f form) form {
	length := 0
	for _, t := range f.terms {
		length += len(t.key)
	}
	n.Budget -= 1 + len(f.terms) + length/100
	giveUpIf(n.Budget < 0 || len(f.terms) > mostTerms || length > longestKey)
	return f
}
