package shape

import (
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

// shapesOf lists the data of a text with its shapes. An unknown has a question mark.
func shapesOf(r *Reading) string {
	var shapes []string
	for _, s := range With(Data, r.Symbols) {
		if !s.IsUsed {
			continue
		}
		name := s.Name.String()
		if s.Is(Unknown) {
			name += "?"
		}
		shapes = append(shapes, name+" "+r.Dimensions[s.Rows].Name+"×"+r.Dimensions[s.Cols].Name)
	}
	slices.Sort(shapes)
	return strings.Join(shapes, ", ")
}

func TestShapesAreTheMostGeneralThatFit(t *testing.T) {
	for text, want := range map[string]string{
		"f(x) = ||Ax - b||^2":                      "A m×n, b m×1, x? n×1",
		"J = ||y - b - Xw||^2 + λ w'w":             "X n×p, b? 1×1, w? p×1, y n×1, λ 1×1",
		"J = ||X'w - y||^2":                        "X p×n, w? p×1, y n×1",
		"f(W) = ||XW - Y||_F^2":                    "W? p×k, X n×p, Y n×k",
		"E'E = (Y - XB)'(Y - XB)":                  "B? p×1, X n×p, Y n×1",
		"S = sum_i (y_i - a - b x_i)^2":            "a? 1×1, b? 1×1, x n×1, y n×1",
		"S = sum_{i=1}^N (y_i - w'x_i)^2":          "X N×p, w? p×1, y N×1",
		"X: r×s\nJ = ||y - Xw||^2":                 "X r×s, w? s×1, y r×1",
		"a, b, c \\in \\mathbb{R}\nz = (a + b)c":   "a 1×1, b 1×1, c 1×1",
		"Let $u, v \\in R^k$. z = u'u + v'v":       "u k×1, v k×1",
		"Given X, y ∈ ℝ^n, J = ||y - Xw||^2":       "X n×p, w? p×1, y n×1",
		"A: 2×3\nz = A_{13} + A_21":                "A 2×3",
		"X = [1, 2; 3, 4; 5, 6]\nJ = ||y - Xw||^2": "w? 2×1, y 3×1",
	} {
		got := shapesOf(Infer(Setting{}, syntax.Read(text), Guess{}))
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestStatementsAreToldApart(t *testing.T) {
	lines := []struct {
		text string
		kind Kind
	}{
		{"y = Xβ + ε", Model},
		{"J = r'r", Definition},
		{"r = y - Xβ", Definition},
		{"J = y'y", Restatement},
		{"X'Xβ = X'y", Claim},
		{"β = inv(X'X)X'y", Claim},
		{"beta_ols = inv(X'X)X'y", Answer},
		{"β = β - η ∇J", Update},
		{"i = 1", Remark},
		{"A: p×p", Declaration},
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.text + "\n")
	}
	for i, s := range Infer(Setting{}, syntax.Read(text.String()), Guess{}).Statements {
		if s.Kind != lines[i].kind || s.Err != nil {
			t.Errorf("%s is of kind %d, with the error %v", lines[i].text, s.Kind, s.Err)
		}
	}
}

func TestOnlyWhatHabitDecidedHasRivals(t *testing.T) {
	for text, want := range map[string]string{
		"X: n×p\ny: n\nw: p\nJ = ||y - Xw||^2": "",
		"f = x'Ax":                             "A is symmetric",
	} {
		var says []string
		for _, rival := range Infer(Setting{}, syntax.Read(text), Guess{}).Rivals {
			says = append(says, rival.Says)
		}
		got := strings.Join(says, ", ")
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
