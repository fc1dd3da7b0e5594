// Package rule finds the rules of algebra that lead from one formula to another.
//
// It puts both into a normal form: a sum of terms, each of them numbers times a row of matrices.
// Formulas with one normal form are equal. Each rule can be switched off, and then whatever it would
// have opened stays closed:
//
//	                       (Xw)ᵀ(y − Xw)   comes to
//	with no rule           [Xw]ᵀ [y − Xw]
//	with transposing       wᵀ Xᵀ [y − Xw]
//	and multiplying out    wᵀXᵀy − wᵀXᵀXw
//
// The smallest set of rules under which two formulas agree is the reason for the step between them.
//
//	rule.go, wording.go       the rules, how they count in a step, and their words
//	form.go, atom.go          the normal form
//	normalizer.go             which rules are in force, and the limits of the work
//	normal.go                 a tree → its normal form, with the help of a file for each kind of rule:
//	  names.go, product.go, reduce.go, transpose.go, power.go, inverse.go, trace.go,
//	  blocks.go, entries.go, sums.go, sumproduct.go, derivative.go, noise.go
//	replace.go                a value, put into a normal form
//	prover.go                 two formulas → the smallest set of rules
//	equation.go, move.go,     two equations → the move that was made on both sides
//	  multiplier.go
//	putin.go                  an earlier line, put into a formula
//	tree.go, solve.go         a normal form → a tree again, for a hint
package rule
