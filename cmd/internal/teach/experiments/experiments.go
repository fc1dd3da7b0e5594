// Package experiments computes and draws what happens to ridge regression as alpha moves, on
// data that is fixed. Each experiment has a file of its name, and gives a [Lab] for a page to show.
package experiments

import "slices"

// An Experiment is computed only when it is run.
type Experiment struct {
	Name string
	run  func() *Lab
}

// All lists the experiments in the order of the lesson.
var All = []Experiment{
	{"problem", problem},
	{"unlucky", unlucky},
	{"geometry", geometry},
	{"polynomial", polynomial},
	{"wide", wide},
	{"tradeoff", tradeoff},
	{"scaling", scaling},
	{"folds", folds},
	{"wobble", wobble},
	{"boston", boston},
	{"scores", scores},
	{"luck", luck},
	{"directions", directions},
	{"prior", prior},
	{"diamond", diamond},
	{"peak", peak},
}

// Openers lists the experiments with one weight, on which the course opens.
var Openers = []Experiment{
	{"tilt", tilt},
	{"chase", chase},
	{"price", price},
}

// Named returns the experiment with a name.
func Named(name string) (e Experiment, found bool) {
	for _, e := range slices.Concat(All, Openers) {
		if e.Name == name {
			return e, true
		}
	}
	return Experiment{}, false
}

// Run computes the experiment for each position of its slider.
func (e Experiment) Run() *Lab {
	l := e.run()
	l.Name = e.Name
	return l
}
