// Playground writes a page with the course. In its other views the reader drags points, edits the
// derivation's table, does the algebra, fills in the worksheet and fits a file.
//
// The page runs this project's own code. Package view turns events into markup, package wasm
// hands it to the browser, and this command compiles the two and packs them into the page.
package main

import (
	_ "embed"
	"fmt"
	"html/template"

	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/fitting/report"
	"example.com/ridgewalk/cmd/internal/render/page"
	"example.com/ridgewalk/cmd/internal/render/typeset"
)

var (
	//go:embed help.txt
	help string
	//go:embed playground.css
	style string
	//go:embed desk.css
	deskStyle string
	//go:embed course.css
	courseStyle string
	//go:embed save.css
	saveStyle string
	//go:embed patch.js
	patchScript string
	//go:embed data.js
	dataScript string
	//go:embed save.js
	saveScript string
	//go:embed history.js
	historyScript string
	//go:embed playground.js
	script string
	//go:embed start.html
	body string // shows until the program has started, and stays if it cannot
)

func main() { cli.Main("playground", run) }

var run = cli.PageCommand(help, "playground.html", render)

func render() ([]byte, error) {
	program, support, err := compile()
	if err != nil {
		return nil, err
	}
	goSupport := "function goSupport() {\n" + string(support) + "}\n" // the worker needs its text too
	return page.Page{
		Title:  "Ridge playground",
		Style:  template.CSS(typeset.CSS + report.CSS + style + deskStyle + courseStyle + saveStyle),
		Body:   template.HTML(fmt.Sprintf(body, pack(program))),
		Script: template.JS(goSupport + patchScript + dataScript + saveScript + historyScript + script),
	}.HTML()
}
