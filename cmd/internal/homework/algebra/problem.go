package algebra

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"example.com/ridgewalk/cmd/internal/formula/rule"
)

// A Problem is a question with symbols and goals of its own. With the zero Problem, a working is
// checked freely. docs/algebra.md describes the text from which one is read.
type Problem struct {
	Name, Title, About string
	Symbols            []string // their declarations
	Given              []string // definitions
	Goals              []Goal
	Text               string // all of the above, as it was written
	Key                string // a working that meets every goal, if the file had one

	Withheld, Granted               rule.Set // beside the usual rules
	WithholdsRepairs, WithholdsNext bool
}

// Rules returns the rules that a step may use.
func (p Problem) Rules() rule.Set { return (rule.All&^rule.KnownMinimum | p.Granted) &^ p.Withheld }

// A Goal is worth one mark.
type Goal struct {
	Name       string // its quantity and its forms, but for "step by step"
	IsStepwise bool
	Hints      []string
}

var stepwise = regexp.MustCompile(`(?i)(,? and|,) step[ -]by[ -]step\b`)

const longestProblem = 10_000 // bytes

var field = regexp.MustCompile(`^([^\s:=#]+) *:([^=].*|$)`)

// ReadProblem reads a problem's file, and checks that its symbols make sense and that its goals can
// be judged. What stands below the problem may be a student's working, so see [Problem.CheckKey].
func ReadProblem(file string) (Problem, error) {
	p, err := readFields(file)
	if err != nil {
		return p, err
	}
	return p, p.verify()
}

func readFields(file string) (Problem, error) {
	sheet := Split(file)
	p := Problem{Name: sheet.Name(), Text: strings.TrimSpace(sheet.Problem), Key: sheet.Working}
	switch {
	case p.Name == "":
		return Problem{}, errors.New(`a problem starts with its name, in a line such as "problem: ridge"`)
	case len(p.Text) > longestProblem:
		return Problem{}, fmt.Errorf("the problem is past the limit of %d bytes", longestProblem)
	}
	for _, line := range joinIndented(p.Text) {
		if err := p.readField(line); err != nil {
			return Problem{}, inLine(line, err)
		}
	}
	if len(p.Goals) == 0 {
		return Problem{}, errors.New(`the problem needs a line such as "goal: w, from X and y alone"`)
	}
	return p, nil
}

// joinIndented returns the lines that are neither blank nor comments. An indented one goes on
// from the line above.
func joinIndented(text string) (lines []string) {
	for line := range strings.Lines(text) {
		words := strings.Join(strings.Fields(line), " ")
		switch {
		case words == "" || words[0] == '#':
		case line[0] == ' ' || line[0] == '\t':
			if len(lines) > 0 {
				lines[len(lines)-1] += " " + words
			}
		default:
			lines = append(lines, words)
		}
	}
	return lines
}

func (p *Problem) readField(line string) error {
	match := field.FindStringSubmatch(line)
	if match == nil {
		return errors.New(`a line starts with title:, about:, given:, goal:, hint:, withhold:, allow: ` +
			`or a symbol's name, or is indented to go on from the last. A working goes below a line "working:"`)
	}
	content := strings.TrimSpace(match[2])
	switch strings.ToLower(match[1]) {
	case "problem":
	case "title":
		p.Title = content
	case "about":
		p.About = strings.TrimSpace(p.About + "\n" + content)
	case "given":
		p.Given = append(p.Given, content)
	case "goal":
		name := stepwise.ReplaceAllString(content, "")
		p.Goals = append(p.Goals, Goal{Name: name, IsStepwise: name != content})
	case "withhold":
		return p.withhold(content)
	case "allow":
		return p.allow(content)
	case "hint":
		if len(p.Goals) == 0 {
			return errors.New("a hint goes below its goal")
		}
		last := &p.Goals[len(p.Goals)-1]
		last.Hints = append(last.Hints, content)
	default:
		p.Symbols = append(p.Symbols, line)
	}
	return nil
}

func (p *Problem) withhold(list string) error {
	for _, name := range namesIn(list) {
		switch name {
		case "repairs":
			p.WithholdsRepairs = true
		case "next steps":
			p.WithholdsNext = true
		default:
			if rule.Named(name) == 0 {
				return fmt.Errorf("%q is neither repairs, nor next steps, nor a rule: %s", name, ruleNames())
			}
			p.Withheld |= rule.Named(name)
		}
	}
	return nil
}

func (p *Problem) allow(list string) error {
	for _, name := range namesIn(list) {
		if rule.Named(name) == 0 {
			return fmt.Errorf("%q is none of the rules: %s", name, ruleNames())
		}
		p.Granted |= rule.Named(name)
	}
	return nil
}

// namesIn parts a list at its commas and at "and". A rule whose own name has an "and" stays whole.
func namesIn(list string) []string {
	var names []string
	list = strings.NewReplacer("’", "'", ".", "").Replace(strings.ToLower(list))
	for item := range strings.SplitSeq(list, ",") {
		item = strings.TrimPrefix(strings.TrimSpace(item), "and ")
		if rule.Named(item) != 0 {
			names = append(names, item)
		} else {
			names = append(names, strings.Split(item, " and ")...)
		}
	}
	return names
}

func ruleNames() string {
	var names []string
	for _, single := range rule.All.Each() {
		names = append(names, single.Wording().Name)
	}
	return strings.Join(names, ", ")
}

func inLine(line string, err error) error {
	return fmt.Errorf("in “%.40s”: %s", line, strings.TrimSuffix(err.Error(), "."))
}
