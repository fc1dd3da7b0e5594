package view

import (
	"strings"

	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/teach/levels"
)

// A student chooses a built-in problem by its name, or one of the first two of these.
const (
	freeChoice = "free"  // no problem: any working is checked
	ownChoice  = "own"   // a teacher's own problem
	mainChoice = "ridge" // the problem of a link that names none
)

// Algebra is the view in which the student does any problem.
type Algebra struct {
	*Desk
	Choice string // a built-in problem's name, or one of the choices above
	Own    Shelf
}

func newAlgebra(desk *Desk) Algebra {
	return Algebra{Desk: desk, Choice: algebra.BuiltIn()[0].Name, Own: Shelf{memory: desk.memory}}
}

func (a *Algebra) handle(name, value string) {
	switch name {
	case "problem":
		a.pick(value)
		a.clear()
	case "own":
		a.Own.edit(value)
	case "another":
		a.Own.add(a.exampleToEdit())
	default:
		task, _ := a.assignment()
		a.Desk.handle(task, name, value)
	}
}

// pick takes an entry of the list, where "own 2" is the second problem on the shelf.
func (a *Algebra) pick(entry string) {
	choice, place, _ := strings.Cut(entry, " ")
	if choice == ownChoice && !a.Own.take(place) {
		a.Own.add(a.exampleToEdit())
	}
	a.choose(choice)
}

// exampleToEdit returns the text of a problem under a new name, for a teacher to start from.
func (a *Algebra) exampleToEdit() string {
	problem, isBuiltIn := algebra.Named(a.Choice)
	if !isBuiltIn {
		problem, _ = algebra.Named(mainChoice)
	}
	return strings.Replace(problem.Text, problem.Name, "my-"+problem.Name, 1)
}

// choose takes a choice, and reports whether there is such a one.
func (a *Algebra) choose(choice string) bool {
	_, isBuiltIn := algebra.Named(choice)
	if !isBuiltIn && choice != freeChoice && choice != ownChoice {
		return false
	}
	a.Choice = strings.ToLower(choice)
	return true
}

func (a *Algebra) assignment() (assignment, error) {
	if a.Choice == ownChoice {
		return a.Own.assignment()
	}
	return a.builtIn(a.Choice), nil
}

var usualKeys = []levels.Key{
	{Typed: "'", For: "a transpose"},
	{Typed: "^-1", For: "an inverse"},
	{Typed: "||", For: "the bars of a length"},
	{Typed: "a", For: "α"},
	{Typed: "d/dw", For: "a gradient"},
}

// Shown returns the chosen problem with its working. A faulty problem judges nothing.
func (a *Algebra) Shown() deskView {
	task, err := a.assignment()
	if err != nil {
		return deskView{judgment: &judgment{assignment: task, Fault: err}, Problem: task.problem, Working: task.working}
	}
	return a.view(task, usualKeys)
}
