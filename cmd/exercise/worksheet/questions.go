package worksheet

import (
	"slices"

	"example.com/ridgewalk/cmd/exercise/mistake"
)

// A question is one line of the answers.
type question struct {
	step    int
	label   string
	aliases []string // other labels, as key writes them
	columns int      // of a matrix; 0 for a list
	answer  func(w mistake.Work, s Sheet) []float64
}

var questions = []question{
	{1, "mean x1", []string{"x1mean"}, 0, func(w mistake.Work, _ Sheet) []float64 { return w.Means[0:1] }},
	{1, "mean x2", []string{"x2mean"}, 0, func(w mistake.Work, _ Sheet) []float64 { return w.Means[1:2] }},
	{1, "mean y", []string{"ymean"}, 0, func(w mistake.Work, _ Sheet) []float64 { return w.Means[2:3] }},
	{2, "centered x1", []string{"centredx1"}, 0, func(w mistake.Work, _ Sheet) []float64 { return w.Columns[0] }},
	{2, "centered x2", []string{"centredx2"}, 0, func(w mistake.Work, _ Sheet) []float64 { return w.Columns[1] }},
	{2, "centered y", []string{"centredy"}, 0, func(w mistake.Work, _ Sheet) []float64 { return w.Columns[2] }},
	{3, "XtX", []string{"xx"}, 2, func(w mistake.Work, _ Sheet) []float64 { return slices.Concat(w.Gram...) }},
	{4, "Xty", []string{"xy"}, 0, func(w mistake.Work, _ Sheet) []float64 { return w.Downhill }},
	{5, "XtX + alpha I", []string{"xtxai", "xxalphai"}, 2, func(w mistake.Work, _ Sheet) []float64 { return slices.Concat(w.Penalized...) }},
	{6, "inverse", nil, 2, func(w mistake.Work, _ Sheet) []float64 { return slices.Concat(w.Inverse...) }},
	{7, "weights", []string{"w"}, 0, func(w mistake.Work, _ Sheet) []float64 { return w.Weights }},
	{8, "intercept", []string{"b"}, 0, func(w mistake.Work, _ Sheet) []float64 { return []float64{w.Intercept} }},
	{9, "prediction", nil, 0, func(w mistake.Work, s Sheet) []float64 { return []float64{w.Predict(s.New)} }},
}

// answers returns what a recipe gives for each question.
func (s Sheet) answers(recipe mistake.Recipe) [][]float64 {
	work := recipe.Follow(s.X, s.Y, s.Alpha)
	var all [][]float64
	for _, q := range questions {
		all = append(all, q.answer(work, s))
	}
	return all
}
