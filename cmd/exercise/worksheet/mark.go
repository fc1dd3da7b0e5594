package worksheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/ridgewalk/cmd/exercise/mistake"
	"example.com/ridgewalk/cmd/internal/text"
)

// Marks are the result of marking a file of answers.
type Marks struct {
	AllRight  bool
	Report    string
	Diagnosis string // the name of the mistake at the first wrong step, if it is a known one
}

var seedLine = regexp.MustCompile(`(?m)^ *Seed: ([^\r\n]+)`)

// Mark marks typed answers. It never gives a right answer away.
func (s Sheet) Mark(file string) (Marks, error) {
	if !utf8.ValidString(file) || strings.ContainsRune(file, 0) {
		return Marks{}, errors.New("the answers are not UTF-8 text; save them as plain text in UTF-8")
	}
	if m := seedLine.FindStringSubmatch(file); m != nil && strings.TrimSpace(m[1]) != text.Safe(s.Seed) {
		return Marks{}, fmt.Errorf("this sheet is for the seed %.60q, not %.60q", strings.TrimSpace(m[1]), s.Seed)
	}
	typed, right := findAnswers(file), s.answers(mistake.Recipe{})
	if len(slices.Concat(typed...)) == 0 {
		return Marks{}, errors.New(`found no answers; copy the lines at the end of the sheet, and complete them, as in "mean x1 = 4"`)
	}

	given, notes := make([][]number, len(questions)), make([]string, len(questions))
	for q := range questions {
		given[q], notes[q] = markOne(typed[q], right[q])
	}
	var marks Marks
	advice := ""
	if first := slices.Index(notes, wrong); first >= 0 {
		advice = fmt.Sprintf("The first step that went wrong is step %d, %s.", questions[first].step, questions[first].label)
		if m, follows, ok := s.diagnose(given, first); ok {
			marks.Diagnosis, advice = m.Name, advice+" "+m.Says
			for _, q := range follows {
				if q > first && notes[q] == wrong {
					notes[q] = "wrong, but follows from the same mistake"
				}
			}
		} else {
			advice += " Work it again."
			if slices.ContainsFunc(slices.Concat(given[:first]...), func(n number) bool { return n.halfUnit > 0 && n.halfUnit < 0.01 }) {
				advice += " If you rounded an earlier answer, go on from its exact fraction."
			}
		}
	}

	var rows [][]string
	count := 0
	for q, note := range notes {
		rows = append(rows, []string{fmt.Sprintf("%d.", questions[q].step), questions[q].label, note})
		if note == correct {
			count++
		}
	}
	marks.AllRight = count == len(questions)
	marks.Report = text.Table("  ", "rll", rows) + "\n" + text.Wrap("", fmt.Sprintf("%d of %d right. %s", count, len(questions), advice))
	return marks, nil
}

const correct, wrong = "right", "wrong"

func markOne(typed []string, want []float64) (given []number, note string) {
	if len(typed) == 0 {
		return nil, "not answered"
	}
	if len(slices.Compact(typed)) > 1 {
		return nil, "answered more than once; keep one"
	}
	given, err := parseAnswer(typed[0], len(want))
	switch {
	case err != nil:
		return nil, "cannot be read: " + err.Error()
	case slices.EqualFunc(given, want, number.agrees):
		return given, correct
	case slices.EqualFunc(given, want, number.within):
		return nil, "rounded too far; give two decimal places, or a fraction"
	}
	return given, wrong
}

// diagnose finds the mistake that gives the first wrong answer, and the questions whose
// answers it explains. If several do, the one that explains the most wins, and then the
// one that is right for longest. A tie is no answer.
func (s Sheet) diagnose(given [][]number, first int) (found mistake.Mistake, follows []int, ok bool) {
	right, best := s.answers(mistake.Recipe{}), 0
	for _, m := range mistake.All {
		for _, recipe := range m.Recipes {
			var explained []int
			score := 0
			for q, answer := range s.answers(recipe) {
				if q >= first && slices.EqualFunc(given[q], answer, number.agrees) {
					explained, score = append(explained, q), score+len(questions)
				} else if q < first && slices.Equal(answer, right[q]) {
					score++
				}
			}
			switch {
			case !slices.Contains(explained, first):
			case score > best:
				found, follows, ok, best = m, explained, true, score
			case score == best && m.Name != found.Name:
				ok = false
			}
		}
	}
	return found, follows, ok
}
