package algebra

import (
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// keyToward returns the key's lines up to a goal. Those beyond the last that the learner has reached
// come first. It also reports whether the learner's last line is one of them.
func (a adviser) keyToward(now *reasoner, place int) (steps []Next, isFollowed bool) {
	steps = keySteps(a.problem.Key)
	if steps == nil {
		return nil, false
	}
	alone, below := adviser{problem: a.problem}.with(steps...), a.with(steps...)
	if alone == nil || below == nil || len(alone.goals[place].answers) == 0 {
		return nil, false
	}

	// Each step is one line, so the numbers of the key's lines count its steps.
	end := min(alone.goals[place].answers[0].line, len(steps))
	reached := 0
	for i, g := range alone.goals {
		if now.goals[i].Mark == 1 && len(g.answers) > 0 && g.answers[0].line < end {
			reached = max(reached, g.answers[0].line)
		}
	}
	above := strings.Count(a.working, "\n")
	for _, line := range below.lines {
		inKey := line.Number - above
		if line.repeats > 0 && 0 < inKey && inKey < end {
			reached = max(reached, inKey)
			isFollowed = isFollowed || line.repeats == now.lastLine()
		}
	}
	return slices.Concat(steps[reached:end], steps[:reached]), isFollowed
}

// lastLine returns the number of the last line with mathematics, or 0.
func (c *checker) lastLine() int {
	if len(c.lines) == 0 {
		return 0
	}
	return c.lines[len(c.lines)-1].Number
}

// keySteps returns a key's statements, each as a whole equation. A comment above one is its hint.
func keySteps(key string) []Next {
	var steps []Next
	var hint, left string
	for line := range strings.Lines(key) {
		line = strings.TrimSpace(line)
		comment, isComment := strings.CutPrefix(line, "#")
		switch {
		case isComment:
			hint = strings.TrimSpace(hint + comment)
			continue
		case len(syntax.Read(line).Statements) == 0:
			continue
		case strings.HasPrefix(line, "="):
			line = left + line
		default:
			left, _, _ = strings.Cut(line, "=")
		}
		steps = append(steps, Next{Hint: hint, Line: line})
		hint = ""
	}
	return steps
}
