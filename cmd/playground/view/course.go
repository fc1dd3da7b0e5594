package view

import (
	"slices"

	"example.com/ridgewalk/cmd/internal/teach/levels"
)

// Course is the view that leads through the others, level by level.
type Course struct {
	*Desk
	Level    levels.Level
	Homework []levels.Level // a run of levels to hand in, or nil
	Aid      string         // the panel that is open: "levels", "rules", "words", "teach" or ""

	position int // of an experiment's slider
	stage    int // of the elimination
	trial    Trial
}

func newCourse(desk *Desk) Course {
	return Course{Desk: desk, Level: levels.All()[0], trial: newTrial(desk)}
}

func (c *Course) handle(name, value string) {
	switch name {
	case "level":
		c.open(value)
	case "aid":
		c.toggle(value)
	case "homework": // from this level to the one named
		c.setHomework(c.Level.Name + "," + value)
	case "slide":
		c.slide(value)
	case "stage":
		stage, ok := whole(value, lastStage, highestStage)
		if ok {
			c.stage = stage
		}
	case "formula", "run", "alpha", "alpha-slider":
		c.trial.handle(name, value)
	default:
		if c.Level.Problem != "" {
			c.Desk.handle(c.builtIn(c.Level.Problem), name, value)
		}
	}
}

// open goes to a level, and reports whether there is one of that name.
func (c *Course) open(name string) bool {
	level, exists := levels.Named(name)
	if exists {
		c.Level = level
		c.Aid = ""
		c.position, c.stage = 0, 0
		c.clear()
	}
	return exists
}

func (c *Course) toggle(aid string) {
	if c.Aid == aid {
		aid = ""
	}
	c.Aid = aid
}

func doneKey(level levels.Level) string { return keyPrefix + "done/" + level.Name }

// IsDone reports whether a level has ever been finished.
func (c *Course) IsDone(level levels.Level) bool { return c.stored[doneKey(level)] != "" }

// noteProgress marks the level as done, once its task is.
func (c *Course) noteProgress(data *Data) {
	if !c.IsDone(c.Level) && c.isTaskDone(data) {
		c.keep(doneKey(c.Level), "true")
	}
}

func (c *Course) isTaskDone(data *Data) bool {
	switch {
	case c.Level.Problem != "":
		j := c.judge(c.builtIn(c.Level.Problem))
		return j.Fault == nil && j.IsComplete()
	case c.Level.Until != nil:
		return c.Level.Until.Has(labOf(c.Level).Alphas[c.position])
	case c.Level.View == "elimination":
		return c.stage == lastStage
	case c.Level.View == "formula":
		return c.trial.isRight()
	}
	return data.Fit.HasReport()
}

// Previous returns the level before this one, or nil.
func (c *Course) Previous() *levels.Level {
	before := c.Level.Before()
	if len(before) == 0 {
		return nil
	}
	return &before[len(before)-1]
}

// Following returns the level after this one, or nil.
func (c *Course) Following() *levels.Level {
	after := c.Level.After()
	if len(after) == 0 {
		return nil
	}
	return &after[0]
}

// soFar returns the levels up to this one, the latest first.
func (c *Course) soFar() []levels.Level {
	all := slices.Clone(levels.All()[:c.Level.Number])
	slices.Reverse(all)
	return all
}

// Rules returns the rules of the earlier levels, and of this one once it is done.
func (c *Course) Rules() (rules []levels.Rule) {
	for _, level := range c.soFar() {
		if level.Name != c.Level.Name || c.IsDone(level) {
			rules = append(rules, level.Rules...)
		}
	}
	return rules
}

// Words returns the paragraphs of the earlier levels that explain a term.
func (c *Course) Words() (paragraphs []levels.Prose) {
	for _, level := range c.soFar()[1:] {
		for _, paragraph := range level.Paragraphs() {
			if paragraph.Terms() != nil {
				paragraphs = append(paragraphs, paragraph.With(factsOf(level)))
			}
		}
	}
	return paragraphs
}
