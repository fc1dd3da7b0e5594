// Lesson writes an illustrated page on which the reader moves alpha and sees what ridge
// regression does. The text is in lesson.html.tmpl; each experiment has a Go file.
package main

import (
	_ "embed"
	"fmt"
	"html/template"
	"path/filepath"
	"strings"

	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/page"
	"example.com/ridgewalk/cmd/internal/steps"
)

const help = `Usage: lesson [-o FILE]

Writes the lesson as one page that opens in any browser, offline.

Example: lesson -o ridge.html`

var (
	//go:embed lesson.html.tmpl
	story string
	//go:embed lesson.css
	style string
	//go:embed lesson.js
	script string
)

func main() { cli.Main("lesson", run) }

func run(args []string, console cli.Console) error {
	flags := cli.NewFlags(help)
	name := flags.String("o", "lesson.html", "write the page to `FILE`")
	if _, err := flags.Parse(args, console, 0, 0); err != nil {
		return err
	}
	path, err := filepath.Abs(*name)
	if err != nil {
		return err
	}
	content, err := render()
	if err != nil {
		return err
	}
	if err := cli.WriteFile(path, content); err != nil {
		return err
	}
	fmt.Fprintf(console.Out, "Wrote %s\nOpen it in a browser.\n", path)
	return nil
}

func render() ([]byte, error) {
	example := steps.Examples[0]
	walk, err := example.Walk(steps.DefaultAlpha)
	if err != nil {
		return nil, err
	}
	content := struct {
		Given []steps.Value
		Steps []steps.Step

		Problem, Geometry, Polynomial, Wide, BiasVariance, Scaling, Boston *lab
	}{example.Given(), walk, problem(), geometry(), polynomial(), wide(), biasVariance(), scaling(), boston()}

	t, err := template.New("").Funcs(template.FuncMap{
		"math": inlineMath, "prose": prose, "display": displayMath, "value": valueMath, "tableau": tableauMath,
		"number": func(index int) int { return index + 1 },
	}).Option("missingkey=error").Parse(story)
	if err != nil {
		return nil, err
	}
	var body strings.Builder
	if err := t.Execute(&body, content); err != nil {
		return nil, err
	}
	return page.Page{
		Title: "Ridge regression, seen", Body: template.HTML(body.String()),
		Style: template.CSS(style), Script: template.JS(script),
	}.HTML()
}
