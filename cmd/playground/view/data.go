package view

import (
	"encoding/json"
	"strings"

	"example.com/ridgewalk/cmd/internal/fitting/reading"
	"example.com/ridgewalk/cmd/playground/lab"
)

// Data is the view that fits a user's table. Its controls are the flags of ridge fit, so the command
// that it shows gives the same. It only asks for work: the browser holds the files, hands [Data.Job]
// to package lab, and brings back the events "progress" and "outcome".
type Data struct {
	Choices
	Fit, Predict Task
	Doing        string // the progress of the job
	Stopped      bool
	Oversize     string // the name of a file that was refused for its size
}

func (d *Data) handle(name, value string) {
	action, subject, _ := strings.Cut(name, " ")
	switch action {
	case "progress":
		d.Doing = value
		return
	case "stop":
		d.Stopped = true
		return
	case "outcome":
		task := d.due()
		if task != nil {
			task.receive(value)
		}
	case "file":
		d.choose(subject, value)
	case "sample":
		sample, ok := lab.Samples[value]
		if ok {
			d.choose("fit", "0 "+value)
			d.set("target", sample().Target)
		}
	case "predict-remedy":
		if d.Predict.File != "" {
			reading.Accept(d.Predict.Settings, decodeOffer(value))
			d.Predict.IsDue = true
		}
	default:
		if d.Fit.File != "" {
			d.change(action, subject, value)
		}
	}
	d.settle()
	d.Doing = "Reading"
	d.Stopped = false
	if d.Fit.IsDue && d.Predict.File != "" { // a new model makes new predictions
		d.Predict.IsDue = true
	}
}

// choose takes a file for fit, test or predict. The value is its size, and then its name.
func (d *Data) choose(purpose, value string) {
	size, name, _ := strings.Cut(value, " ")
	_, isSmallEnough := whole(size, 0, lab.MostBytes)
	if !isSmallEnough {
		d.Oversize = name
		return
	}
	d.Oversize = ""
	edition := d.Fit.Edition + d.Predict.Edition + 1
	job := lab.Job{Command: purpose, File: name, Settings: reading.Settings{}, Edition: edition}
	fresh := Task{Job: job, IsDue: true}
	switch {
	case purpose == "fit":
		*d = Data{Choices: Choices{flags: reading.Settings{}}, Fit: fresh}
	case purpose == "predict":
		d.Predict = fresh
	case d.Fit.File != "":
		d.Fit.Edition = edition
		d.change("test", "", name)
	}
}

// change acts for a control of the fit.
func (d *Data) change(control, column, value string) {
	d.Fit.IsDue = true
	switch control {
	case "again": // the same job is due once more
	case "remedy":
		d.accept(decodeOffer(value))
	case "column":
		d.setUse(column, value)
	case "rule":
		d.setRule(value)
	case "test", "test-size":
		d.setTest(control, value)
	default:
		d.set(control, value)
	}
}

// settle gives the fit the settings that are in force. A new choice can change those, and so can new columns.
func (d *Data) settle() {
	settings := d.inForce(d.Fit.Table)
	if settings.Encode() != d.Fit.Settings.Encode() {
		d.Fit.Settings = settings
		d.Fit.IsDue = true
	}
}

// Value is the text of a flag's control.
func (d *Data) Value(flag string) string {
	if d.isOverruled(flag) {
		return ""
	}
	return d.typed(flag)
}

// HasPredictions reports whether there is an outcome of predicting to show.
func (d *Data) HasPredictions() bool {
	return len(d.Fit.Made) > 0 && d.Predict.File != "" && !d.Predict.IsDue
}

// due returns the task that should be worked on, or nil.
func (d *Data) due() *Task {
	switch {
	case d.Stopped:
		return nil
	case d.Fit.IsDue:
		return &d.Fit
	case d.Predict.IsDue && d.Fit.Succeeded():
		return &d.Predict
	}
	return nil
}

// Job returns in JSON the job that should be running, or "".
func (d *Data) Job() string {
	if d.due() == nil {
		return ""
	}
	job, _ := json.Marshal(d.due().Job) // it holds nothing that could fail
	return string(job)
}
