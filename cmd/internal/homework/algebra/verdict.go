package algebra

import "slices"

// A Verdict is what a line is found to be.
type Verdict string

const (
	True      Verdict = "true"       // whatever the symbols are
	AtMinimum Verdict = "at-minimum" // true where the objective is least
	Follows   Verdict = "follows"    // it follows rightly from a wrong line
	Unread    Verdict = "unread"     // it was not understood, and so not judged
	Wrong     Verdict = "wrong"
)

// IsSound reports whether a line with this verdict can be built on.
func (v Verdict) IsSound() bool { return v == True || v == AtMinimum }

// A Finding is a verdict, with what the student is told.
type Finding struct {
	Verdict Verdict `json:"verdict"`
	Why     string  `json:"why,omitempty"`  // how a wrong line is explained: by "shapes", an "edit" or an "example"
	Slip    string  `json:"slip,omitempty"` // the kind of mistake, in the same words for all who make it
	Message string  `json:"message"`
	// Unaided is the message without its repair, if it has one.
	Unaided string `json:"-"`

	isGiven   bool // it defines or assumes, and so needs no reason
	isAssumed bool // it holds only under an assumption
}

func (f Finding) hasRepair() bool { return f.Unaided != "" }

// isNearMiss reports whether one small edit would mend a line.
func (f Finding) isNearMiss() bool { return f.hasRepair() && f.Why != "example" }

// withRepair adds the way to mend a line to its message.
func (f Finding) withRepair(advice string) Finding {
	f.Unaided, f.Message = f.Message, f.Message+" "+advice
	return f
}

// withoutRepair leaves out the way to mend a line, and the kind of its slip, which would hint at that.
func (f Finding) withoutRepair() Finding {
	f.Message, f.Unaided = f.Unaided, ""
	if f.Verdict == Wrong {
		f.Slip = "a wrong line"
	}
	return f
}

func defines(message string) Finding { return Finding{Verdict: True, Message: message, isGiven: true} }

func assumes(message string) Finding {
	return Finding{Verdict: True, Message: message, isGiven: true, isAssumed: true}
}

func holds(message string) Finding { return Finding{Verdict: True, Message: message} }

func unread(message string) Finding { return Finding{Verdict: Unread, Message: message} }

// or returns the worse of two findings, or the first if they are as bad.
func (f Finding) or(next Finding) Finding {
	order := []Verdict{True, AtMinimum, Follows, Unread, Wrong}
	if slices.Index(order, next.Verdict) > slices.Index(order, f.Verdict) {
		return next
	}
	return f
}

// A Line is the result for one line of working.
type Line struct {
	Number int `json:"line"`
	Finding
	Read string `json:"read"` // the line as it was understood

	// The rest is for a line that is sound, or follows from a slip.

	Rules  []string `json:"rules,omitzero"`   // by which it comes from what stands above
	Leap   bool     `json:"leap"`             // no one step leads to it
	Reason string   `json:"reason,omitempty"` // either of those, in words

	deeds   []deed // of its last step
	footing footing
	repeats int // a firm line above it that says the same, or 0
}

// A Report is the result for a whole working.
type Report struct {
	Lines  []Line     `json:"lines"`
	Shapes []string   `json:"shapes,omitempty"` // what was inferred, such as "A is m×n"
	Goals  []Progress `json:"goals"`
	Total  float64    `json:"total"` // of their marks
	Next   *Next      `json:"next"`  // for the caller to fill in: see [Problem.Next]
	// GaveUpAt is the first line whose reason took too much computing to look for, or 0.
	GaveUpAt int `json:"-"`
}

// IsComplete reports whether every goal has its whole mark.
func (r Report) IsComplete() bool { return r.Total == float64(len(r.Goals)) }
