// Package algebra checks a student's matrix algebra, line by line:
//
//	J = (y - Xw)'(y - Xw) + a w'w
//	= y'y - 2y'Xw + w'X'Xw + a w'w      true
//	dJ/dw = -2y'X + 2X'Xw + 2aw         wrong: a row is added to a column
//	(X'X + aI) w = X'y                  true at the minimum
//
// It asks two things of each line. Is it true? Package syntax reads the working, package shape finds
// out what its names stand for, and package eval computes both sides of each = on random numbers.
// And how does it come from the lines above? Package rule looks for the few rules that lead there. A
// true line that no one step reaches is a leap. The rules never decide what is true.
//
// For its verdict, a statement passes through the files in this order:
//
//	check.go, checker.go     the working → its statements, each to the file for its kind
//	define.go, objective.go  definitions, and the minima that later lines may speak of
//	usual.go, alone.go       an objective that is not stated, or that has no name
//	estimate.go, assume.go   ŵ and w_ridge; "if α = 0"
//	chain.go, judge.go       each = → true, true at a minimum, or neither
//	relation.go              the other signs, such as ≥
//	slip.go, doubt.go        neither → it follows from an earlier slip, or may have been misread
//	explain.go, repair.go,   what is left is wrong → what to tell the student
//	  example.go
//	edits.go, classics.go,   the slips that a repair may undo, and the rule that each has missed
//	  rules.go
//
// Once all lines have their verdicts, each = is given its reason:
//
//	link.go, reason.go       each = that was judged, in turn
//	fact.go, unwritten.go    what it may build on
//	footing.go               the leaps and slips that lie on the way there
//	stepsearch.go            one step from those facts, of a kind in one of
//	  byrewriting.go, byputtingin.go, bymove.go
//	deed.go, show.go         the step → words beside the line
//
// A [Problem] is read from a file (sheet.go, problem.go). It brings symbols of its own (setting.go),
// and goals (goal.go, forms.go) that earn marks (mark.go). [Problem.Next] offers a next step
// (next.go), from general moves (plan.go, plansolve.go) or from the key (key.go). feedback.go writes
// a report for a terminal, and limits.go refuses a working that is too large.
package algebra
