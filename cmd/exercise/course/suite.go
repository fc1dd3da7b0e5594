package course

import (
	"slices"
	"strings"
	"sync"

	"example.com/ridgewalk/cmd/exercise/course/kit"
	"example.com/ridgewalk/cmd/exercise/course/support/judge"
	"example.com/ridgewalk/cmd/exercise/mistake"
	"example.com/ridgewalk/cmd/internal/text"
)

// Practice is the seed of the cases in a workspace. Grading uses any other.
const Practice = 0

// kitInUse guards kit.Current, through which the solutions call each other.
var kitInUse sync.Mutex

// Suite returns the exercise's cases for a seed, with the results of the solution and
// of each known mistake.
func (e Exercise) Suite(seed uint32) judge.Suite {
	kitInUse.Lock()
	defer kitInUse.Unlock()
	var suite judge.Suite
	for _, function := range e.Functions {
		f := judge.Function{
			Name: function.Name, Params: strings.Fields(function.Params), Results: strings.Fields(function.Results),
			Args: cases(function.Name, seed), ArgumentChanged: diagnosis(mistake.ArgumentChanged),
		}
		f.Want = results(f, kit.Tools{})
		for _, m := range mistake.All {
			for _, wrong := range m.Versions {
				if wrong.Function(f.Name).IsNil() && !slices.Contains(m.Reaches, f.Name) {
					continue
				}
				if known := (judge.Known{Diagnosis: diagnosis(m), Results: results(f, wrong)}); f.Shows(known) {
					f.Known = append(f.Known, known)
				}
			}
		}
		suite = append(suite, f)
	}
	return suite
}

func diagnosis(m mistake.Mistake) string { return text.Wrap("", "Diagnosis: "+m.Says) }

// results runs a function's cases on the solutions, with any functions of wrong in their place.
func results(f judge.Function, wrong kit.Tools) [][]judge.Value {
	kit.Current = solutions
	for _, e := range Exercises {
		for _, function := range e.Functions {
			if version := wrong.Function(function.Name); !version.IsNil() {
				kit.Current.Function(function.Name).Set(version)
			}
		}
	}
	var all [][]judge.Value
	for _, args := range f.Args {
		all = append(all, judge.Call{Function: f.Name, Args: args}.Make(kit.Current).Results)
	}
	return all
}
