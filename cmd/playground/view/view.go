// Package view is all that the playground does. [State.Handle] takes an event, and
// [State.Markup] returns what the page should then show. Nothing here knows of a browser.
//
// An event has the name and the value of the control that sent it, as the templates give them.
package view

import (
	"slices"
	"strings"
)

// A State is everything that the page shows.
type State struct {
	View       string // the Name of one of the tabs
	Course     Course
	Points     Points
	Derivation Derivation
	Algebra    Algebra
	Worksheet  Worksheet
	Data       Data
	Notice     string // on a link that could not be opened

	memory  *memory
	past    []string // the situations that Undo goes back to, the latest last
	editing string   // the control that made the latest change
}

// A tab leads to a view.
type tab struct{ Name, Title string }

var tabs = []tab{
	{"course", "Course"},
	{"points", "Points"},
	{"derivation", "Derivation"},
	{"algebra", "Algebra"},
	{"worksheet", "Worksheet"},
	{"data", "Data"},
}

// New returns the state in which the page opens. It will call store to keep a text past
// a reload, which reports whether it could.
func New(store func(key, value string) bool) *State {
	typed := &memory{store: store, stored: map[string]string{}}
	return newState(&Desk{memory: typed, judged: map[string]*judgment{}})
}

func newState(desk *Desk) *State {
	return &State{
		View:       tabs[0].Name,
		Course:     newCourse(desk),
		Points:     newPoints(),
		Derivation: newDerivation(),
		Algebra:    newAlgebra(desk),
		Worksheet:  Worksheet{memory: desk.memory},
		memory:     desk.memory,
	}
}

// Handle changes the state by one event. It ignores one that makes no sense.
func (s *State) Handle(name, value string) {
	key, isStored := strings.CutPrefix(name, "stored ")
	if isStored {
		s.Worksheet.restore(key, value)
		return
	}
	s.pass(name, value)
	if s.View == "course" {
		s.Course.noteProgress(&s.Data)
	}
}

// pass hands an event to the part of the state that it is for.
func (s *State) pass(name, value string) {
	switch {
	case name == "link":
		s.open(value)
	case name == "dismiss":
		s.Notice = ""
	case name == "view" && isView(value):
		s.View = value
		s.Course.clear()
	case name == "undo" && s.CanUndo():
		s.undo()
	case name == "progress" || name == "outcome" || s.View == "data": // a job goes on behind the other views
		s.Data.handle(name, value)
	case s.ShowsData() && !isForCourse(name):
		s.Data.handle(name, value)
	case s.View == "course":
		s.Course.handle(name, value)
		s.keepView()
	case s.View == "points":
		s.edit(name, func() { s.Points.handle(name, value) })
	case s.View == "derivation":
		s.edit(name, func() { s.Derivation.handle(name, value) })
	case s.View == "algebra":
		s.Algebra.handle(name, value)
	default:
		s.Worksheet.handle(name, value)
	}
}

// ShowsData reports whether the Data view shows, alone or below a level.
func (s *State) ShowsData() bool {
	return s.View == "data" || s.View == "course" && s.Course.Level.View == "data"
}

func isForCourse(event string) bool { return event == "level" || event == "aid" || event == "homework" }

func isView(name string) bool {
	return slices.ContainsFunc(tabs, func(t tab) bool { return t.Name == name })
}
