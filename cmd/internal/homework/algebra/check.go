package algebra

import (
	"cmp"
	"fmt"

	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// Check judges a working whose first line has the given number in its file.
func (p Problem) Check(working string, firstLine int) (report Report, err error) {
	failure := guarded(func() { report, err = p.check(working, firstLine, 1) })
	return report, cmp.Or(failure, err)
}

// guarded makes an error of a bug of ours, so that one sheet cannot stop the grading of a class.
func guarded(work func()) (err error) {
	defer func() {
		failure := recover()
		if failure != nil {
			err = fmt.Errorf("the checker failed on this working, through a fault of its own: %v", failure)
		}
	}()
	work()
	return nil
}

func (p Problem) check(working string, firstLine int, seed uint64) (Report, error) {
	c, err := p.judge(working, firstLine, seed)
	if err != nil {
		return Report{Lines: []Line{}, Goals: []Progress{}}, err
	}
	return reasonAbout(c, nil).report(), nil
}

func (r *reasoner) report() Report {
	report := Report{Lines: r.lines, Shapes: r.inferredShapes(), Goals: []Progress{}, GaveUpAt: r.gaveUpAt}
	for i := range report.Lines {
		line := &report.Lines[i]
		if line.Verdict.IsSound() && line.Rules == nil {
			line.Rules = []string{}
		}
		if line.hasRepair() && r.setting.WithholdsRepairs {
			line.Finding = line.withoutRepair()
		}
	}
	for _, g := range r.goals {
		report.Goals = append(report.Goals, g.Progress)
		report.Total += g.Mark
	}
	return report
}

// judge gives each line its verdict.
func (p Problem) judge(working string, firstLine int, seed uint64) (*checker, error) {
	setting, err := p.setting()
	if err != nil {
		return nil, err
	}
	text, err := readWithinLimits(withUnixLineEnds(working), setting.names)
	if err != nil {
		return nil, err
	}
	job := &job{setting: setting, text: text, firstLine: firstLine, seed: seed}
	job.judging, job.explaining = judgingBudget, explainingBudget
	first, err := job.run(shape.Guess{}, true)
	if err != nil {
		return nil, err
	}
	c := job.withRivals(first)
	job.blameCapitals(c)
	return c, nil
}

// The work that one working may take, in the units of package eval. Explanations have a budget of
// their own, so that many wrong lines do not leave the right ones unread.
const (
	judgingBudget    = 900_000
	explainingBudget = 500_000
	statementBudget  = 100_000
	repairBudget     = 15_000
)

// A job is the checking of one working, under as many readings as that takes.
type job struct {
	setting   setting
	text      *syntax.Text
	firstLine int
	seed      uint64

	judging, explaining int // what is left of the budgets
}

// run checks the working under one guess at its symbols. It returns nil if it does not fit that guess.
func (j *job) run(guess shape.Guess, explains bool) (*checker, error) {
	reading := shape.Infer(j.setting.Setting, j.text, guess)
	if reading == nil {
		return nil, nil
	}
	c, err := newChecker(j, reading, explains)
	if err != nil {
		return nil, err
	}
	for _, s := range reading.Statements {
		c.checkStatement(s)
	}
	return c, nil
}

// withRivals looks at the other guesses that could have been made, if some line is not sound. One
// that is about as likely, and gets further, is taken. Under any other, a line that would be sound
// is not blamed.
func (j *job) withRivals(first *checker) *checker {
	anyLine := func(Line) bool { return true }
	if first.IsStrained {
		first.withhold(anyLine, "It is not clear what the letters stand for. Declare them above, as in “A: n×p”.")
	}
	for _, guess := range first.Rivals {
		if first.firstFault() == noFault {
			break
		}
		if j.judging <= 0 {
			first.withhold(anyLine, "The working takes too much computing to tell what its letters stand for. "+
				"Declare them, as in A: n×p.")
			break
		}
		j.judging -= 3 * len(j.text.Source) // what it costs to infer the shapes again
		rival, _ := j.run(guess, false)
		if rival == nil {
			continue
		}
		if guess.IsClose && rival.firstFault() > first.firstFault() {
			taken, _ := j.run(guess, true)
			return taken
		}
		isSoundThere := func(line Line) bool {
			other := rival.lineAt(line.Number)
			if other == nil || rival.firstFault() < first.firstFault() {
				return false
			}
			there := other.Verdict
			return there.IsSound() || line.Why == "shapes" && there != Wrong && guess.Switch == shape.NoVectors
		}
		first.withhold(isSoundThere, "It is not true as it was read, but it may be if "+guess.Says+". "+
			"If that is what you mean, declare it above.")
	}
	return first
}
