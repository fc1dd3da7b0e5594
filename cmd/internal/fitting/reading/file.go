package reading

import (
	"errors"
	"runtime/debug"

	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/data/sheet"
)

// A File is a user's table, with what there is to tell of how it was read.
type File struct {
	Path   string // or "" for a text with no name
	IsTest bool   // its lines are named with -test-skip and -test-keep

	// Read fills in these, as far as it gets.
	Names []string // of its columns
	Head  []sheet.ShownRow
	Rows  int
	Lines int
	Notes []Note
}

// Read reads the file's content, and hands the table to use. An error of either is a [Refusal].
func (f *File) Read(content []byte, options sheet.Options, use func(*sheet.Sheet) error) error {
	const headRows = 5
	table, err := parse(content, options)
	f.Names, f.Rows, f.Lines = table.Names, table.Rows, table.Lines
	if err == nil {
		f.Head = table.Head(headRows)
		err = use(table)
	}
	f.Notes = f.Word(table.Notices)
	return f.Refusal(err)
}

func parse(content []byte, options sheet.Options) (*sheet.Sheet, error) {
	if len(content) > LargeData {
		restore := CollectEagerly()
		defer restore()
		defer debug.FreeOSMemory() // of the file's text, before the features need room
	}
	return sheet.Read(content, options)
}

// Word makes notes of notices on the file.
func (f File) Word(notices sheet.Notices) []Note {
	notes := make([]Note, len(notices))
	for k, notice := range notices {
		notes[k] = Note{
			Brief: text.Safe(notice.String()),
			Whole: text.Safe(notice.Whole()),
			Offer: f.Offer(notice.Remedy),
		}
	}
	return notes
}

// Refusal puts the file's name before an error, if there is one, and makes offers of its remedies.
func (f File) Refusal(err error) error {
	if err == nil {
		return nil
	}
	refusal := &Refusal{Problem: err.Error()}
	errors.As(err, &refusal) // it may be one already
	var ofReader *sheet.Refusal
	if errors.As(err, &ofReader) {
		refusal.Offers = make([]Offer, len(ofReader.Remedies))
		for k, remedy := range ofReader.Remedies {
			refusal.Offers[k] = f.Offer(remedy)
		}
	}
	if f.Path != "" {
		refusal.Problem = cli.DisplayName(f.Path) + ": " + refusal.Problem
	}
	return refusal
}
