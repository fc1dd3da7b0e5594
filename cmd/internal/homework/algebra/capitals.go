package algebra

import (
	"regexp"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A newcomer types x for a problem's X. But a student may also have an x of their own, as in the
// rule for xᵀAx. So a capital is named as the cause only where it turns a line into a sound one.

// blameCapitals retypes the lines that are not sound with the problem's letters, and checks them again.
func (j *job) blameCapitals(c *checker) {
	if !j.setting.isProblem || j.judging <= 0 {
		return
	}
	lines := strings.Split(j.text.Source, "\n")
	changes := map[int][]string{} // by the line's number
	for _, line := range c.lines {
		if line.Verdict == Wrong || line.Verdict == Unread {
			i := line.Number - j.firstLine
			lines[i], changes[line.Number] = withLettersOf(j.setting.names, lines[i])
		}
	}
	source := strings.Join(lines, "\n")
	if source == j.text.Source {
		return
	}
	retyped := *j
	retyped.text = syntax.Read(source, j.setting.names...)
	again, err := retyped.run(shape.Guess{}, false)
	j.judging = retyped.judging
	if err != nil { // too little of the budget was left to set the problem up again
		return
	}
	for i, line := range c.lines {
		there := again.lineAt(line.Number)
		isMended := there != nil && there.Verdict.IsSound() && !there.isGiven
		if changes[line.Number] != nil && isMended {
			c.lines[i].Finding = unread("A capital and its small letter are different names. " +
				"Type " + strings.Join(changes[line.Number], ", and ") + ".")
		}
	}
}

// letterRun matches what is left as it is, a subscript or a word such as inv, or else one letter.
var letterRun = regexp.MustCompile(`_\{?[A-Za-z]+|[a-z]{3,}|[A-Za-z]`)

// withLettersOf changes the case of each letter that is one of the names, or I, only in its other case.
// It also returns the changes in words.
func withLettersOf(names []string, line string) (retyped string, changes []string) {
	isName := func(letter string) bool { return letter == "I" || slices.Contains(names, letter) }
	retyped = letterRun.ReplaceAllStringFunc(line, func(typed string) string {
		other := strings.ToUpper(typed)
		if other == typed {
			other = strings.ToLower(typed)
		}
		if len(typed) > 1 || isName(typed) || !isName(other) {
			return typed
		}
		change := other + " for " + typed
		if !slices.Contains(changes, change) {
			changes = append(changes, change)
		}
		return other
	})
	return retyped, changes
}
