// Package lab does the long work of the playground's data view, as ridge fit and ridge predict would.
// The browser runs it in a worker, so that the page never waits for it.
package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/fitting/analysis"
	"example.com/ridgewalk/cmd/internal/fitting/model"
	"example.com/ridgewalk/cmd/internal/fitting/reading"
	"example.com/ridgewalk/cmd/internal/fitting/report"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/data/sheet"
)

// The limits are lower than the command's, as a browser has one core for this and no vector instructions.
// The view's template states them.
const (
	MostBytes    = 20 << 20
	MostFeatures = 1000 // and columns
	MostCells    = 5_000_000
)

// Where the built-in tables are, in a clone.
const (
	BostonPath   = "data/sets/boston.csv"
	DiabetesPath = "data/sets/diabetes.csv"
)

// Samples are the tables that need no file, by their paths.
var Samples = map[string]func() data.Set{BostonPath: data.Boston, DiabetesPath: data.Diabetes}

// A Job is a command line. Without a target, a fit only shows the table.
type Job struct {
	Command  string // fit or predict
	File     string
	Settings reading.Settings
	Edition  int // tells apart files of one name
}

// An Outcome is what a job has found.
type Outcome struct {
	Table     reading.File
	Roles     map[string]string // of the columns that were fitted: number or category
	TestNotes []reading.Note
	Refusal   *reading.Refusal
	Tally     model.Tally       // of predictions
	Made      map[string]string // the texts of report.html, of its body, of model.json or of predictions.csv
}

// Do does a job. The files are those that the user has chosen for fit, test and predict, and model.json.
func Do(job Job, files func(name string) []byte, progress func(doing string)) Outcome {
	o := Outcome{Table: reading.File{Path: job.File}}
	var err error
	if job.Command == "fit" {
		err = o.fit(job, files, progress)
	} else {
		err = o.predict(job, files)
	}
	if len(o.Table.Names) > MostFeatures { // too many to show, or to choose from
		o = Outcome{}
		err = fmt.Errorf("the table is past the page's limit of %d columns; use the command", MostFeatures)
	}
	errors.As(reading.File{}.Refusal(err), &o.Refusal) // which stays nil if there is no error
	return o
}

// settingsOf returns what a job's flags say, with the page's limits.
func settingsOf(job Job) (*analysis.Settings, error) {
	flags := cli.NewFlags("")
	s := analysis.Flags(flags)
	s.File = job.File
	s.Detail = analysis.ForReport
	s.MostFeatures = MostFeatures
	s.MostCells = MostCells
	if err := reading.Apply(flags, job.Settings); err != nil {
		return nil, err
	}
	if s.Reading.Target == "" {
		return s, nil
	}
	return s, s.Check(flags)
}

func (o *Outcome) fit(job Job, files func(string) []byte, progress func(string)) error {
	open := func(file reading.File) ([]byte, error) {
		if file.IsTest {
			return files("test"), nil
		}
		sample, isSample := Samples[file.Path]
		if isSample {
			return []byte(sample().CSV), nil
		}
		return files("fit"), nil
	}
	s, err := settingsOf(job)
	if err != nil {
		return err
	}
	if s.Reading.Target == "" {
		content, _ := open(o.Table)
		return o.Table.Read(content, s.Reading, func(*sheet.Sheet) error { return nil })
	}

	result, err := analysis.Run(*s, open, progress)
	o.Table = result.Source
	o.Table.Notes = withoutDeadEnds(slices.Concat(o.Table.Notes, result.Remarks), job, open)
	o.TestNotes = withoutDeadEnds(result.TestSource.Notes, job, open)
	if err != nil {
		return err
	}
	o.Roles = map[string]string{}
	for _, in := range result.Design.Inputs {
		o.Roles[in.Name] = "number"
		if in.Levels != nil {
			o.Roles[in.Name] = "category"
		}
	}
	progress("Drawing the report")
	page, body, pageErr := report.Report{Result: result}.Page()
	saved, saveErr := model.Save(result)
	o.Made = map[string]string{"report.html": string(page), "body": body, "model.json": string(saved)}
	return cmp.Or(pageErr, saveErr)
}

func (o *Outcome) predict(job Job, files func(string) []byte) error {
	var options sheet.Options
	flags := cli.NewFlags("")
	reading.Flags(flags, &options)
	fitted, err := model.Load(files("model.json"))
	if err != nil {
		return err
	}
	if err := reading.Apply(flags, job.Settings); err != nil {
		return err
	}
	var predictions strings.Builder
	o.Tally, err = fitted.Apply(&predictions, &o.Table, files("predict"), options)
	o.Made = map[string]string{"predictions.csv": predictions.String()}
	return err
}
