package class

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Homework is what a class was asked to do.
type Homework struct {
	Kind    Kind
	Columns []string // one for each mark
	Parts   []Part   // in the order of the columns; nil if one work holds all of the homework
	Mark    func(Work) Result
}

// A Result is what marking found in one work. It is empty for a work that has nothing to do with
// the homework.
type Result struct {
	Part     string    // the name of the part that it attempts, if the homework has parts
	Earned   []float64 // from 0 to 1 for each column. It is nil unless the work is an attempt
	Notes    []string  // on what is wrong or missing, or on why it is no attempt
	Unread   []string  // on what may be part of an answer, and was not understood
	Remarks  []string  // for the teacher; they do not stop the mark
	Mistakes []string  // each with where it was made
	Feedback string

	Seed    string // of a worksheet
	Answers string // all that the student wrote on a sheet, to compare with others
}

func (r Result) total() (total float64) {
	for _, mark := range r.Earned {
		total += mark
	}
	return total
}

// MarkIf returns the mark for something that is either right or wrong.
func MarkIf(isRight bool) float64 {
	if isRight {
		return 1
	}
	return 0
}

// Listed returns a note such as "wrong: 1 4", or none if there are no places.
func Listed(what string, places []string) []string {
	if places == nil {
		return nil
	}
	return []string{what + ": " + strings.Join(places, " ")}
}

// An Entry is one submission, marked. Its result is that of its best attempt at each part.
type Entry struct {
	Submission
	Result
	Student string
	Doubts  []string // each is a reason to leave the mark to the teacher

	isPartlyRead bool // what was not read might have earned another mark
}

// isStray reports whether an entry is nobody's and holds nothing like homework, as a download's
// own index does.
func (e Entry) isStray() bool { return !e.HasOwner() && e.Earned == nil && e.Doubts == nil }

// Grade marks every work in a submission.
func (h Homework) Grade(s Submission) Entry {
	e := Entry{Submission: s, Student: s.Name}
	var unread, notAttempts []string
	var asides []string // the remarks on works that are no attempt
	byPart := map[string]attempts{}
	mayHaveLaterSheet := false // a PDF may be the final version of a sheet, though not of a course folder
	for _, work := range s.Works {
		result := h.markWork(work)
		unread = append(unread, labeled(work.Name, result.Unread)...)
		if work.Kind == Unreadable && result.Unread != nil && h.Kind != Workspace {
			mayHaveLaterSheet = true
		}
		if result.Earned == nil {
			notAttempts = append(notAttempts, labeled(work.Name, result.Notes)...)
			asides = append(asides, result.Remarks...)
			e.Seed = cmp.Or(e.Seed, result.Seed)
			e.Feedback = cmp.Or(e.Feedback, result.Feedback)
			continue
		}
		byPart[result.Part] = append(byPart[result.Part], attempt{work.Name, result})
	}

	switch {
	case len(byPart) == 0:
	case h.Parts == nil:
		e.Result, e.Doubts = byPart[""].best()
	default:
		e.Result, e.Doubts = h.joinParts(byPart)
		e.Remarks = append(e.Remarks, firstFew(asides)...)
	}
	switch {
	case e.Earned == nil && unread == nil && notAttempts == nil && s.HasOwner():
		e.Doubts = []string{fmt.Sprintf("%s: it holds no %s", s.Name, h.Kind)}
	case e.Earned == nil:
		e.Doubts = slices.Concat(unread, notAttempts)
	case mayHaveLaterSheet, unread != nil && e.total() < float64(len(e.Earned)): // nothing can add to full marks
		e.Doubts = append(e.Doubts, unread...)
		e.isPartlyRead = true
	}
	e.Doubts = firstFew(e.Doubts)
	return e
}

func (h Homework) markWork(work Work) Result {
	switch {
	case work.isInWorkspace && (h.Kind == Workspace || work.Kind == OtherText): // its README and the like
		return Result{}
	case work.Kind == Unreadable:
		return Result{Unread: []string{work.Trouble.Error()}}
	case work.Kind != h.Kind && work.Kind != OtherText:
		return Result{Notes: []string{fmt.Sprintf("it is the wrong kind of homework (%s)", work.Kind)}}
	}
	return h.Mark(work)
}

// labeled puts the name of a work or a part before each note.
func labeled(name string, notes []string) []string {
	var named []string
	for _, note := range notes {
		named = append(named, name+": "+note)
	}
	return named
}

// firstFew shortens a list, so that a folder of photographs does not fill the screen.
func firstFew(items []string) []string {
	const most = 5
	if len(items) <= most {
		return items
	}
	return append(items[:most-1:most-1], fmt.Sprintf("and %d more", len(items)-most+1))
}
