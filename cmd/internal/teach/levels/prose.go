package levels

import (
	"html/template"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/render/typeset"
)

// Prose is text with formulas between $ signs, and with stars around a term where it is explained.
// A name in braces stands for a fact of the level's experiment.
type Prose string

// HTML sets the text.
func (p Prose) HTML() (markup template.HTML) {
	for i, part := range strings.Split(string(p), "*") {
		isTerm := i%2 == 1
		if isTerm {
			markup += "<dfn>" + typeset.Prose(part) + "</dfn>"
		} else {
			markup += typeset.Prose(part)
		}
	}
	return markup
}

// With puts in the facts.
func (p Prose) With(facts map[string]string) Prose {
	text := string(p)
	for name, fact := range facts {
		text = strings.ReplaceAll(text, "{"+name+"}", fact)
	}
	return Prose(text)
}

// Terms lists the words and signs that a text explains.
func (p Prose) Terms() (terms []string) {
	for i, part := range strings.Split(string(p), "*") {
		if i%2 == 1 {
			terms = append(terms, strings.Trim(part, "$"))
		}
	}
	return terms
}

// Paragraphs returns the texts in which a level may explain a term.
func (l Level) Paragraphs() []Prose { return append(slices.Clone(l.Text), l.Found) }
