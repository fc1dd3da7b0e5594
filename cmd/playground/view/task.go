package view

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/fitting/reading"
	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/cmd/playground/lab"
	"example.com/ridgewalk/data"
)

// A Task is a job with its latest outcome.
type Task struct {
	lab.Job
	lab.Outcome
	IsDue bool // the outcome is that of an earlier job
}

// decodeOffer returns the settings that a button encodes.
func decodeOffer(encoded string) reading.Settings {
	settings, _ := url.ParseQuery(encoded) // the page wrote it
	return settings
}

// receive takes an outcome in JSON. One that has no table leaves the last in view, for its controls.
func (t *Task) receive(encoded string) {
	last := t.Table
	t.Outcome = lab.Outcome{}
	t.IsDue = false
	json.Unmarshal([]byte(encoded), &t.Outcome) // package lab wrote it
	if t.Table.Names == nil {
		t.Table.Names = last.Names
		t.Table.Head = last.Head
		t.Table.Rows = last.Rows
	}
}

// Succeeded reports whether the present job has made its files.
func (t Task) Succeeded() bool { return !t.IsDue && t.Refusal == nil && t.Made != nil }

// HasTarget reports whether there is a column to predict.
func (t Task) HasTarget() bool { return t.Settings.Has("target") }

// Lists reports whether a flag names a column.
func (t Task) Lists(flag, column string) bool {
	return slices.Contains(t.Settings[flag], t.Table.Handle(column))
}

// Arguments follow the command on its line. They are "" if some shell would spoil them.
func (t Task) Arguments() string {
	file := reading.ShellWord(t.File)
	flags := reading.AsFlags(t.Settings)
	spoilsFile := file == "" || strings.HasPrefix(file, "-")
	spoilsFlags := flags == "" && len(t.Settings) > 0
	if spoilsFile || spoilsFlags {
		return ""
	}
	return strings.TrimSpace(file + " " + flags)
}

// Sample returns the built-in table that is being fitted, or nil.
func (t Task) Sample() *data.Set {
	load, ok := lab.Samples[t.File]
	if !ok {
		return nil
	}
	set := load()
	return &set
}

// IsBoston reports whether the table is the one that needs a word of warning.
func (t Task) IsBoston() bool { return t.File == lab.BostonPath }

// HasReport reports whether the latest outcome is a fit, even if a newer one is due.
func (t Task) HasReport() bool { return len(t.Made) > 0 && t.Refusal == nil }

// HasSettings reports whether there is reason to show the settings: one is made, or one may get past a refusal.
func (t Task) HasSettings() bool { return len(t.Settings) > 0 || t.Refusal != nil }

// wording returns a note with all of its items, unless that is too long to read.
func wording(note reading.Note) string {
	const longest = 400 // bytes
	if len(note.Whole) > longest {
		return note.Brief
	}
	return note.Whole
}

// shorten cuts the end off a text that has more than so many letters. Its start is what a reader goes by.
func shorten(s string, most int) string {
	letters := []rune(text.Safe(s))
	if len(letters) <= most {
		return string(letters)
	}
	return string(letters[:most-1]) + "…"
}
