package algebra

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/rule"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// A deed is a part of a step: a rule, or a move.
type deed = rule.Wording

var (
	rearranging = deed{Name: "rearranging", Done: "the same, with its terms rearranged or collected",
		Advice:    "Collect the terms that are alike.",
		Statement: "Terms may be added in any order, and a number may stand anywhere in its term."}
	stating = deed{Name: "definition"}
)

// settingToZero speaks of a gradient only where an unknown is more than a number.
func (c *checker) settingToZero() deed {
	what := "derivative"
	if slices.ContainsFunc(c.Symbols[1:], func(s *shape.Symbol) bool { return s.Is(shape.Unknown) && !s.IsNumber() }) {
		what = "gradient"
	}
	return deed{
		Name:      "setting to zero",
		Done:      "the " + what + " set to 0",
		Advice:    "Set the " + what + " to 0.",
		Statement: "At a minimum, every derivative is 0.",
	}
}

// show writes the reason for a link beside its line. With no step, the link is a leap.
func (r *reasoner) show(l link, s *step, whole footing) {
	i := slices.IndexFunc(r.lines, func(line Line) bool { return line.Number == l.line })
	if i < 0 || !r.lines[i].Verdict.IsSound() && r.lines[i].Verdict != Follows {
		return
	}
	line := &r.lines[i]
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
		line.Reason = strings.TrimSpace(line.Reason + " " + sentenceOf(l, s, line.deeds))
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

func (r *reasoner) askForMore(l link) string {
	if r.prover.Budget < 0 {
		return "To look for its reason takes too much computing. Split it into simpler steps."
	}
	ask := "No one step leads to it from what stands above, so put a line in between."
	isUnread := func(line Line) bool { return line.Verdict == Unread && line.Number < l.line }
	for _, line := range slices.Backward(r.lines) {
		if isUnread(line) {
			return ask + fmt.Sprintf(" Line %d was not read, and so cannot serve.", line.Number)
		}
	}
	withheld := r.setting.Withheld
	if withheld.Has(rule.Gradients) && syntax.New(syntax.List, l.first, l.left).Has(syntax.Derivative) {
		return ask + " This problem withholds the rules for gradients: differentiate by one entry at a time."
	}
	return ask
}

// deedsOf lists what a step does, in the order in which one would do it.
func (r *reasoner) deedsOf(s *step) []deed {
	if s.isGiven {
		return []deed{stating}
	}
	var deeds []deed
	if s.setsToZero() {
		deeds = append(deeds, r.settingToZero())
	}
	rules := s.Rules
	if rules.Count() > 0 || s.Move != rule.NoMove || deeds != nil {
		rules &^= rule.Definition // it goes without saying
	}
	if s.Move != rule.NoMove {
		deeds = append(deeds, r.moveOf(s.Reason))
	}
	if s.Move == rule.Multiplied && s.By.IsPower(-1) {
		rules &^= rule.Inverses | rule.Fractions
	}
	for _, single := range rules.Each() {
		d := single.Wording()
		if single == rule.MultiplyingOut && s.gathers {
			d.Done, d.Advice = "a common factor taken out", "Take out the factor that the terms have in common."
		}
		if single == rule.Sums && s.hasProducts {
			d.Done, d.Advice, d.Statement = "a sum as a product", "Write the one as the other: a sum as a product.", "uᵀv = Σuᵢvᵢ."
		}
		deeds = append(deeds, d)
	}
	switch {
	case deeds != nil:
		return deeds
	case s.isPutIn:
		return []deed{rule.PuttingIn.Wording()}
	}
	return []deed{rearranging}
}

func (r *reasoner) moveOf(reason rule.Reason) deed {
	d := reason.Move.Wording()
	switch {
	case reason.Move != rule.Multiplied:
	case reason.By.IsPower(-1) && r.describeQuietly(reason.By) == "a number":
		by := r.quote(reason.By.Parts[0])
		d.Done, d.Advice = "both sides divided by "+by, "Divide both sides by "+by+"."
	case reason.By.IsPower(-1):
		by := r.quote(reason.By.Parts[0])
		d.Done, d.Advice = "both sides times the inverse of "+by, "Multiply both sides by the inverse of "+by+"."
	default:
		by := r.quote(reason.By)
		d.Done, d.Advice = "both sides times "+by, "Multiply both sides by "+by+"."
	}
	return d
}

func (r *reasoner) describeQuietly(n *syntax.Node) (description string) {
	r.spend(&r.explaining, repairBudget, func() { description = r.describe(n) })
	return description
}

// sentenceOf words a step: "From line 3: multiplied out."
func sentenceOf(l link, s *step, deeds []deed) string {
	if s.isGiven {
		return ""
	}
	var lines []int
	for _, f := range s.from {
		if f.line > 0 && f.line != l.line {
			lines = append(lines, f.line)
		}
	}
	slices.Sort(lines)
	var numbers, done []string
	for _, line := range slices.Compact(lines) {
		numbers = append(numbers, strconv.Itoa(line))
	}
	for _, d := range deeds {
		done = append(done, d.Done)
	}
	lead := map[int]string{0: "Reason", 1: "From line "}[len(numbers)]
	return cmp.Or(lead, "From lines ") + strings.Join(numbers, " and ") + ": " + strings.Join(done, "; ") + "."
}
