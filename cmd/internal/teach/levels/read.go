package levels

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// read fills in a level from its file. Each line is a field, and an indented one goes on from the last.
func (l *Level) read(file string) error {
	file = strings.ReplaceAll(file, "\r", "")
	for line := range strings.Lines(strings.ReplaceAll(file, "\n  ", " ")) {
		field, content, _ := strings.Cut(strings.TrimSpace(line), ": ")
		if err := l.readField(field, content); err != nil {
			return fmt.Errorf("%s: %w", field, err)
		}
	}
	return nil
}

func (l *Level) readField(field, content string) (err error) {
	switch field {
	case "part":
		l.Part = content
	case "title":
		l.Title = content
	case "text":
		l.Text = append(l.Text, Prose(content))
	case "do":
		l.Task = Prose(content)
	case "found":
		l.Found = Prose(content)
	case "problem":
		l.Problem = content
	case "view":
		l.View = content
	case "experiment":
		l.Experiment = content
	case "figure":
		l.Figure, err = strconv.Atoi(content)
	case "reads":
		l.Reads = strings.Split(content, "; ")
	case "until":
		l.Until = &Range{}
		_, err = fmt.Sscanf(content, "%g to %g", &l.Until.Low, &l.Until.High)
	case "type":
		typed, purpose, _ := strings.Cut(content, " for ")
		l.Keys = append(l.Keys, Key{typed, purpose})
	case "rule":
		l.Rules = append(l.Rules, Rule{Statement: Prose(content)})
	case "why":
		if l.Rules == nil {
			return errors.New("it goes below its rule")
		}
		l.Rules[len(l.Rules)-1].Why = Prose(content)
	default:
		return errors.New("there is no such field")
	}
	return err
}
