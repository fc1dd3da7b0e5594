package plot

import "strings"

// states are marks that come in several versions, of which one shows.
type states struct {
	below string // the marks that were drawn before them
	each  []string
	shown int
}

// States draws n alternatives, of which the one numbered shown is visible. A figure has one such set.
func (f *Figure) States(n, shown int, draw func(state int)) {
	f.states = states{below: f.marks, shown: shown}
	for state := range n {
		f.marks = ""
		draw(state)
		f.states.each = append(f.states.each, f.marks)
	}
	f.marks = ""
}

// InState returns the figure with only one of its alternatives, for a page that redraws it.
func (f *Figure) InState(state int) *Figure {
	still := *f
	if f.states.each != nil {
		still.states = states{below: f.states.below + f.states.each[state]}
	}
	return &still
}

func (s states) markup() string {
	if s.each == nil {
		return s.below
	}
	var groups strings.Builder
	for state, marks := range s.each {
		opening := "<g>"
		if state == s.shown {
			opening = `<g class="on">`
		}
		groups.WriteString(opening + marks + "</g>")
	}
	return s.below + `<g class="states">` + groups.String() + "</g>"
}
