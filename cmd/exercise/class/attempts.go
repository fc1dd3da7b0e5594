package class

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/render/text"
)

// A Part is a share of a homework that a work of its own answers, such as one of several problems.
type Part struct {
	Name  string
	Marks int // how many of the homework's columns are its own
}

// An attempt is a work that has marks.
type attempt struct {
	work string // its name
	Result
}

// attempts are one student's, all at the same thing.
type attempts []attempt

// best returns the first result with the highest total, and a doubt unless all have that total.
func (all attempts) best() (best Result, doubts []string) {
	byTotal := func(a, b attempt) int { return cmp.Compare(a.total(), b.total()) }
	best = slices.MaxFunc(all, byTotal).Result
	if slices.MinFunc(all, byTotal).total() == best.total() {
		return best, nil
	}
	var earnings []string
	for _, a := range all {
		earnings = append(earnings, fmt.Sprintf("%s earns %v of %d", a.work, a.total(), len(a.Earned)))
	}
	return best, []string{"the attempts differ: " + strings.Join(firstFew(earnings), ", ")}
}

// joinParts makes one result of the best attempt at each part.
func (h Homework) joinParts(byPart map[string]attempts) (whole Result, doubts []string) {
	var feedback []string
	for _, part := range h.Parts {
		result := part.leftOut()
		if byPart[part.Name] != nil {
			var partDoubts []string
			result, partDoubts = byPart[part.Name].best()
			doubts = append(doubts, labeled(part.Name, partDoubts)...)
		}
		whole.Earned = append(whole.Earned, result.Earned...)
		whole.Notes = append(whole.Notes, labeled(part.Name, result.Notes)...)
		whole.Remarks = append(whole.Remarks, labeled(part.Name, result.Remarks)...)
		whole.Mistakes = append(whole.Mistakes, labeled(part.Name, result.Mistakes)...)
		whole.Answers += result.Answers
		feedback = append(feedback, "== "+text.Safe(part.Name)+"\n\n"+result.Feedback)
	}
	feedback = append(feedback, fmt.Sprintf("In all, %v of %s.\n", whole.total(), text.Count(len(whole.Earned), "mark")))
	whole.Feedback = strings.Join(feedback, "\n")
	return whole, doubts
}

// leftOut returns the result for a part that a student did not attempt.
func (p Part) leftOut() Result {
	note := []string{"left out, so it earns 0"}
	return Result{
		Earned:   make([]float64, p.Marks),
		Notes:    note,
		Mistakes: note,
		Feedback: "No working was found for it, so it earns 0.\n",
	}
}
