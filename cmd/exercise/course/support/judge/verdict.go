package judge

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/exercise/course/kit"
)

// A Suite is the cases for one exercise, a function at a time.
type Suite []Function

// A Function is the cases for one function, with its results if it is right and if it
// makes each known mistake.
type Function struct {
	Name            string
	Params, Results []string // their names
	Args, Want      [][]Value
	Known           []Known
	ArgumentChanged string // the diagnosis for writing to an argument
}

// A Known is one way to make a mistake.
type Known struct {
	Diagnosis string
	Results   [][]Value // for each case; nil where the mistake has no one result
}

// Calls lists the calls of all the cases.
func (s Suite) Calls() []Call {
	var calls []Call
	for _, f := range s {
		for _, args := range f.Args {
			calls = append(calls, Call{f.Name, args})
		}
	}
	return calls
}

// A Status says in a word or two how an exercise stands.
type Status string

const (
	Passed     Status = "passed"
	NotWritten Status = "not written yet"
	Wrong      Status = "wrong answer"
	Panicked   Status = "panic"
	Endless    Status = "endless loop"
	Crashed    Status = "crash"
)

// A Verdict is a status with the details of the first failure.
type Verdict struct {
	Status    Status
	Report    string
	Diagnosis string // also in the report; empty if the mistake is not a known one
}

// Try judges the tools by the cases in the exercise's folder. It is for go test.
func Try(tools kit.Tools) Verdict {
	var suite Suite
	text, err := os.ReadFile("testdata/cases.json")
	if err == nil {
		err = json.Unmarshal(text, &suite)
	}
	if err != nil {
		return Verdict{Status: Crashed, Report: "cannot read the cases: " + err.Error()}
	}
	return suite.Judge(MakeAll(suite.Calls(), tools))
}

// Judge compares the outcomes of the suite's calls with the right ones.
func (s Suite) Judge(outcomes []Outcome) Verdict {
	for _, f := range s {
		own := outcomes[:min(len(f.Args), len(outcomes))]
		outcomes = outcomes[len(own):]
		for c := range f.Args {
			if c == len(own) {
				return Verdict{Status: Crashed, Report: f.Name + " was not run on every case."}
			}
			if o := own[c]; !same(o.Results, f.Want[c]) || o.Changed != nil {
				return f.failure(c, own)
			}
		}
	}
	return Verdict{Status: Passed}
}

func (f Function) failure(c int, outcomes []Outcome) Verdict {
	o := outcomes[c]
	input := show("input", f.Params, f.Args[c])
	switch {
	case o.Panic == "TODO":
		return Verdict{Status: NotWritten, Report: o.Place + " is not written yet: it still says TODO."}
	case o.Endless:
		return Verdict{Status: Endless, Report: f.Name + " did not finish. Look for a loop that never ends.\n\n" + input}
	case o.Panic != "":
		if strings.HasSuffix(o.Panic, "with length 0") {
			o.Panic += "\nThat slice is empty. Make a slice, and each row of a matrix, at its full length."
		}
		return Verdict{Status: Panicked, Report: fmt.Sprintf("%s panicked at %s: %s\n\n%s", f.Name, o.Place, o.Panic, input)}
	}
	v := Verdict{Status: Wrong, Diagnosis: f.diagnose(outcomes)}
	headline := f.Name + " gives a wrong answer."
	for i, name := range f.Params {
		if slices.Contains(o.Changed, i) {
			headline, v.Diagnosis = fmt.Sprintf("%s changed its argument %s.", f.Name, name), f.ArgumentChanged
		}
	}
	var names []string
	var got, want []Value // only the results that differ
	for i := range min(len(o.Results), len(f.Results)) {
		if !same(o.Results[i:i+1], f.Want[c][i:i+1]) {
			names, got, want = append(names, f.Results[i]), append(got, o.Results[i]), append(want, f.Want[c][i])
		}
	}
	v.Report = headline + "\n\n" + input + show("got", names, got) + show("want", names, want)
	if v.Diagnosis != "" {
		v.Report += "\n" + v.Diagnosis
	}
	return v
}

// diagnose names a mistake only if it explains the outcome of every case, and no other
// mistake does.
func (f Function) diagnose(outcomes []Outcome) string {
	var found []string
	for _, known := range f.Known {
		explains := true
		for c, results := range known.Results {
			explains = explains && (results == nil || c < len(outcomes) && same(outcomes[c].Results, results))
		}
		if explains && !slices.Contains(found, known.Diagnosis) {
			found = append(found, known.Diagnosis)
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}

// Shows reports whether a mistake shows in any case at all.
func (f Function) Shows(known Known) bool {
	return !slices.EqualFunc(known.Results, f.Want, func(got, want []Value) bool { return got == nil || same(got, want) })
}

// show sets named values under a heading in the margin.
func show(heading string, names []string, values []Value) string {
	var text strings.Builder
	for i, value := range values {
		name := names[i] + " = "
		for _, line := range value.lines() {
			fmt.Fprintf(&text, "  %-6s %s%s\n", heading, name, line)
			heading, name = "", strings.Repeat(" ", len(name))
		}
	}
	return text.String()
}
