package clue

import (
	"fmt"
	"slices"

	"example.com/ridgewalk/cmd/exercise/course"
	"example.com/ridgewalk/cmd/exercise/course/support/judge"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// isMisfit reports whether a call is a misfit: one with arguments whose sizes kit cannot work with.
func isMisfit(call judge.KitCall) bool {
	if slices.ContainsFunc(call.Args, isEmpty) || slices.ContainsFunc(call.Args, isRagged) {
		return true
	}
	args := call.Args
	switch call.Function {
	case "Multiply", "MultiplyVector":
		return columns(args[0]) != length(args[1])
	case "Inverse":
		return columns(args[0]) != length(args[0])
	case "Standardize":
		return columns(args[0]) != columns(args[1])
	case "Gradient":
		return length(args[0]) != length(args[1]) || columns(args[0]) != length(args[2])
	case "Ridge", "R2", "ChooseAlpha":
		return length(args[0]) != length(args[1])
	case "Predict":
		return columns(args[0]) != length(args[2])
	}
	return false
}

// firstMisfit returns the first in case c. It looks no further than an empty answer from kit,
// such as that for a matrix with no inverse, since the student did not choose that size.
func (e evidence) firstMisfit(c int) (misfit judge.KitCall, ok bool) {
	for _, call := range e.Outcomes[c].KitCalls {
		if isMisfit(call) {
			return call, true
		}
		if slices.ContainsFunc(call.Results, isEmpty) {
			break
		}
	}
	return judge.KitCall{}, false
}

// misfit gives the sizes in a misfit, if the cases that fail have one wherever they can.
func (e evidence) misfit() string {
	var cases []int
	for _, c := range e.failing {
		_, ok := e.firstMisfit(c)
		canHide := e.input(c).isSquare() || e.Outcomes[c].KitCalls == nil
		if ok {
			cases = append(cases, c)
		} else if !canHide {
			return ""
		}
	}
	if cases == nil {
		return ""
	}
	c, onWhichInput := e.example(cases)
	call, _ := e.firstMisfit(c)
	var sizes []string
	for i, name := range course.Params(call.Function) {
		arg := call.Args[i]
		if arg.Kind != "number" {
			sizes = append(sizes, name+" is "+size(arg)+e.origin(c, arg))
		}
	}
	return fmt.Sprintf("At %s, kit.%s is handed sizes that it cannot work with. %s, its %s. "+
		"Follow the sizes from your arguments down to that line.",
		call.Place, call.Function, onWhichInput, text.List(sizes))
}

// origin remarks on a value that is one of the function's own arguments in case c.
func (e evidence) origin(c int, v judge.Value) string {
	i := slices.IndexFunc(e.Args[c], v.Same)
	if i < 0 {
		return ""
	}
	return " (the same as your " + e.Params[i] + ")"
}

// unfilledArgument names the mistake of handing kit a slice that is not filled in.
func (e evidence) unfilledArgument() Mistake {
	argument := e.alwaysHanded(isEmpty)
	if argument != "" {
		return Mistake{
			Name: "an empty slice is handed to kit",
			Says: e.scope() + ", " + argument + " is empty. Look for a condition that keeps everything out of it, " +
				"as with && for || or the reverse, for a cut [from:to] with nothing in it, or for a := that makes " +
				"a second slice of the same name.",
		}
	}
	argument = e.alwaysHanded(startsBlank)
	if argument != "" {
		return Mistake{
			Name: "a slice is handed to kit with blank entries in front",
			Says: e.scope() + ", " + argument + " has blank entries in front of those that you filled in. " +
				"That happens when a slice is made at its full length and then appended to, or when some of its " +
				"entries are never assigned. Start from length 0, and append.",
		}
	}
	return Mistake{}
}

// alwaysHanded describes an argument that has some fault in the first misfit of every case that
// fails. It returns "" if there is none.
func (e evidence) alwaysHanded(hasFault func(judge.Value) bool) string {
	shown, ok := e.firstMisfit(e.Shown)
	i := slices.IndexFunc(shown.Args, hasFault)
	if !ok || i < 0 {
		return ""
	}
	isAlike := func(c int) bool {
		call, _ := e.firstMisfit(c)
		return call.Function == shown.Function && call.Place == shown.Place && hasFault(call.Args[i])
	}
	if !everyCase(e.failing, isAlike) {
		return ""
	}
	name := course.Params(shown.Function)[i]
	return fmt.Sprintf("the argument %s that you hand to kit.%s at %s", name, shown.Function, shown.Place)
}

// startsBlank reports whether a matrix starts with an empty row, or the first half of a vector
// is zeros, though there are numbers later on.
func startsBlank(v judge.Value) bool {
	switch v.Kind {
	case "matrix":
		return !isEmpty(v) && columns(v) == 0
	case "vector":
		zeros := slices.IndexFunc(floats(v), func(n float64) bool { return n != 0 })
		return zeros > 0 && 2*zeros >= length(v)
	}
	return false
}
