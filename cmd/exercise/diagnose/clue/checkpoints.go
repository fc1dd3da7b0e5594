package clue

import (
	"fmt"
	"slices"

	"example.com/ridgewalk/cmd/exercise/course"
	"example.com/ridgewalk/cmd/exercise/course/support/judge"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// checkpoints are the functions of kit that any way of solving an exercise calls with the same
// numbers, if it calls them at all. Products are not among them, as they can be grouped in many ways.
var checkpoints = []string{"Inverse", "Gradient", "Ridge", "R2", "AdjustedR2", "ChooseAlpha"}

// A comparison sets one case's calls of the checkpoints against the solution's, in any order.
type comparison struct {
	made    []judge.KitCall // by the student
	stray   []judge.KitCall // made, but not by the solution
	missing []judge.KitCall // made only by the solution, to functions that the student calls too
}

// comparisons returns one for each case that fails.
func (e evidence) comparisons() map[int]comparison {
	all := map[int]comparison{}
	for _, c := range e.failing {
		all[c] = compare(e.Outcomes[c].KitCalls, course.KitCalls(e.Name, e.Args[c]))
	}
	return all
}

func compare(students, solutions []judge.KitCall) comparison {
	var k comparison
	for _, call := range students {
		if !slices.Contains(checkpoints, call.Function) || !hasCounterpart(solutions, call) {
			continue
		}
		k.made = append(k.made, call)
		if !hasEquivalent(solutions, call) {
			k.stray = append(k.stray, call)
		}
	}
	for _, call := range solutions {
		if hasCounterpart(k.made, call) && !hasEquivalent(k.made, call) {
			k.missing = append(k.missing, call)
		}
	}
	return k
}

// hasCounterpart looks for a call of the same function. An inverse of another size does not count,
// as it belongs to another method, such as a column of ones for the intercept.
func hasCounterpart(calls []judge.KitCall, call judge.KitCall) bool {
	return slices.ContainsFunc(calls, func(other judge.KitCall) bool {
		if other.Function != call.Function {
			return false
		}
		return call.Function != "Inverse" || sameSize(call.Args[0], other.Args[0])
	})
}

// hasEquivalent looks for a call with the same arguments or the same results, as the same rows
// in another order give the same fit.
func hasEquivalent(calls []judge.KitCall, call judge.KitCall) bool {
	return slices.ContainsFunc(calls, func(other judge.KitCall) bool {
		if other.Function != call.Function {
			return false
		}
		return judge.Same(call.Args, other.Args) || judge.Same(call.Results, other.Results)
	})
}

// firstWrong returns the first stray call that stands in place of missing ones, and the one of
// those that is most like it.
func (k comparison) firstWrong() (got, want judge.KitCall, ok bool) {
	for _, stray := range k.stray {
		most := -1
		for _, missing := range k.missing {
			if missing.Function == stray.Function && sameArguments(stray, missing) > most {
				want = missing
				most = sameArguments(stray, missing)
			}
		}
		if most >= 0 {
			return stray, want, true
		}
	}
	return judge.KitCall{}, judge.KitCall{}, false
}

// sameArguments counts the arguments in which two calls of one function agree.
func sameArguments(a, b judge.KitCall) int {
	same := 0
	for i, arg := range a.Args {
		if arg.Same(b.Args[i]) {
			same++
		}
	}
	return same
}

// wrongAtCheckpoint shows the first argument of a checkpoint that is wrong. Small input can
// make it right by accident, so it need be wrong only in most of the cases that fail.
func (e evidence) wrongAtCheckpoint(comparisons map[int]comparison) string {
	var cases []int
	for _, c := range e.failing {
		_, _, isWrong := comparisons[c].firstWrong()
		if isWrong {
			cases = append(cases, c)
		}
	}
	if 2*len(cases) <= len(e.failing) {
		return ""
	}
	scope := e.scope()
	if len(cases) < len(e.failing) {
		scope = fmt.Sprintf("In %d of the %d cases that fail", len(cases), len(e.failing))
	}
	c, onWhichInput := e.example(cases)
	got, want, _ := comparisons[c].firstWrong()
	differences := judge.ShowDifferences(course.Params(got.Function), got.Args, want.Args)
	return fmt.Sprintf("%s, something that you hand to kit is already not what the exercise describes. "+
		"%s, that starts with kit.%s at %s, so look at how you get this:\n\n%s",
		scope, onWhichInput, got.Function, got.Place, differences)
}

// rightAtCheckpoints notes that the mistake lies beside the checkpoints, or after them.
func (e evidence) rightAtCheckpoints(comparisons map[int]comparison) string {
	for _, k := range comparisons {
		if k.made == nil || k.stray != nil || k.missing != nil {
			return ""
		}
	}
	var functions []string
	for _, call := range comparisons[e.Shown].made {
		name := "kit." + call.Function
		if !slices.Contains(functions, name) {
			functions = append(functions, name)
		}
	}
	return fmt.Sprintf("%s, all that you hand to %s is right. "+
		"Look at what else goes into your result, and at what you do with kit's answers.",
		e.scope(), text.List(functions))
}
