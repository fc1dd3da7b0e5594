package algebra

import (
	"cmp"
	"slices"
	"strings"
)

// Next is the help for a learner who is stuck. Each part gives more away than the last.
type Next struct {
	Hint string `json:"hint"` // what to do
	Rule string `json:"rule"`
	Line string `json:"line"` // as one would type it below the working. It is "" if none is known
}

// Next returns the step that leads on from a working, toward the first goal that lacks its whole
// mark. It returns nil if there is nothing left to do, or the problem withholds it.
func (p Problem) Next(working string) (next *Next) {
	if !p.WithholdsNext {
		a := adviser{problem: p, working: strings.TrimRight(working, "\r\n") + "\n"}
		guarded(func() { next = a.next() })
	}
	return next
}

// An adviser tries lines below a working, to see which would help.
type adviser struct {
	problem Problem
	working string
	leaps   []leap // of the working, which take the longest to find
}

// with checks the working with some more lines. It returns nil if that cannot be done.
func (a adviser) with(steps ...Next) *reasoner {
	working := a.working
	for _, s := range steps {
		working += s.Line + "\n"
	}
	c, err := a.problem.judge(working, 1, 1)
	if err != nil {
		return nil
	}
	return reasonAbout(c, a.leaps)
}

// next takes general moves where they reach the goal, and otherwise the key. Whoever is on the
// key's own way, as on a blank sheet, stays on it.
func (a adviser) next() *Next {
	now := a.with()
	if now == nil {
		return nil
	}
	a.leaps = now.leaps
	place := slices.IndexFunc(now.goals, func(g *goal) bool { return g.Mark < 1 })
	if place < 0 {
		return a.withoutGoals(now)
	}
	if now.budget == 0 {
		return &Next{Hint: "The reasons for this working take too much computing to go on. " +
			"Delete the leaps and the lines that you no longer need."}
	}
	plan := now.plan(now.goals[place])
	planned := a.with(plan...)
	key, isFollowed := a.keyToward(now, place)
	planSuffices := planned != nil && planned.goals[place].Mark == 1
	if !planSuffices || isFollowed || len(now.lines) == 0 {
		plan = slices.Concat(key, plan)
	}
	first := a.firstThatHelps(now, plan)
	if first != nil {
		return first
	}
	goal := a.problem.Goals[place]
	hint := "No general move leads on from here to the goal “" + goal.Name + "”. " +
		"Compare your last line with what it asks."
	return &Next{Hint: cmp.Or(strings.Join(goal.Hints, " "), hint)}
}

// withoutGoals leads a working that has no problem to the minimum of its objective.
func (a adviser) withoutGoals(now *reasoner) *Next {
	if len(now.goals) > 0 || now.minimum() == nil || len(now.main.Unknowns) != 1 {
		return nil
	}
	g := &goal{quantity: now.main.Unknowns[0].Name, isAtMinimum: true}
	isSolved := func(f fact) bool { return f.isFirm() && now.isSolved(f.Equation) }
	if slices.ContainsFunc(now.facts, isSolved) {
		return nil
	}
	return a.firstThatHelps(now, now.plan(g))
}

// firstThatHelps returns the first step that stands firm below the working, and is new or earns a mark.
func (a adviser) firstThatHelps(now *reasoner, steps []Next) *Next {
	for _, s := range steps {
		then := a.with(s)
		if then == nil || len(then.lines) <= len(now.lines) {
			continue
		}
		line := then.lines[len(then.lines)-1]
		isFirm := line.Verdict.IsSound() && line.footing.isFirm() && line.deeds != nil
		isProgress := line.repeats == 0 || then.report().Total > now.report().Total
		if !isFirm || !isProgress {
			continue
		}
		var advice, statements []string
		for _, d := range line.deeds {
			advice, statements = append(advice, d.Advice), append(statements, d.Statement)
		}
		s.Hint = cmp.Or(s.Hint, strings.Join(advice, " "))
		s.Rule = cmp.Or(s.Rule, strings.Join(statements, " "))
		return &s
	}
	return nil
}
