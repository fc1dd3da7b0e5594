package worksheet

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/ridgewalk/cmd/internal/text"
)

// key is the form in which labels are compared: letters and digits only, in lower case,
// without a step's number in front.
func key(label string) string {
	label = strings.NewReplacer("ᵀ", "t", "α", "alpha", "₁", "1", "₂", "2").Replace(strings.ToLower(label))
	label = strings.Join(strings.FieldsFunc(label, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
	return strings.TrimLeft(strings.TrimPrefix(label, "step"), "0123456789")
}

// findAnswers returns the text typed for each question, or several texts if it was
// answered twice. It skips any line that does not start with a label and = or :, so the
// sheet itself may be filled in. Numbers on the next lines continue an answer.
func findAnswers(file string) [][]string {
	typed := make([][]string, len(questions))
	open := -1 // the question that the last line belonged to
	for _, line := range strings.FieldsFunc(file, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		sign := strings.IndexAny(line, "=:")
		if sign < 0 && open >= 0 && !strings.ContainsFunc(line, unicode.IsLetter) && strings.ContainsAny(line, "0123456789") {
			typed[open][len(typed[open])-1] += "\n" + line
			continue
		}
		label := key(line[:max(sign, 0)])
		open = slices.IndexFunc(questions, func(q question) bool { return label == key(q.label) || slices.Contains(q.aliases, label) })
		if open >= 0 {
			line = partName.ReplaceAllString(line[sign:], "")
			typed[open] = append(typed[open], line[strings.LastIndexAny(line, "=:")+1:]) // of 3/4 = 0.75, the last
		}
	}
	for q := range typed {
		typed[q] = slices.DeleteFunc(typed[q], func(s string) bool { return strings.TrimSpace(s) == "" })
	}
	return typed
}

// A number is a typed value, with half a unit of its last decimal place.
type number struct{ value, halfUnit float64 }

// agrees reports whether the number is v, perhaps rounded to two places or more.
func (n number) agrees(v float64) bool {
	return n.within(v) && (n.halfUnit < 0.01 || math.Abs(n.value-v) < 1e-9)
}

func (n number) within(v float64) bool { return math.Abs(n.value-v) <= n.halfUnit+1e-9 }

var (
	partName     = regexp.MustCompile(`(?i)\bw_?[12₁₂] *=|\band\b|\^T|ᵀ`)
	mixedNumber  = regexp.MustCompile(`(\d) +1/2\b`)
	numeral      = regexp.MustCompile(`^([-+]?(?:\d+\.?(\d*)|\.(\d+)))(?:/([-+]?\d+))?$`)
	looseSigns   = regexp.MustCompile(`\s*(/)\s*|([-+]) +`)
	decimalComma = regexp.MustCompile(`(\d),(\d)`)
	factorFirst  = regexp.MustCompile(`^\s*\(?([^\s\[(*·×x)]+)\)?\s*(?:[*·×x]\s*[\[(]?|[\[(])((?s).*)$`)
	divisorLast  = regexp.MustCompile(`^((?s).*[\])])/(\d+)\s*$`)
)

// parseAnswer reads a list of so many numbers. A matrix may have its factor outside the
// brackets. 6,5 and 6 1/2 are one number each if that makes the count right.
func parseAnswer(typed string, count int) ([]number, error) {
	typed = strings.NewReplacer("−", "-", "–", "-", "⁄", "/", "½", ".5", "≈", "", "`", "").Replace(typed)
	typed = looseSigns.ReplaceAllString(strings.TrimRight(strings.TrimSpace(typed), "."), "$1$2")
	scale := "1"
	if m := factorFirst.FindStringSubmatch(typed); m != nil && count > 1 && numeral.MatchString(m[1]) {
		scale, typed = m[1], m[2]
	} else if m := divisorLast.FindStringSubmatch(typed); m != nil {
		scale, typed = "1/"+m[2], m[1]
	}
	split := func(s string) []string {
		return strings.FieldsFunc(s, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[](){}|", r) })
	}
	words := split(typed)
	for _, reading := range []string{decimalComma.ReplaceAllString(typed, "$1.$2"), mixedNumber.ReplaceAllString(typed, "$1.5")} {
		if len(split(reading)) == count {
			words = split(reading)
		}
	}
	var numbers []number
	for _, word := range append(words, scale) {
		n, err := parseNumber(word)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	if len(words) != count {
		return nil, fmt.Errorf("it needs %s, but has %d", text.Count(count, "number"), len(words))
	}
	factor := numbers[count]
	for i, n := range numbers[:count] {
		numbers[i] = number{n.value * factor.value, n.halfUnit * math.Abs(factor.value)}
	}
	return numbers[:count], nil
}

func parseNumber(word string) (number, error) {
	m := numeral.FindStringSubmatch(word)
	if m == nil {
		return number{}, fmt.Errorf("%.30q is not a fraction or a decimal", word)
	}
	top, _ := strconv.ParseFloat(m[1], 64)
	if m[4] != "" {
		bottom, _ := strconv.ParseFloat(m[4], 64)
		if bottom == 0 {
			return number{}, errors.New("it divides by 0")
		}
		return number{value: top / bottom}, nil
	}
	if places := len(m[2] + m[3]); places > 0 {
		return number{top, math.Pow10(-places) / 2}, nil
	}
	return number{value: top}, nil
}
