package view

// The browser keeps the last state of these views, as the fields of a link.
var keptViews = []string{"points", "derivation", "course"}

func viewKey(view string) string { return keyPrefix + "view/" + view }

// keepView has the browser keep the view that shows.
func (s *State) keepView() {
	fields := s.fieldsOf(s.View)
	if fields != s.memory.stored[viewKey(s.View)] {
		s.memory.keep(viewKey(s.View), fields)
	}
}

// recall takes up each view where it was left. One whose fields are damaged starts afresh.
func (s *State) recall() {
	for _, view := range keptViews {
		recalled := *s
		if recalled.readFields(s.memory.stored[viewKey(view)]) == nil {
			*s = recalled
		}
	}
}
