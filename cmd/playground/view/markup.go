package view

import (
	"embed"
	"html/template"
	"strings"

	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/render/plot"
	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/cmd/internal/render/typeset"
	"example.com/ridgewalk/cmd/internal/teach/levels"
	"example.com/ridgewalk/cmd/internal/teach/topics"
	"example.com/ridgewalk/cmd/playground/lab"
)

//go:embed *.tmpl
var files embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"safe":          text.Safe,
	"count":         text.Count,
	"shorten":       shorten,
	"mostBytes":     func() int { return lab.MostBytes },
	"numeral":       plot.Numeral,
	"sentence":      sentence,
	"wording":       wording,
	"display":       typeset.Display,
	"fields":        strings.Fields,
	"ordinal":       func(index int) int { return index + 1 },
	"tabs":          func() []tab { return tabs },
	"topics":        func() []topics.Topic { return topics.All },
	"splitAfter":    strings.SplitAfter,
	"pathLength":    levels.PathLength,
	"figure":        figure,
	"parts":         levels.Parts,
	"from":          func(l levels.Level) []levels.Level { return levels.All()[l.Number-1:] },
	"problems":      algebra.BuiltIn,
	"highestDegree": func() int { return highestDegree },
	"mostNoise":     func() float64 { return mostNoise },
}).ParseFS(files, "*.tmpl"))

// Markup returns the page's content.
func (s *State) Markup() string {
	var markup strings.Builder
	if err := templates.ExecuteTemplate(&markup, "view.html.tmpl", s); err != nil {
		// The template has also caught any panic below it, so the page lives on.
		return `<p class="problem">This cannot be shown. ` + template.HTMLEscapeString(err.Error()) +
			`</p><p><a href="#v=1&amp;view=points">Start again</a></p>`
	}
	return markup.String()
}

// sentence writes an error for the page. An error that starts with a symbol keeps its case.
func sentence(err error) string {
	s := err.Error()
	if len(s) > 1 && 'a' <= s[0] && s[0] <= 'z' {
		s = strings.ToUpper(s[:1]) + s[1:]
	}
	return s + "."
}
