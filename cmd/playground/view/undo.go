package view

import "strings"

// edit makes a change to the points or the table, which is kept and can be undone. A drag is one
// change, and so is typing in one field.
func (s *State) edit(control string, change func()) {
	const longestPast = 100
	before := s.situation()
	change()
	goesOn := control == s.editing && isContinuous(control)
	s.editing = control
	if s.situation() == before {
		return
	}
	s.keepView()
	if !goesOn {
		forgotten := max(0, len(s.past)-longestPast)
		s.past = append(s.past[forgotten:], before)
	}
}

// situation returns all that Undo restores, as the fields of a link.
func (s *State) situation() string {
	return s.fieldsOf("points") + "&" + s.fieldsOf("derivation") + "&view=" + s.View
}

// isContinuous reports whether a control sends many events for one change.
func isContinuous(control string) bool {
	switch control {
	case "degree", "noise", "drag", "key", "stage":
		return true
	}
	return strings.HasPrefix(control, "cell ") || strings.HasPrefix(control, "alpha")
}

// CanUndo reports whether there is a change to take back.
func (s *State) CanUndo() bool { return len(s.past) > 0 }

// undo returns to the points and the table before the latest change.
func (s *State) undo() {
	last := len(s.past) - 1
	s.Points, s.Derivation = newPoints(), newDerivation()
	s.readFields(s.past[last]) // which were written here, and so are sound
	s.past = s.past[:last]
	s.editing = ""
	s.keepView()
}

// HasUndo reports whether the view is one whose changes can be taken back.
func (s *State) HasUndo() bool { return s.View == "points" || s.View == "derivation" }
