package ownformula

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/teach/article"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
	"example.com/ridgewalk/matrix"
)

var right = []string{
	"(X'X + aI)^-1 X'y",
	"w = inv(X'*X + alpha*I)*X'*y",
	"w = (XᵀX + λI)⁻¹Xᵀy",
	`$\hat{w} = (X^T X + \alpha I_p)^{-1} X^\top y$`,
	"X'(XX' + aI)^-1 y",
	"(Xc'Xc + aI)^-1 Xc'yc",
	"(X'X/n + (a/n) I)^-1 X'y/n",
	"(y'X(aI + X'X)^-1)'",
	"-(-X'X - a I/2 - a I/2)^-1 X'y",
}

func TestARightFormulaGivesWhatScikitLearnRecorded(t *testing.T) {
	recorded := article.Original().Recorded(article.Alpha)
	for _, formula := range right {
		r, err := Run(formula, article.Alpha)
		if err != nil || !r.Agrees() {
			t.Errorf("%s: %v", formula, err)
			continue
		}
		golden.Near(t, formula, r.Own.Weights, recorded.Weights, 1e-9)
		golden.Near(t, formula, []float64{r.Own.TestR2}, []float64{recorded.TestR2}, 1e-9)
	}
}

func TestAWrongFormulaShowsItsOwnScore(t *testing.T) {
	leastSquares := article.Original().Recorded(0)
	r, err := Run("(X'X)^-1 X'y", article.Alpha)
	if err != nil || r.Agrees() {
		t.Fatal(r, err)
	}
	golden.Near(t, "R²", []float64{r.Own.TestR2}, []float64{leastSquares.TestR2}, 1e-9)

	r, err = Run("(X'X + aI) X'y", article.Alpha)
	if err != nil || r.Agrees() || r.Own.TestR2 > -1e6 {
		t.Error(r.Own.TestR2, err)
	}
}

func TestWhatCannotRunSaysWhy(t *testing.T) {
	for formula, want := range map[string]string{
		"":                           "type one formula",
		"(X'X + a)^-1 X'y":           "13×13 and a number cannot be added",
		"(XX' + aI)^-1 X'y":          "354×354 cannot be multiplied by 13×354",
		"X^-1 y":                     "is not square",
		"X'(XX')^-1 y":               "no inverse",
		"X'y / (X'X + aI)":           "cannot divide by a matrix",
		"y'X":                        "that is 1×13",
		"(X'X + aI)^-1 X'w":          "there is no w here",
		"(x'x + aI)^-1 x'y":          "there is no x here",
		"X'y/0":                      "divided by 0",
		"sum_i x_i y_i":              "can be run here",
		"(X'X + aI":                  "a closing ) should come",
		"X'(((XX')^2)^2)^2 y":        "too much computing",
		strings.Repeat("X'X", 10000): "too long",
	} {
		_, err := Run(formula, article.Alpha)
		golden.Says(t, fmt.Sprint(err), want)
	}
}

// The Go of each right formula is compiled, and must solve a system that was solved by hand:
// (XᵀX + I)w = Xᵀy is 3u + v = 5 and u + 3v = 4.
func TestTheLineOfGoComputesTheFormula(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out the compiler")
	}
	x := matrix.FromRows([][]float64{{1, 0}, {1, 1}, {0, 1}})
	y := matrix.Column([]float64{1, 4, 0})
	program := `package main
		import ("fmt"; "example.com/ridgewalk/matrix")
		func must(m *matrix.Matrix, _ error) *matrix.Matrix { return m }
		func main() {
			x, y, alpha := matrix.New(3, 2, []float64{1, 0, 1, 1, 0, 1}), matrix.Column([]float64{1, 4, 0}), 1.0
	`
	for _, formula := range right {
		w, err := weights(formula, x, y, 1)
		if err != nil {
			t.Fatal(err)
		}
		program += `fmt.Printf("%.6f\n", ` + w.code + ".Col(0))\n"
	}
	file := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(file, []byte(program+"}"), 0o600); err != nil {
		t.Fatal(err)
	}
	output, _ := exec.Command("go", "run", file).CombinedOutput()
	if string(output) != strings.Repeat("[1.375000 0.875000]\n", len(right)) {
		t.Errorf("%s\nprinted\n%s", program, output)
	}
}
