package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

func TestVersion2ModelsOpen(t *testing.T) {
	const file = "area,size,zip\n50 m²,1-bed,01234\n-999,3-bed,1234\n1 m²,,\n1 m²,1-bed,99\n"
	result := golden.Run(run, file, "predict", "testdata/model-v2.json", "-")
	if result.Out != "line,prediction\n2,676.5\n3,824.5\n4,510.5\n5,260.5\n" {
		t.Errorf("got %+v", result)
	}
}

func TestVersion2ModelsKeepTheirPowersAndTheirTarget(t *testing.T) {
	const file = "x;side;y\n2;left;1.200 kg\n?;right;1.300 kg\n"
	result := golden.Run(run, file, "predict", "testdata/model-v2-powers.json", "-")
	if result.Out != "line,prediction\n2,1203\n3,1303\n" { // 1000 + 1.5x + 50x², with x filled as 1 in line 3
		t.Errorf("got %+v", result)
	}
	golden.Says(t, result.Err, "Score on 2 of 2 rows: R² 0.9964, RMS error 3")

	// Bare numbers that are a thousand times the typical ones are in another unit.
	result = golden.Run(run, "x;side\n2000;left\n", "predict", "testdata/model-v2-powers.json", "-")
	if result.Status != 1 {
		t.Errorf("got %+v", result)
	}
	result = golden.Run(run, "x;side;y\n2;left;1200000\n", "predict", "testdata/model-v2-powers.json", "-")
	golden.Says(t, result.Err, "no score")
}

func TestPredictScoresWhatItCan(t *testing.T) {
	model := filepath.Join(t.TempDir(), "model.json")
	golden.Run(run, "x,y\n1,2\n2,4\n", "fit", "-", "-target", "y", "-alpha", "0", "-o", model)
	for file, want := range map[string]string{
		"x,Y\n1,3\n2,3\n3,\n,4\n5,9\n":             "Score on 3 of 5 rows: R² 0.8750, RMS error 1",
		"n,x,y\na,1,3\nb,2,3\nc,5,9\nTotal,8,15\n": "Score on 3 of 4 rows: R² 0.8750, RMS error 1",
		"x,y\n1,3\n2,unsold\n9,5\n":                `no score: not a number: line 3 ("unsold" in "y")`,
		"x,y\n1,\n2,?\n":                           "",
		"x\n1\n":                                   "",
	} {
		result := golden.Run(run, file, "predict", model, "-")
		hasEveryRow := strings.Count(result.Out, "\n") == strings.Count(file, "\n")
		if result.Status != 0 || !hasEveryRow || want == "" && result.Err != "" {
			t.Errorf("%q: %+v", file, result)
		}
		golden.Says(t, result.Err, want)
	}
}

// Version 1 weights were fitted to these cells as they were read then.
func TestVersion1ModelsKeepTheirReading(t *testing.T) {
	model := filepath.Join(t.TempDir(), "model.json")
	for _, c := range [][3]string{
		{`"unit": "bed", "weights": [-500]`, "id,z\n2-bed,1\n", "2,1000"},
		{`"unit": "LOT", "weights": [1]`, "id,z\nLOT-7,1\n", "2,-7"},
		{`"unit": "Jan", "weights": [1]`, "id,z\n7-Jan,1\n", "2,-7"},
		{`"unit": "$", "decimal": "comma", "weights": [1]`, "id;z\n$1,010;1\n", "2,1.01"},
		{`"unit": "kg", "weights": [1]`, "id\n70\n71\n", "2,70 3,71"},
		{`"levels": ["2024-03-01", "2024-03-02"], "weights": [3]`, "id\n2024-03-02\n", "2,3"},
		{`"levels": ["AA", "b"], "weights": [3]`, "id\naa\nB\n", "2,0 3,3"},
	} {
		const start = `{"format": "ridgewalk model", "version": 1, "alpha": 0, "intercept": 0, "inputs": [{"name": "id", `
		os.WriteFile(model, []byte(start+c[0]+"}]}"), 0o666)
		golden.Says(t, golden.Run(run, c[1], "predict", model, "-").Out, c[2])
	}
}

func TestPredictDropsNoRow(t *testing.T) {
	model := filepath.Join(t.TempDir(), "model.json")
	golden.Run(run, "x,z,y\n1,0,1\n0,1,1\n0,0,0\n", "fit", "-", "-target", "y", "-alpha", "0", "-o", model)
	for file, want := range map[string]int{
		"firm,x,z\na,1,2\nb,2,3\nTotal,3,5\n":                      3,
		"x,z\n1,2\n,\n2,3\nSource: us" + strings.Repeat("\n,", 30): 34,
		"x,z\nkg,m\n1,2\n2,3\nTotal,5\nSource: us":                 5,
	} {
		out := golden.Run(run, file, "predict", model, "-").Out
		if strings.Count(out, "\n") != 1+want {
			t.Errorf("%q gives %q", file, out)
		}
	}
}

func TestPredictWritesAFile(t *testing.T) {
	const file, model = "area,balcony,district\n1,no,north\n", "testdata/model-v1.json"
	path := filepath.Join(t.TempDir(), "out.csv")
	result := golden.Run(run, file, "predict", model, "-", "-o", path)
	golden.Run(run, "area\n1\n", "predict", model, "-", "-o", path) // fails, and must leave the file alone
	got, _ := os.ReadFile(path)
	if string(got) != "line,prediction\n2,85.5\n" || result.Out != "" {
		t.Errorf("got %q, %+v", got, result)
	}
	golden.Says(t, golden.Run(run, "", "predict", model, path, "-o", path).Err, "would replace an input")
}

func TestBareNumbersOfTheModelsSizeTakeItsUnit(t *testing.T) {
	model := filepath.Join(t.TempDir(), "model.json")
	golden.Run(run, "x,y\n10 k€,1\n30 k€,3\n", "fit", "-", "-target", "y", "-alpha", "0", "-o", model)
	result := golden.Run(run, "x,y\n50,5\n20,2\n", "predict", model, "-")
	golden.Says(t, result.Err, `took bare numbers to have the model's unit: "k€"`, "R² 1.0000")
}
