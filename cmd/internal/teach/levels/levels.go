// Package levels holds the course: one path of short levels, from a line through three points to
// the learner's own formula on Boston. Each level is a file in path/, which points to a problem, an
// experiment or a view. docs/architecture.md describes its fields.
package levels

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A Level is a few sentences, one thing to do, and what that shows.
type Level struct {
	Number      int // from 1
	Name        string
	Part, Title string
	Text        []Prose
	Task        Prose // if it has none, its problem says what to do
	Found       Prose

	Problem string // the name of an algebra problem
	View    string // "elimination", "formula" or "data"

	Experiment string   // the name of one
	Figure     int      // the only one of its figures to show, counted from 1, or 0 for all
	Reads      []string // the lines of its read-out to show, or nil for all
	Until      *Range   // the values of its slider that finish the level

	Keys  []Key  // that its problem needs
	Rules []Rule // that it earns
}

// A Range holds the values from Low to High.
type Range struct{ Low, High float64 }

// Has reports whether a value is in the range, but for rounding.
func (r Range) Has(v float64) bool { return r.Low*(1-1e-9) <= v && v <= r.High*(1+1e-9) }

// A Key is something to type, and what it is typed for.
type Key struct{ Typed, For string }

// A Rule is a statement to use in later levels, with its reason.
type Rule struct{ Statement, Why Prose }

//go:embed path/*.txt
var files embed.FS

// All returns the levels in their order.
var All = sync.OnceValue(func() (all []Level) {
	entries, _ := files.ReadDir("path") // they are embedded
	part := ""
	for i, entry := range entries {
		file, _ := files.ReadFile("path/" + entry.Name())
		_, name, _ := strings.Cut(strings.TrimSuffix(entry.Name(), ".txt"), "-")
		level := Level{Number: i + 1, Name: name, Part: part}
		if err := level.read(string(file)); err != nil {
			panic(fmt.Sprintf("%s: %v", entry.Name(), err))
		}
		part = level.Part
		all = append(all, level)
	}
	return all
})

// Named returns the level with a name.
func Named(name string) (level Level, found bool) {
	i := slices.IndexFunc(All(), func(l Level) bool { return l.Name == name })
	if i < 0 {
		return Level{}, false
	}
	return All()[i], true
}

// Before returns the levels that come before this one.
func (l Level) Before() []Level { return All()[:l.Number-1] }

// After returns the levels that come after this one.
func (l Level) After() []Level { return All()[l.Number:] }

// Parts returns the levels, part by part.
func Parts() (parts [][]Level) {
	for i, level := range All() {
		if i == 0 || level.Part != All()[i-1].Part {
			parts = append(parts, nil)
		}
		last := len(parts) - 1
		parts[last] = append(parts[last], level)
	}
	return parts
}

// PathLength is how many levels are to be done in order: all but those of the last part.
func PathLength() int {
	parts := Parts()
	return len(All()) - len(parts[len(parts)-1])
}
