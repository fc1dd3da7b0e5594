package view

import (
	"html/template"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/teach/levels"
)

// setHomework takes the names of a run's first and last levels, with a comma between them. It
// reports whether there is such a run. If not, there is no homework.
func (c *Course) setHomework(run string) bool {
	firstName, lastName, _ := strings.Cut(run, ",")
	first, hasFirst := levels.Named(firstName)
	last, hasLast := levels.Named(lastName)
	c.Homework = nil
	if hasFirst && hasLast && first.Number <= last.Number {
		c.Homework = levels.All()[first.Number-1 : last.Number]
	}
	return c.Homework != nil
}

// IsHomework reports whether a level is one of the run.
func (c *Course) IsHomework(level levels.Level) bool {
	return slices.ContainsFunc(c.Homework, func(l levels.Level) bool { return l.Name == level.Name })
}

// A handIn is the state of a homework. Only its problems earn marks.
type handIn struct {
	First, Last levels.Level
	Marks       float64
	Goals       int
	File        template.URL // the sheets of its problems, one after another
	Command     string       // that grades such files
}

// HandIn returns the homework's state, or nil if there is none.
func (c *Course) HandIn() *handIn {
	if c.Homework == nil {
		return nil
	}
	h := &handIn{First: c.Homework[0], Last: c.Homework[len(c.Homework)-1], Command: "exercise grade download.zip"}
	var sheets []string
	for _, level := range c.Homework {
		if level.Problem == "" {
			continue
		}
		j := c.judge(c.builtIn(level.Problem))
		h.Marks += j.Total
		h.Goals += len(j.problem.Goals)
		h.Command += " -problem " + level.Problem
		sheets = append(sheets, strings.TrimRight(j.file(), "\n")+"\n")
	}
	h.File = textFile(strings.Join(sheets, "\n"))
	return h
}
