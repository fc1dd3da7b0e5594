package clue

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/exercise/course/support/judge"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// A miss is one result in one case in which it is wrong.
type miss struct {
	got, want judge.Value
	args      []judge.Value
}

// misses are all those of one result.
type misses []miss

func (e evidence) missesOf(result int) misses {
	var all misses
	for _, c := range e.failing {
		if !e.returned(c) {
			continue
		}
		got, want := e.Outcomes[c].Results[result], e.Want[c][result]
		if !got.Same(want) {
			all = append(all, miss{got, want, e.Args[c]})
		}
	}
	return all
}

func (all misses) every(holds func(miss) bool) bool {
	for _, m := range all {
		if !holds(m) {
			return false
		}
	}
	return true
}

// givesUp notes an Inverse that returns false, beside which its matrix does not count.
func (e evidence) givesUp() string {
	ok := slices.Index(e.Results, "ok")
	returnsFalse := func(c int) bool { return e.returned(c) && e.Outcomes[c].Results[ok].IsZero() }
	if ok < 0 || !everyCase(e.failing, returnsFalse) {
		return ""
	}
	return e.scope() + ", it returns false for a matrix that has an inverse. Print each pivot, and look at " +
		"your test for 0, and at what each return statement hands back."
}

// rightResults notes that some of a function's results are always right.
func (e evidence) rightResults() string {
	var right, wrong []string
	for i, name := range e.Results {
		if e.missesOf(i) != nil {
			wrong = append(wrong, name)
		} else if name != "ok" {
			right = append(right, name)
		}
	}
	if right == nil || wrong == nil {
		return ""
	}
	return fmt.Sprintf("In every case that returns, you get %s right, so look at how you get %s.",
		text.List(right), text.List(wrong))
}

// pattern finds a relation between what the function gives and what is wanted.
func (e evidence) pattern() string {
	for i, name := range e.Results {
		all := e.missesOf(i)
		if all == nil || all[0].got.Kind == "bool" {
			continue
		}
		relation := e.relation(all)
		if relation != "" {
			return strings.TrimSpace(fmt.Sprintf("Whenever %s comes out wrong, %s %s", name, relation, e.rightResults()))
		}
	}
	return ""
}

// relation words the first thing that all the misses of one result have in common.
func (e evidence) relation(all misses) string {
	argument := e.argumentReturned(all)
	switch {
	case all.every(miss.isEmpty):
		return "it is empty. Look at what each return statement hands back, and for a := that hides a result's name."
	case all.every(miss.hasWrongSize):
		return fmt.Sprintf("its size is wrong: in one case it is %s, and should be %s. Look at the length at which "+
			"you make it, at which loop each append stands in, and at which variable you return.",
			size(all[0].got), size(all[0].want))
	case all.every(miss.isWrecked):
		return "it holds NaN or an infinity. Those come from dividing by 0, from the root of a negative number, " +
			"or from overflow. Print each number that you divide by."
	case all.every(miss.isZero) && e.Name == "Inverse":
		return "it is all 0. So the 1s of the identity are never set, are wiped out, as when the pivot's row is " +
			"subtracted from itself, or are not in what you return. Print both halves after each step."
	case all.every(miss.isZero):
		return "it is all 0. Look for an assignment that never runs, a product that starts from 0, a goroutine " +
			"that is not waited for, or an assignment to a copy: the v of a range loop, or a new variable made by :=."
	case argument != "":
		return "it equals the argument " + argument + ". Look at which variable you write to, and which you return."
	case all.every(miss.hasEqualRows):
		return "all its rows are equal. Look for rows that are one slice, or for an index that does not change with the row."
	case all.every(miss.isNearlyRight):
		return "it is very nearly right. Look for rounding, a float32, or a small number added for safety."
	}
	return cmp.Or(multiple(all), e.unstandardized(all), strayZero(all))
}

// argumentReturned names the argument that every wrong result equals, if there is one.
func (e evidence) argumentReturned(all misses) string {
	for i, name := range e.Params {
		if all.every(func(m miss) bool { return m.got.Same(m.args[i]) }) {
			return name
		}
	}
	return ""
}

func (m miss) isEmpty() bool      { return isEmpty(m.got) }
func (m miss) hasWrongSize() bool { return !sameSize(m.got, m.want) }
func (m miss) isWrecked() bool    { return m.got.Wrecked() }
func (m miss) isZero() bool       { return m.got.IsZero() }

// isComparable reports whether the miss can be compared number by number.
func (m miss) isComparable() bool { return !m.hasWrongSize() && !m.isWrecked() }

func (m miss) hasEqualRows() bool {
	for _, row := range m.got.Rows {
		if !slices.Equal(row, m.got.Rows[0]) {
			return false
		}
	}
	return len(m.got.Rows) > 1
}

func (m miss) isNearlyRight() bool {
	return slices.EqualFunc(floats(m.got), floats(m.want), func(got, want float64) bool {
		const twoPlaces = 0.005
		off := math.Abs(got - want)
		hasFewDecimals := math.Abs(math.Remainder(1e4*got, 1)) < 1e-6
		isRounded := hasFewDecimals && off <= twoPlaces
		return isRounded || off <= 1e-4*max(math.Abs(want), 1e-3)
	})
}

// multiple finds one factor by which every wrong number is off. A single miss could be an accident.
func multiple(all misses) string {
	if len(all) < 2 || !all.every(miss.isComparable) {
		return ""
	}
	got, want := all[0].got.Numbers(), all[0].want.Numbers()
	i := max(0, slices.IndexFunc(want, func(n judge.Number) bool { return !n.Near(0) }))
	factor := got[i] / want[i]
	isMultiple := func(got, want judge.Number) bool { return (factor * want).Near(got) }
	for _, m := range all {
		if !slices.EqualFunc(m.got.Numbers(), m.want.Numbers(), isMultiple) {
			return ""
		}
	}
	return fmt.Sprintf("it is the right answer times %.6g. "+
		"Look for a factor, a division or a sign that is missing, or is one too many.", factor)
}

// unstandardized tests Standardize's first result by what it is for: each column should have
// mean 0 and deviation 1.
func (e evidence) unstandardized(all misses) string {
	finite := slices.DeleteFunc(slices.Clone(all), miss.isWrecked)
	if e.Name != "Standardize" || len(finite) < 2 || !finite.every(miss.isComparable) {
		return ""
	}
	isOfTrainingRows := finite.every(func(m miss) bool { return isCentered(m.want) })
	switch {
	case !isOfTrainingRows:
		return ""
	case finite.every(func(m miss) bool { return isCentered(m.got) }):
		return "but is finite, its columns do have mean 0. So the means are right: look at the deviations."
	case finite.every(func(m miss) bool { return !isCentered(m.got) }):
		return "but is finite, its columns do not have mean 0. Look at how you work out and subtract the means."
	}
	return ""
}

func strayZero(all misses) string {
	if !all.every(miss.isComparable) || !all.every(miss.hasStrayZero) {
		return ""
	}
	return "it has a 0 where none belongs. Look at what your loops cover, and at the indices at which you store."
}

func (m miss) hasStrayZero() bool {
	want := m.want.Numbers()
	for i, got := range m.got.Numbers() {
		if got == 0 && !want[i].Near(0) {
			return true
		}
	}
	return false
}
