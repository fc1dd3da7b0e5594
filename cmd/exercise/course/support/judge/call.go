package judge

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"reflect"
	"regexp"
	"runtime"
	"runtime/debug"
	"time"

	"example.com/ridgewalk/cmd/exercise/course/kit"
)

// A Call names a function and gives its arguments.
type Call struct {
	Function string
	Args     []Value
}

// An Outcome is what came of a call.
type Outcome struct {
	Results []Value `json:",omitempty"`
	Changed []int   `json:",omitempty"` // the arguments that the call wrote to
	Panic   string  `json:",omitempty"`
	Place   string  `json:",omitempty"` // of the panic, as file:line
	Endless bool    `json:",omitempty"`
}

// Make makes the call on copies of its arguments.
func (c Call) Make(tools kit.Tools) (outcome Outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			outcome.Panic, outcome.Place = fmt.Sprint(cause), placeInExercise()
		}
	}()
	function := tools.Function(c.Function)
	var args []reflect.Value
	for i, arg := range c.Args {
		args = append(args, arg.as(function.Type().In(i)))
	}
	for _, result := range function.Call(args) {
		if result.Kind() == reflect.Bool && !result.Bool() {
			outcome.Results[0].Rows = nil // beside "not ok", the matrix does not matter
		}
		outcome.Results = append(outcome.Results, valueOf(result))
	}
	for i, arg := range args {
		if !same([]Value{valueOf(arg)}, c.Args[i:i+1]) {
			outcome.Changed = append(outcome.Changed, i)
		}
	}
	return outcome
}

var exerciseFolder = regexp.MustCompile(`^\d\d-[a-z]+$`)

// placeInExercise returns the innermost line of the student's that is running.
func placeInExercise() string {
	for depth := 1; ; depth++ {
		_, file, line, ok := runtime.Caller(depth)
		if !ok {
			return ""
		}
		if folder := path.Base(path.Dir(file)); exerciseFolder.MatchString(folder) {
			return fmt.Sprintf("%s/%s:%d", folder, path.Base(file), line)
		}
	}
}

// TimeLimit is for all the calls of one exercise. A solution needs a hundredth of it.
const TimeLimit = 3 * time.Second

// MakeAll makes the calls in turn. It stops at one that runs out of time, or that fills
// a gigabyte, as an endless loop with an append in it soon does.
func MakeAll(calls []Call, tools kit.Tools) []Outcome {
	debug.SetMaxStack(32 << 20)
	done := make(chan Outcome, len(calls))
	go func() {
		for _, call := range calls {
			done <- call.Make(tools)
		}
	}()
	var outcomes []Outcome
	started, tick := time.Now(), time.Tick(50*time.Millisecond)
	for len(outcomes) < len(calls) {
		select {
		case outcome := <-done:
			outcomes = append(outcomes, outcome)
		case <-tick:
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			if time.Since(started) > TimeLimit || memory.HeapAlloc > 1<<30 {
				return append(outcomes, Outcome{Endless: true})
			}
		}
	}
	return outcomes
}

// Serve is the main function of a program that reads calls from standard input, and
// writes their outcomes to the file that its argument names. The right answers never
// enter that program, so the code under test cannot pass itself.
func Serve(tools kit.Tools) {
	var calls []Call
	if err := json.NewDecoder(os.Stdin).Decode(&calls); err != nil {
		panic(err)
	}
	outcomes, err := json.Marshal(MakeAll(calls, tools))
	if err == nil {
		err = os.WriteFile(os.Args[1], outcomes, 0o666)
	}
	if err != nil {
		panic(err)
	}
}
