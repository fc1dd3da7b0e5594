package view

import (
	"net/url"
	"slices"
	"testing"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// A browser keeps texts from one visit to the next.
type browser map[string]string

// visit opens the page at a link, and sends it some events.
func (b browser) visit(link string, events ...string) *State {
	s := New(func(key, value string) bool {
		b[key] = value
		return true
	})
	for key, value := range b {
		s.Handle("stored "+key, value)
	}
	s.Handle("link", link)
	for event := range slices.Chunk(events, 2) {
		s.Handle(event[0], event[1])
	}
	return s
}

func TestATypedTableAndMovedPointsOutliveThePage(t *testing.T) {
	b := browser{}
	b.visit("", "view", "derivation", "cell 0 0", "77", "view", "points", "degree", "2")
	theirs := b.visit("v=1&topic=dual&view=derivation")
	if theirs.Derivation.Table[0][0] == "77" || theirs.Points.Degree == 2 {
		t.Errorf("a link to a situation shows the reader's own: %s", theirs.Link())
	}
	for _, link := range []string{"", "v=1&level=twins&view=course", ""} {
		s := b.visit(link)
		if s.Derivation.Table[0][0] != "77" || s.Points.Degree != 2 || s.View != "course" {
			t.Errorf("at %q: %s", link, s.situation())
		}
	}
}

const teachersProblem = "problem: week-1\nw: p unknown\ngoal: d/dw (w'w), as a column\n"

func TestATeachersProblemOutlivesUndoAndAReload(t *testing.T) {
	const withKey = teachersProblem + "working:\nd/dw (w'w) = 2w"
	const asShown = "problem: week-1 w: p unknown goal: d/dw (w'w), as a column working: d/dw (w'w) = 2w"
	b := browser{}
	s := b.visit("", "view", "points", "degree", "2",
		"view", "algebra", "problem", "own", "own", withKey, "view", "points", "undo", "", "view", "algebra")
	golden.Says(t, shown(s), asShown)
	golden.Says(t, shown(b.visit(s.Link())), asShown)

	s.Handle("problem", "svd")
	golden.Says(t, shown(b.visit(s.Link(), "problem", "own")), asShown)
}

func TestTwoProblemsWithOneNameKeepTheirOwnWorkings(t *testing.T) {
	linkTo := func(problem string) string {
		return "v=1&problem=own&own=" + url.QueryEscape(problem) + "&view=algebra"
	}
	first, second := linkTo(teachersProblem), linkTo(teachersProblem+"goal: d/dw (3w'w), as a column")
	b := browser{}
	b.visit(first, "working", "# for the first")
	checkLacks(t, b.visit(second), "for the first")
	b.visit(second, "working", "# for the second")
	golden.Says(t, shown(b.visit(first)), "for the first", "Kept: week-1 (2)")
	golden.Says(t, shown(b.visit(first, "problem", "own 2")), "for the second")
}

// Browsers keep such keys, and teachers such links, so neither may change.
func TestVersion1OfTheCoursesKeysAndLinksOpens(t *testing.T) {
	b := browser{
		"ridgewalk/1/view/course":       "level=chase&homework=tilt,price",
		"ridgewalk/1/view/derivation":   "table=1,2;3,77&table-alpha=0&topic=&reasons=false&stage=-1",
		"ridgewalk/1/view/points":       "damaged",
		"ridgewalk/1/done/chase":        "true",
		"ridgewalk/1/formula":           "X'y/354",
		"ridgewalk/1/problem/1":         teachersProblem,
		"ridgewalk/1/problem/1/working": "d/dw (w'w) = 2w",
	}
	golden.Says(t, shown(b.visit("")), "level 4 of", "Homework: levels 1 to 5", "follows the noise")
	golden.Says(t, b.visit("", "view", "derivation").Markup(), `value="77"`)
	golden.Says(t, shown(b.visit("", "view", "algebra", "problem", "own")), "Marks: 1 of 1")
	golden.Says(t, b.visit("v=1&level=your-formula&view=course").Markup(), "y/354")

	const link = "v=1&level=twins&homework=two-weights,elimination&view=course"
	if got := b.visit(link).Link(); got != link {
		t.Error(got)
	}
}
