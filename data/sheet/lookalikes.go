package sheet

import (
	"fmt"
	"slices"
	"unicode"
)

// Unicode can store é as one character, or as e and then an accent. It also has characters that print as
// nothing. The standard library has no table of which letter an accent makes, so labels that differ in
// these ways cannot be merged, only pointed out.

// A letter is a character as it is printed.
type letter struct {
	base    rune
	accents string // those that are stored apart from it
}

// doubtLookalikes tells of the levels of a category that may be one label, stored in two ways.
func (s *Sheet) doubtLookalikes(c *column) {
	const what = "taken as two levels, though they may differ only in how an accent is stored, " +
		"or by an invisible character; if so, retype one"
	spelled := make([][]letter, len(c.Levels))
	byOutline := map[string][]int{}
	for k, level := range c.Levels {
		spelled[k] = letters(c.LevelKey(level))
		shape := outline(spelled[k])
		byOutline[shape] = append(byOutline[shape], k)
	}
	reported := map[int]bool{}
	for k, level := range c.Levels {
		hasHiddenCharacter := len(spelled[k]) < len([]rune(c.LevelKey(level)))
		if !hasHiddenCharacter || reported[k] {
			continue
		}
		for _, other := range byOutline[outline(spelled[k])] {
			if other != k && slices.EqualFunc(spelled[k], spelled[other], mayPrintAlike) {
				s.Notices.Add(what, fmt.Sprintf("%+.60q and %+.60q in %s", level, c.Levels[other], Quote(c.Name)))
				reported[other] = true
				break
			}
		}
	}
}

// letters joins each accent to the character before it, and leaves out the invisible characters.
func letters(label string) (all []letter) {
	for _, c := range label {
		switch {
		case unicode.Is(unicode.Cf, c):
		case unicode.Is(unicode.Inherited, c) && all != nil:
			all[len(all)-1].accents += string(c)
		default:
			all = append(all, letter{base: c})
		}
	}
	return all
}

// outline has a ? for each letter that may have an accent. Only labels of one outline need be compared.
func outline(letters []letter) string {
	shape := make([]rune, len(letters))
	for k, l := range letters {
		shape[k] = l.base
		if l.accents != "" || l.base > unicode.MaxASCII {
			shape[k] = '?'
		}
	}
	return string(shape)
}

// mayPrintAlike is true of equal letters, and where one may have built in the accents that the other has apart.
func mayPrintAlike(a, b letter) bool {
	if len(a.accents) < len(b.accents) {
		a, b = b, a
	}
	mayBeBuiltIn := len(a.accents) > len(b.accents) && b.base > max(a.base, unicode.MaxASCII)
	return a == b || mayBeBuiltIn
}
