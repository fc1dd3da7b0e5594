package model

import (
	"fmt"
	"io"
	"math"
	"strconv"

	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/fitting/analysis"
	"example.com/ridgewalk/cmd/internal/fitting/reading"
	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/data/sheet"
	"example.com/ridgewalk/matrix"
)

// A Tally tells what came of predicting.
type Tally struct {
	Rows, Predicted int    // the rows that were written, and those of them that have a prediction
	Score           string // in words, if the table has the target
}

// Apply writes the predictions for a file's content as CSV, and leaves its notes in the file.
func (m Model) Apply(out io.Writer, file *reading.File, content []byte, options sheet.Options) (Tally, error) {
	if options.NoHeader && m.file.Headerless == 0 {
		return Tally{}, cli.UsageError("this model finds its columns by name; add a header, and leave out -no-header")
	}
	var tally Tally
	err := file.Read(content, m.reading(options), func(table *sheet.Sheet) error {
		scored, err := m.writePredictions(out, table, &tally)
		if err != nil {
			return err
		}
		tally.Score, err = scored.score(table)
		if err != nil { // no reason to withhold the predictions
			table.Notices.Excuse("no score", err)
		}
		return nil
	})
	return tally, err
}

// reading completes the user's options with what the model knows of its file.
func (m Model) reading(options sheet.Options) sheet.Options {
	options.Inputs, options.EveryRow = m.Inputs, true
	options.Scored = &sheet.Input{
		Name:    m.file.Target,
		Unit:    m.file.TargetUnit,
		Typical: m.file.TargetTypical,
		Decimal: reading.DecimalMarks[m.file.TargetDecimal],
	}
	options.Target = m.file.Target
	options.NoHeader = m.file.Headerless > 0
	options.Width = m.file.Headerless
	options.NA = append(options.NA, m.file.MissingMarks...)
	return options
}

// outcomes are those of the rows that have both a target and a prediction.
type outcomes struct{ actual, predicted []float64 }

func (m Model) writePredictions(out io.Writer, table *sheet.Sheet, tally *Tally) (scored outcomes, err error) {
	rows, err := table.Encode()
	if err != nil {
		return scored, err
	}
	line := []byte("line,prediction\n")
	for row := range rows {
		line = strconv.AppendInt(line, int64(row.Line), 10)
		line = append(line, ',')
		predicted, ok := m.predictRow(row, &table.Notices)
		tally.Rows++
		if ok {
			tally.Predicted++
			line = append(line, text.Exact(predicted)...)
		}
		if ok && !math.IsNaN(row.Target) {
			scored.actual = append(scored.actual, row.Target)
			scored.predicted = append(scored.predicted, predicted)
		}
		line = append(line, '\n')
		if _, err := out.Write(line); err != nil {
			return scored, err
		}
		line = line[:0]
	}
	return scored, nil
}

// predictRow returns a row's prediction, if it has one, and gives notice of any gap in it.
func (m Model) predictRow(row sheet.Row, notices *sheet.Notices) (float64, bool) {
	const ifLost = "no prediction for a missing value or an unseen level (a model that fills them in would give one)"
	reading.NoteGap(notices, row, ifLost)
	if row.Features == nil {
		return 0, false
	}
	x := matrix.Wrap(1, len(row.Features), row.Features)
	predicted, err := m.Predict(m.Expand(x))
	if err != nil {
		notices.Add("no prediction, as it is too large for float64", fmt.Sprint("line ", row.Line))
		return 0, false
	}
	return predicted[0], true
}

// score returns a line of text, or nothing if no row has an outcome.
func (o outcomes) score(table *sheet.Sheet) (string, error) {
	if err := table.CheckTarget(); err != nil {
		return "", err
	}
	if o.actual == nil {
		return "", nil
	}
	s, err := analysis.NewScore(o.actual, o.predicted)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("Score on %d of %s: R² %s, RMS error %s",
		len(o.actual), text.Count(table.Rows, "row"), s.ShownR2(), text.Number(s.RMSE, 5)), nil
}
