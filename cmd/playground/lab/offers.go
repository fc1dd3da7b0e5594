package lab

import (
	"errors"
	"maps"
	"slices"

	"example.com/ridgewalk/cmd/internal/fitting/analysis"
	"example.com/ridgewalk/cmd/internal/fitting/reading"
)

// withoutDeadEnds tries each note's offer, and takes away those with which the files would be refused.
func withoutDeadEnds(notes []reading.Note, job Job, open analysis.Opener) []reading.Note {
	notes = slices.Clone(notes)
	for k, note := range notes {
		if note.Offer.Label != "" && isDeadEnd(note.Offer, job, open) {
			notes[k].Offer = reading.Offer{}
		}
	}
	return notes
}

var errUntried = errors.New("the file is too large to read for every offer")

// isDeadEnd reads the files once more. Where that would keep the user waiting, it trusts the offer.
func isDeadEnd(offer reading.Offer, job Job, open analysis.Opener) bool {
	const mostBytesTried = 2 << 20
	job.Settings = maps.Clone(job.Settings)
	reading.Accept(job.Settings, offer.Settings)
	s, err := settingsOf(job)
	if err != nil {
		return true
	}
	err = analysis.TryReading(*s, func(file reading.File) ([]byte, error) {
		content, err := open(file)
		if len(content) > mostBytesTried {
			return nil, errUntried
		}
		return content, err
	})
	return err != nil && !errors.Is(err, errUntried)
}
