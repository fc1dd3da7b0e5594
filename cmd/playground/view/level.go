package view

import (
	"html/template"
	"slices"

	"example.com/ridgewalk/cmd/internal/teach/experiments"
	"example.com/ridgewalk/cmd/internal/teach/levels"
	"example.com/ridgewalk/cmd/internal/teach/steps"
	"example.com/ridgewalk/matrix"
)

// labs holds each experiment that has been run.
var labs = map[string]*experiments.Lab{}

// labOf returns a level's experiment, or nil.
func labOf(level levels.Level) *experiments.Lab {
	experiment, exists := experiments.Named(level.Experiment)
	if exists && labs[level.Experiment] == nil {
		labs[level.Experiment] = experiment.Run()
	}
	return labs[level.Experiment]
}

func factsOf(level levels.Level) map[string]string {
	if level.Experiment == "" {
		return nil
	}
	return labOf(level).Facts
}

// Say sets a text of the level.
func (c *Course) Say(text levels.Prose) template.HTML { return text.With(factsOf(c.Level)).HTML() }

func (c *Course) slide(value string) {
	lab := labOf(c.Level)
	if lab == nil {
		return
	}
	position, ok := whole(value, 0, lab.Last())
	if ok {
		c.position = position
	}
}

// A labView is an experiment at one position of its slider.
type labView struct {
	*experiments.Lab
	Position int
	Drawn    []template.HTML
	Readings []gaugeReading
}

type gaugeReading struct{ Name, Value string }

// Lab returns the level's experiment, or nil.
func (c *Course) Lab() *labView {
	lab := labOf(c.Level)
	if lab == nil {
		return nil
	}
	v := &labView{Lab: lab, Position: c.position}
	for i, figure := range lab.Figures {
		if c.Level.Figure == 0 || c.Level.Figure == i+1 {
			v.Drawn = append(v.Drawn, figure.InState(c.position).Inline())
		}
	}
	for _, gauge := range lab.Readout {
		if c.Level.Reads == nil || slices.Contains(c.Level.Reads, gauge.Name) {
			v.Readings = append(v.Readings, gaugeReading{gauge.Name, gauge.Readings[c.position]})
		}
	}
	return v
}

// Shown returns the level's problem with its working, or nil.
func (c *Course) Shown() *deskView {
	if c.Level.Problem == "" {
		return nil
	}
	keys := c.Level.Keys
	if keys == nil {
		keys = usualKeys
	}
	v := c.view(c.builtIn(c.Level.Problem), keys)
	return &v
}

// Elimination returns the stage that the learner has reached, for the equations of the problem two-weights.
func (c *Course) Elimination() *elimination {
	equations := matrix.FromRows([][]float64{
		{2, 1},
		{1, 2},
	})
	return newElimination(steps.Elimination(equations), c.stage, false)
}

// Trial returns the state of the level on which a formula runs.
func (c *Course) Trial() *Trial { return &c.trial }
