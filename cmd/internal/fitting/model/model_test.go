package model

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/fitting/fittest"
	"example.com/ridgewalk/cmd/internal/fitting/reading"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
	"example.com/ridgewalk/data/sheet"
)

// apply returns a model's predictions for a table, row by row, and its score. A row without one has NaN.
func apply(t *testing.T, saved []byte, table string) (predictions []float64, score string) {
	t.Helper()
	m, err := Load(saved)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	tally, err := m.Apply(&out, &reading.File{}, []byte(table), sheet.Options{})
	score = tally.Score
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Fields(out.String())[1:] {
		_, cell, _ := strings.Cut(row, ",")
		prediction, err := strconv.ParseFloat(cmp.Or(cell, "NaN"), 64)
		if err != nil {
			t.Fatal(err)
		}
		predictions = append(predictions, prediction)
	}
	return predictions, score
}

func TestASavedModelPredictsAsItWasFitted(t *testing.T) {
	for _, c := range []struct {
		name, table, flags, rows string
		want                     []float64
	}{
		{"ridge, not least squares", fittest.Line, "-no-scale -alpha 2", "x\n0\n10\n", []float64{0.5, 10.5}},
		{"own units, though standardized", fittest.Line, "-alpha 4", "x\n2.5\n12.5\n", []float64{3, 10}},
		{"a gap and a mark", fittest.Line, "-no-scale -alpha 2 -missing fill -na -1", "x\nNA\n-1\n", []float64{3, 3}},
		{"no header", "1,1\n2,3\n3,2\n4,6\n", "-no-header -target 2 -no-scale -alpha 2", "0\n10\n", []float64{0.5, 10.5}},
		{"a decimal comma", "x;y\n1,0;1\n2,0;3\n3,0;2\n4,0;6\n", "-no-scale -alpha 2", "x;z\n1,500;0\n", []float64{2}},
		{"labels as spelled", "c,y\nb,1\nB,5\nb,3\nB,7\n", "-category c -alpha 0", "c\nB\nb\n", []float64{6, 2}},
		{
			"levels and powers", "side,x,y\nl,0,1\nl,1,2\nr,2,15\nl,3,10\nr,1,12\nr,4,27\n", // 1 + 10·(side is r) + x²
			"-degree 2 -alpha 0", "x,side\n5,L\n-2,r\n", []float64{26, 15},
		},
	} {
		saved, err := Save(fittest.Fit(t, c.table, "", c.flags))
		if err != nil {
			t.Fatal(err)
		}
		got, _ := apply(t, saved, c.rows)
		golden.Near(t, c.name, got, c.want, 1e-10)
	}
}

// byHand is the model 1 + 2x + 10·(side is right).
const byHand = `{"format": "ridgewalk model", "version": 2, "target": "y", "alpha": 1, "intercept": 1, "inputs": [
	{"name": "x", "weights": [2]},
	{"name": "side", "levels": ["left", "right"], "weights": [10], "fill": [0.25]}]}`

func TestTheScoreCountsRowsWithATargetAndAPrediction(t *testing.T) {
	got, score := apply(t, []byte(byHand), "x,side,y\n1,left,4\n2,right,12\n3,middle,\n,left,7\n")
	if fmt.Sprint(got) != "[3 15 9.5 NaN]" {
		t.Errorf("the predictions are %v", got)
	}
	// It misses by 1 and 3, and the targets are 4 from their mean: R² = 1 − 5/16.
	if score != "Score on 2 of 4 rows: R² 0.6875, RMS error 2.2361" {
		t.Errorf("the score is %q", score)
	}
}

func TestDamageIsRefused(t *testing.T) {
	for _, c := range []struct{ sound, damaged string }{
		{`"version": 2`, `"version": 3`},
		{`"version": 2`, `"version": 2, "degree": 2`},
		{`"intercept": 1`, `"intercept": null`},
		{`[2]`, `[null]`},
		{`[2]`, `[2, 3]`},
		{`[0.25]`, `[null]`},
		{`[0.25]`, `[0.25, 0.75]`},
		{`"right"`, `"LEFT"`},
		{`"side"`, `"X"`},
		{`"side"`, `""`},
	} {
		if _, err := Load([]byte(strings.Replace(byHand, c.sound, c.damaged, 1))); err == nil {
			t.Errorf("%s is taken in place of %s", c.damaged, c.sound)
		}
	}
}
