package rule

import (
	"cmp"
	"math/bits"
	"slices"
)

// A Set holds some rules. A single rule is the set that holds only it.
type Set uint32

const (
	Definition Set = 1 << iota

	// The next three are no part of a normal form. Whoever looks for a step applies them.

	PuttingIn    // of an earlier line: see [Prover.PutIn]
	KnownMinimum // of a quadratic: see [Prover.Solve]
	Arithmetic   // on numerals alone

	MultiplyingOut
	Transposing
	NumberTranspose
	Symmetric
	Diagonal
	Orthonormal
	Inverses
	Fractions
	Blocks
	Traces
	Logarithms
	Means
	Noise
	Sums
	Derivatives // by one number, as at school
	Gradients   // by a whole column or matrix

	// All is every rule.
	All = Gradients<<1 - 1
)

// MostInStep is how many rules one step may use.
const MostInStep = 3

// Has reports whether the set holds any of some rules.
func (s Set) Has(rules Set) bool { return s&rules != 0 }

// Each lists the set's rules.
func (s Set) Each() []Set {
	var singles []Set
	for single := Definition; single <= s; single <<= 1 {
		if s.Has(single) {
			singles = append(singles, single)
		}
	}
	return singles
}

// countedOnce lists the families of rules that count as one in a step.
var countedOnce = []Set{
	Transposing | NumberTranspose,
	Symmetric | Diagonal | Orthonormal,
	Inverses | Fractions,
	Derivatives | Gradients,
}

// Count says how much of a step the rules take. Definitions take nothing.
func (s Set) Count() int {
	count := 0
	for _, family := range countedOnce {
		if s.Has(family) {
			count++
		}
		s &^= family
	}
	return count + (s &^ Definition).size()
}

// withImplied adds the rules that nobody would mention beside those of the set.
func (s Set) withImplied() Set {
	if s.Has(Sums | Derivatives | Gradients) {
		s |= Transposing | NumberTranspose
	}
	if s.Has(Fractions) {
		s |= MultiplyingOut
	}
	return s
}

// subsets lists the parts of a set that count no more than most, the simplest first.
func (s Set) subsets(most int) []Set {
	subsets := []Set{0}
	for _, single := range s.Each() {
		for _, smaller := range subsets {
			if (smaller | single).Count() <= most {
				subsets = append(subsets, smaller|single)
			}
		}
	}
	slices.SortStableFunc(subsets, bySimplicity)
	return subsets
}

// bySimplicity orders sets by how many rules they put in force, and then by their need of a definition.
func bySimplicity(a, b Set) int {
	inForce := func(s Set) int { return (s.withImplied() &^ Definition).size() }
	return cmp.Or(cmp.Compare(inForce(a), inForce(b)), cmp.Compare(a&Definition, b&Definition))
}

func (s Set) size() int { return bits.OnesCount32(uint32(s)) }
