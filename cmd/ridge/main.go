// Ridge fits ridge regression to a table of your own, and predicts from a saved model.
// docs/your-data.md is its guide, and the packages in cmd/internal/fitting do the work.
package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"strings"

	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/fitting/analysis"
	"example.com/ridgewalk/cmd/internal/fitting/model"
	"example.com/ridgewalk/cmd/internal/fitting/reading"
	"example.com/ridgewalk/cmd/internal/fitting/report"
	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/data/sheet"
)

//go:embed help.txt
var help string

const maxFileBytes = 4 << 30

func main() { cli.Main("ridge", run) }

var run = cli.Subcommands(text.Section(help, "ridge"), map[string]cli.Command{"fit": fit, "predict": predict})

func fit(args []string, console cli.Console) error {
	flags := cli.NewFlags(text.Section(help, "fit"))
	settings := analysis.Flags(flags)
	modelPath := flags.String("o", "", "save the model to the file `MODEL`")
	reportPath := flags.String("report", "", "write an illustrated report to the file `PAGE`")
	asJSON := flags.Bool("json", false, "print the results as JSON")
	withCode := flags.Bool("code", false, "also print code that fits the same model in R and Python")
	names, err := flags.Parse(args, console, 1, 1)
	if err != nil {
		return err
	}
	if *asJSON && *withCode {
		return cli.UsageError("give -json or -code, not both")
	}
	settings.File = names[0]
	if err := settings.Check(flags); err != nil {
		return err
	}
	inputs := []string{settings.File, settings.TestFile}
	if err := checkOutputs(console, inputs, *modelPath, *reportPath); err != nil {
		return err
	}
	if *reportPath != "" {
		settings.Detail = analysis.ForReport
	} else if *asJSON {
		settings.Detail = analysis.ForJSON
	}

	progress := console.Progress("Reading")
	open := func(file reading.File) ([]byte, error) {
		return console.ReadRows(file.Path, maxFileBytes, sheet.MaxRows)
	}
	result, err := analysis.Run(*settings, open, progress.Set)
	progress.Stop()
	reading.Print(console, "", result.Source.Notes)
	reading.Print(console, "in the test file, ", result.TestSource.Notes)
	reading.Print(console, "", result.Remarks)
	if err != nil {
		return err
	}
	if err := save(result, *modelPath, *reportPath); err != nil {
		return err
	}
	if *asJSON {
		return text.JSON(console.Out).Encode(summarize(result))
	}
	printReport(console.Out, report.Report{Result: result})
	if *withCode {
		printCode(console.Out, report.Report{Result: result})
	}
	written := strings.TrimSpace(*modelPath + " " + *reportPath)
	if written != "" {
		fmt.Fprintf(console.Out, "\nWrote %s\n", text.Safe(written))
	}
	return nil
}

// save writes the model and the report, where they have a path.
func save(result *analysis.Result, modelPath, reportPath string) error {
	if modelPath != "" {
		file, err := model.Save(result)
		if err != nil {
			return err
		}
		if err := cli.WriteFile(modelPath, file); err != nil {
			return err
		}
	}
	if reportPath == "" {
		return nil
	}
	page, _, err := report.Report{Result: result}.Page()
	if err != nil {
		return err
	}
	return cli.WriteFile(reportPath, page)
}

func predict(args []string, console cli.Console) error {
	var options sheet.Options
	flags := cli.NewFlags(text.Section(help, "predict"))
	reading.Flags(flags, &options)
	output := flags.String("o", "", "write to this `FILE`, not to standard output")
	names, err := flags.Parse(args, console, 2, 2)
	if err != nil {
		return err
	}
	if err := checkOutputs(console, names, *output); err != nil {
		return err
	}
	modelPath, tablePath := names[0], names[1]
	fitted, err := loadModel(console, modelPath)
	if err != nil {
		return err
	}
	content, err := console.ReadRows(tablePath, maxFileBytes, sheet.MaxRows)
	if err != nil {
		return err
	}

	var saved bytes.Buffer
	if *output != "" {
		console.Out = &saved
	}
	file := reading.File{Path: tablePath}
	progress := console.Progress("Predicting")
	tally, err := fitted.Apply(console.Out, &file, content, options)
	progress.Stop()
	reading.Print(console, "", file.Notes)
	fmt.Fprint(console.Err, text.Indent("", tally.Score))
	if err != nil || *output == "" {
		return err
	}
	return cli.WriteFile(*output, saved.Bytes())
}

func loadModel(console cli.Console, path string) (model.Model, error) {
	content, err := console.ReadFile(path, model.MaxBytes)
	if err != nil {
		return model.Model{}, err
	}
	fitted, err := model.Load(content)
	return fitted, cli.InFile(path, err)
}
