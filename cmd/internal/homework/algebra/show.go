package algebra

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
	"example.com/ridgewalk/cmd/internal/render/text"
)

// show writes the reason for a link beside its line. With no step, the link is a leap.
func (r *reasoner) show(l link, s *step, whole footing) {
	line := r.lineAt(l.line)
	if line == nil || !line.Verdict.IsSound() && line.Verdict != Follows {
		return
	}
	line.footing = line.footing.and(whole)
	switch {
	case line.Leap:
	case s == nil:
		line.Leap, line.Reason, line.Rules = true, r.askForMore(l), []string{}
	default:
		line.deeds = r.deedsOf(s)
		line.repeats = r.repeated(l)
		for _, d := range line.deeds {
			if !slices.Contains(line.Rules, d.Name) {
				line.Rules = append(line.Rules, d.Name)
			}
		}
		sentence := sentenceOf(l, s, line.deeds, line.Reason == "")
		line.Reason = strings.TrimSpace(line.Reason + " " + sentence)
	}
}

// repeated returns the last firm line above a link that says the same in the same way, or 0.
func (r *reasoner) repeated(l link) int {
	for _, f := range slices.Backward(r.facts) {
		if f.isFirm() && !f.IsImplied && r.prover.AreAlike(f.Left, l.first) && r.prover.AreAlike(f.Right, l.right) {
			return f.line
		}
	}
	return 0
}

// askForMore is what is said of a leap.
func (r *reasoner) askForMore(l link) string {
	if r.prover.Budget < 0 {
		return "To look for its reason takes too much computing. Split it into simpler steps."
	}
	ask := "No one step leads to it from what stands above, so put a line in between."
	for _, line := range slices.Backward(r.lines) {
		if line.Verdict == Unread && line.Number < l.line {
			return ask + fmt.Sprintf(" Line %d was not read, and so cannot serve.", line.Number)
		}
	}
	differentiates := l.first.Has(syntax.Derivative) || l.left.Has(syntax.Derivative)
	if differentiates && r.setting.Withheld.Has(rule.Gradients) {
		return ask + " This problem withholds the rules for gradients: write a sum, and differentiate it by one entry."
	}
	return ask
}

// sentenceOf words a step: "From line 3: multiplied out." A later one in its line starts with "Then".
func sentenceOf(l link, s *step, deeds []deed, isFirst bool) string {
	if s.isGiven {
		return ""
	}
	var done []string
	for _, d := range deeds {
		done = append(done, d.Done)
	}
	sources := sourcesOf(l, s)
	var lead string
	switch {
	case isFirst && sources == "":
		lead = "Reason"
	case isFirst:
		lead = "From " + sources
	case sources == "":
		lead = "Then"
	default:
		lead = "Then from " + sources
	}
	return lead + ": " + strings.Join(done, "; ") + "."
}

// sourcesOf names the other lines that a step builds on, as in "lines 2 and 4", or returns "".
func sourcesOf(l link, s *step) string {
	var lines []int
	for _, f := range s.from {
		if f.line > 0 && f.line != l.line {
			lines = append(lines, f.line)
		}
	}
	slices.Sort(lines)
	var numbers []string
	for _, line := range slices.Compact(lines) {
		numbers = append(numbers, strconv.Itoa(line))
	}
	switch len(numbers) {
	case 0:
		return ""
	case 1:
		return "line " + numbers[0]
	}
	return "lines " + text.List(numbers)
}
