// Package clue tells a student where to look when their numbers are not those of a known slip.
//
// A clue is an observation. Each is checked against every case before it is given, and none
// claims to know the cause. The exceptions are mistakes that leave no numbers to compare, but
// show plainly elsewhere: [Compiler], [Lengths] and [LostAssignment] name those.
package clue

import (
	"cmp"
	"slices"

	"example.com/ridgewalk/cmd/exercise/course/support/judge"
)

// A Mistake is one that can be named. Its zero value stands for none.
type Mistake struct {
	Name string // short, for a teacher's tally
	Says string // the diagnosis
}

// Find returns the two most useful clues to a failure, or as many as there are. The first line
// of each is a paragraph, and any others are set as they are.
func Find(failure *judge.Failure) []string {
	e := evidence{failure, failure.Failing()}
	comparisons := e.comparisons()
	// Each method returns a clue, or "". Those on one line would repeat one another, so only the
	// first clue among them counts.
	clues := []string{
		cmp.Or(e.misfit(), e.wrongAtCheckpoint(comparisons), e.stop()),
		e.rightWhenever(),
		cmp.Or(e.givesUp(), e.pattern(), e.rightResults()),
		e.rightAtCheckpoints(comparisons),
	}
	if cmp.Or(clues...) == "" { // a vague clue is better than none
		clues = append(clues, cmp.Or(e.wrongEvenWhen(), e.rightAtLeastWhen()))
	}
	clues = slices.DeleteFunc(clues, func(clue string) bool { return clue == "" })
	return clues[:min(2, len(clues))]
}

// evidence is what there is to go on. A case is known by its index, c.
type evidence struct {
	*judge.Failure
	failing []int // the cases that fail
}

func (e evidence) fails(c int) bool { return slices.Contains(e.failing, c) }

// returned reports whether the function came to its end in case c.
func (e evidence) returned(c int) bool { return len(e.Outcomes[c].Results) == len(e.Results) }

// scope says of which cases an observation about the failing ones holds.
func (e evidence) scope() string {
	if len(e.failing) == len(e.Args) {
		return "In every case"
	}
	return "In every case that fails"
}

// example picks one of some cases, the one that is shown if it can, and says which.
func (e evidence) example(cases []int) (c int, onWhichInput string) {
	if slices.Contains(cases, e.Shown) {
		return e.Shown, "On the input above"
	}
	return cases[0], "On another input"
}

func everyCase(cases []int, holds func(c int) bool) bool {
	for _, c := range cases {
		if !holds(c) {
			return false
		}
	}
	return true
}
