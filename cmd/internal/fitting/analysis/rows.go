package analysis

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/ridgewalk/cmd/internal/fitting/reading"
	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/data/sheet"
	"example.com/ridgewalk/matrix"
)

// maxSide limits the smaller of the numbers of rows and features, s, since each
// decomposition takes about s³ steps. All folds together may take as many as ten of those.
const maxSide = 3000

// Rows are what the files hold, as features and targets.
type Rows struct {
	Source, TestSource reading.File
	Target             sheet.Input
	Design             Design
	Names              []string // of the features
	Train, Test        Part     // Test is empty if there are no test rows
	Filled             []bool   // the training rows in which a missing number was filled in; nil without that setting

	doubts sheet.Notices // on far values
}

// A Part is some of the rows.
type Part struct {
	X *matrix.Matrix
	Y []float64
}

// An Opener returns the content of a file that the settings name.
type Opener func(reading.File) ([]byte, error)

// TryReading returns the error, if any, with which [Run] would refuse the files.
func TryReading(s Settings, open Opener) error {
	_, err := readRows(s, open)
	return err
}

// readRows makes the training rows and the test rows. Even with an error, they have the notes so far.
func readRows(s Settings, open Opener) (Rows, error) {
	r := Rows{Source: reading.File{Path: s.File}, TestSource: reading.File{Path: s.TestFile, IsTest: true}}
	content, err := open(r.Source)
	if err != nil {
		return r, err
	}
	collect := func(table *sheet.Sheet) error { return r.collect(s, table) }
	if err := r.Source.Read(content, s.Reading, collect); err != nil {
		return r, err
	}
	if s.Reading.Fill {
		r.fillMissing()
	}
	if s.TestFile != "" {
		if err := r.readTest(s, open); err != nil {
			return r, err
		}
	}
	r.Train.X = r.Design.Expand(r.Train.X)
	if err := r.Design.checkPowers(r.Train.X); err != nil {
		return r, err
	}
	if r.Test.X == nil {
		return r, nil
	}
	r.Test.X = r.Design.Expand(r.Test.X)
	return r, r.Design.checkPowers(r.Test.X)
}

// collect builds the features only once they are known to be within the limits. It sets aside the test share.
func (r *Rows) collect(s Settings, table *sheet.Sheet) error {
	plan, err := table.Plan()
	if err != nil {
		return err
	}
	var split data.Split
	if s.TestSize > 0 {
		split, err = data.TrainTestSplit(plan.Rows, s.TestSize, s.Seed)
		if err != nil {
			return err
		}
	}
	if err := s.checkSize(plan, plan.Rows-len(split.Test)); err != nil {
		return err
	}
	all, err := plan.Build()
	if err != nil {
		return err
	}
	r.doubts = farNotices(all)
	r.Target = all.Target
	r.Design = Design{all.Inputs, s.Degree}
	r.Names = r.Design.Features()
	x, y := all.Features.Values, all.Y
	r.Train = Part{x, y}
	if s.TestSize > 0 {
		r.Train = Part{x.PickRows(split.Train), data.Pick(y, split.Train)}
		r.Test = Part{x.PickRows(split.Test), data.Pick(y, split.Test)}
	}
	return nil
}

// foldsFor returns the number of folds for n training rows.
func (s Settings) foldsFor(n int) int { return cmp.Or(s.Folds, min(10, n)) }

// cellLimit is the most that rows × features may be.
func (s Settings) cellLimit() int { return cmp.Or(s.MostCells, sheet.MaxCells) }

// checkSize refuses a plan that is too large or too small to fit, with n training rows.
func (s Settings) checkSize(plan sheet.Plan, n int) error {
	most := cmp.Or(s.MostFeatures, sheet.MaxColumns)
	most = min(most, s.cellLimit()/plan.Rows)
	if n > maxSide {
		most = min(most, maxSide)
	}
	if err := plan.Limit(most); err != nil {
		return err
	}
	p := len(Design{plan.Inputs, s.Degree}.Features())
	side := float64(min(n, p))
	affordableFolds := 10 * math.Pow(maxSide/side, 3)
	mostFolds := int(min(float64(n), affordableFolds))
	switch {
	case n < 2:
		return errors.New("a fit needs at least 2 complete rows; add some, or set aside fewer")
	case p > most:
		numericColumns := (p - plan.Features) / (s.Degree - 1)
		problem := fmt.Sprintf("the powers make %d features, past the limit of %d for %d rows; use fewer columns",
			p, most, plan.Rows)
		return reading.Refuse(problem, lowerDegree(1+(most-plan.Features)/numericColumns))
	case s.foldsFor(n) > mostFolds:
		problem := fmt.Sprintf("%d rows and %s allow only %d folds; change the table", n, text.Count(p, "feature"), mostFolds)
		return reading.Refuse(problem, reading.Set("folds", fmt.Sprint(mostFolds), fmt.Sprintf("Use %d folds", mostFolds)))
	}
	return nil
}

// readTest reads the test file with the training file's units, levels and means.
func (r *Rows) readTest(s Settings, open Opener) error {
	content, err := open(r.TestSource)
	if err != nil {
		return err
	}
	options := s.Reading
	options.Inputs = append(slices.Clone(r.Design.Inputs), r.Target) // so each row ends with its target
	options.Skip, options.Keep = s.TestSkip, s.TestKeep
	options.Width = len(r.Source.Names)
	return r.TestSource.Read(content, options, func(table *sheet.Sheet) error { return r.collectTest(s, table) })
}

func (r *Rows) collectTest(s Settings, table *sheet.Sheet) error {
	most := s.cellLimit() / len(r.Names)
	if table.Rows > most {
		return fmt.Errorf("the table is past the limit of %d rows for %d features; use a part of it", most, len(r.Names))
	}
	rows, err := table.Encode()
	if err != nil {
		return err
	}
	width := r.Train.X.Cols()
	values := make([]float64, 0, table.Rows*width)
	for row := range rows {
		reading.NoteGap(&table.Notices, row, "left out for a missing value or an unseen level")
		if row.Features != nil {
			values = append(values, row.Features[:width]...)
			r.Test.Y = append(r.Test.Y, row.Features[width])
		}
	}
	if r.Test.Y == nil {
		const problem = "no row is left to score on; give them targets and complete them"
		return reading.Refuse(problem, r.Source.Offer(sheet.Remedy{Fill: !s.Reading.Fill}))
	}
	r.Test.X = matrix.Wrap(len(r.Test.Y), width, values)
	return nil
}
