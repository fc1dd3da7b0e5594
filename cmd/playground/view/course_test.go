package view

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/teach/levels"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// walk does the level that shows as one who takes every hint, and returns all that it said meanwhile.
func walk(s *State) (said string) {
	level := s.Course.Level
	note := func(name, value string) {
		s.Handle(name, value)
		_, article, _ := strings.Cut(s.Markup(), "<article")
		article, _, _ = strings.Cut(article, "</article>")
		said += html.UnescapeString(tag.ReplaceAllString(article, " "))
	}
	note("caret", "1")
	for try := 0; try < 60 && !s.Course.IsDone(level); try++ {
		switch {
		case level.Problem != "":
			for range algebra.MostHints {
				s.Handle("hint", "")
			}
			note("caret", "1")
			desk := s.Course.Shown()
			note("working", desk.Working+desk.Help.Line+"\n")
		case level.Experiment != "":
			note("slide", strconv.Itoa(try))
		case level.View == "elimination":
			note("stage", strconv.Itoa(s.Course.Elimination().Next))
		case level.View == "formula":
			note("run", "")
		default:
			bench{s, map[string]string{}}.do("sample", "data/sets/diabetes.csv")
		}
	}
	return said
}

// unset matches a formula that did not parse, and a fact that the experiment lacks.
var unset = regexp.MustCompile(`class="unparsed">[^<]*|\{\w+\}`)

func TestEveryLevelCanBeDoneAndUsesNoTermBeforeItIsExplained(t *testing.T) {
	s := after()
	for _, level := range levels.All() {
		if testing.Short() && level.Number > levels.PathLength() {
			break
		}
		if s.Course.Level.Name != level.Name || s.Course.IsDone(level) {
			t.Fatalf("%s: the course is at %s, or that is done already", level.Name, s.Course.Level.Name)
		}
		said := walk(s)
		if !s.Course.IsDone(level) {
			t.Errorf("%s cannot be done: %s", level.Name, shown(s))
		}
		raw := unset.FindString(s.Markup())
		if raw != "" {
			t.Errorf("%s has text that was not set: %s", level.Name, raw)
		}
		for _, later := range level.After() {
			checkUsesNoTermOf(t, later, level, said)
		}
		if s.Course.Following() != nil {
			s.Handle("level", s.Course.Following().Name)
		}
	}
}

func checkUsesNoTermOf(t *testing.T, later, level levels.Level, said string) {
	if level.Number > levels.PathLength() {
		return // the rest comes in any order
	}
	for _, paragraph := range later.Paragraphs() {
		for _, term := range paragraph.Terms() {
			use := regexp.MustCompile(`(?i).{0,40}(^|[^a-z])` + regexp.QuoteMeta(strings.TrimSuffix(term, "s")) + `.{0,40}`)
			found := use.FindString(said)
			if found != "" {
				t.Errorf("%s has “%s”, but only %s explains %s", level.Name, found, later.Name, term)
			}
		}
	}
}

func TestEachProblemHasOneLevel(t *testing.T) {
	count := map[string]int{}
	for _, level := range levels.All() {
		count[level.Problem]++
	}
	for _, problem := range algebra.BuiltIn() {
		if count[problem.Name] != 1 {
			t.Errorf("%s has %d levels", problem.Name, count[problem.Name])
		}
	}
}

// A slider's task is stated in words. It must be done where the words say, and nowhere else.
func TestAnExperimentIsDoneWhereItsTaskSays(t *testing.T) {
	type condition func(reading float64, all []float64) bool
	isLeast := func(reading float64, all []float64) bool { return reading == slices.Min(all) }
	for name, task := range map[string]struct {
		gauge string
		isMet condition
	}{
		"tilt":         {"J", isLeast},
		"chase":        {"lowest weight", func(w float64, _ []float64) bool { return w < 0 }},
		"price":        {"error of the weights", isLeast},
		"near-twins":   {"error of the weights", func(e float64, _ []float64) bool { return e < 0.1 }},
		"scaling":      {"gap, as given", func(gap float64, _ []float64) bool { return gap > 100 }},
		"folds":        {"their mean", isLeast},
		"boston-alpha": {"error in the folds", isLeast},
	} {
		level, _ := levels.Named(name)
		lab := labOf(level)
		var readings []float64
		for a := range lab.Alphas {
			text, _ := lab.Reading(task.gauge, a)
			reading, err := parseNumber(text)
			if err != nil {
				t.Fatal(name, err)
			}
			readings = append(readings, reading)
		}
		for a, reading := range readings {
			if level.Until.Has(lab.Alphas[a]) != task.isMet(reading, readings) {
				t.Errorf("%s at %s reads %g", name, lab.Label(a), reading)
			}
		}
	}
}

func TestTheFormulaOnBostonIsTheLearnersOwn(t *testing.T) {
	s := after("level", "ridge", "working", "w = inv(X'X) X'y", "level", "your-formula", "run", "")
	golden.Says(t, shown(s), "your own derivation", "Your test R² is 0.7020", "not the ridge weights")
	s.Handle("alpha", "0")
	if s.Course.IsDone(s.Course.Level) {
		t.Error("least squares has passed for ridge")
	}
	for _, event := range [][2]string{{"alpha", "24.35"}, {"formula", "(X'X + aI)^-1 X'y"}, {"run", ""}} {
		s.Handle(event[0], event[1])
	}
	golden.Says(t, shown(s), "Your test R² is 0.7059", "x.Transpose().", "Next")
}

func TestTheRulesAtHandAreThoseEarnedSoFar(t *testing.T) {
	const ofTheLevelBefore, ofThisLevel = "a number is its own transpose", "so it must come first"
	s := after("level", "reversing", "aid", "rules")
	golden.Says(t, shown(s), ofTheLevelBefore)
	checkLacks(t, s, ofThisLevel)
	walk(s)
	golden.Says(t, shown(s), ofThisLevel)
}

func TestAHomeworkIsOneLinkAndOneFile(t *testing.T) {
	teacher := after("level", "three-points", "aid", "teach", "homework", "priced-weight")
	golden.Says(t, shown(teacher), "-problem three-points -problem one-weight -problem priced-weight")

	s := after("link", teacher.Link())
	walk(s)
	s.Handle("level", "one-weight")
	s.Handle("working", "w = (sum_i x_i y_i) / (sum_i x_i^2)")
	golden.Says(t, shown(s), "levels 2 to 6", "Marks: 2.5 of 6")

	_, encoded, _ := strings.Cut(string(s.Course.HandIn().File), ",")
	file, _ := url.PathUnescape(encoded)
	total := 0.0
	sheets := algebra.SplitAll(file)
	for _, sheet := range sheets {
		problem, _ := algebra.Named(sheet.Name())
		report, _ := problem.Check(sheet.Working, sheet.FirstLine)
		total += report.Total
	}
	if len(sheets) != 3 || total != 2.5 {
		t.Errorf("%d sheets earn %g:\n%s", len(sheets), total, file)
	}
}
