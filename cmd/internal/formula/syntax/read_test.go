package syntax

import (
	"strings"
	"testing"
)

// outline writes the statements of a text, with ¦ between them.
func outline(t *Text) string {
	var statements []string
	for _, s := range t.Statements {
		var parts []string
		for i, side := range s.Sides {
			parts = append(parts, strings.TrimSpace(s.Relations[i]+" "+side.String()))
		}
		if s.Err != nil {
			parts = append(parts, "✗")
		}
		statements = append(statements, strings.Join(parts, " "))
	}
	return strings.Join(statements, " ¦ ")
}

var readings = map[string]string{
	// One formula in each notation
	`w = (X'X)^-1 X'y`:                                          "w = (XᵀX)⁻¹Xᵀy",
	`w = (XᵀX)⁻¹Xᵀy`:                                            "w = (XᵀX)⁻¹Xᵀy",
	`w = (XTX)−1XTy`:                                            "w = (XᵀX)⁻¹Xᵀy",
	`w <- (X.T @ X)^(-1) %*% X.T @ y`:                           "w = (XᵀX)⁻¹Xᵀy",
	`𝐰 = (𝐗^⊤𝐗)^{−1}𝐗^T𝑦`:                                       "w = (XᵀX)⁻¹Xᵀy",
	`$\bm w=\left(X^\top X\right)^{-1}X^{\mathsf T}\mathbf{y}$`: "w = (XᵀX)⁻¹Xᵀy",

	// Names
	"RSS = Xw + aI": `RSS = Xw + aI`,
	`beta_hat = \hat{\beta_0} + ybar + lambda`: "β̂ = β̂₀ + y" + Bar + " + λ",
	"z = xiyi + X_ij + x[i] + x^{(i)}":         "z = xᵢyᵢ + Xᵢⱼ + xᵢ + x^{(i)}",
	"z = A_kjw_j + X_train_1":                  "z = Aₖⱼ wⱼ + X_{train,1}",
	"z = UΣV' + Σ_i x_i":                       "z = UΣVᵀ + Σᵢ xᵢ",
	"b = Σxy/Σx^2":                             "b = (Σ x y)/(Σ x²)",

	// Words
	"So that is w = 0, I think.":                "w = 0",
	"(b) A = B because S is symmetric":          "A = B ¦ S",
	"A = B (divide by 2)":                       "A = B ¦ 2",
	"The loss = y'y + penalty":                  "loss = yᵀy + penalty",
	"3. A = B   (4)":                            "A = B",
	`If $a=0$, then \[ w = y \] holds.`:         "a = 0 ¦ w = y",
	`$$A = B \quad \text{and so} \quad C = D$$`: "A = B ¦ C = D",
	"A = B # C = D":                             "A = B",

	// Lines
	"A = B +\nC":      "A = B + C",
	"A = B\n- C\n= D": "A = B − C ¦ = D",
	"A = B => C = D":  "A = B ¦ C = D",
	"A = [1 2\n3 -4]": "A = [1, 2; 3, −4]",
	`A &= B \\ &= \begin{bmatrix} C \\ D \end{bmatrix}`: "A = B ¦ = [C; D]",

	// Derivatives
	`dJ/dw = \frac{\partial J}{\partial w} = ∇_w J = (d/dw) J`: "∂J/∂w = ∂J/∂w = ∂J/∂w = (∂J/∂w)",
	"d^2J/dw^2 = 0": "∂/∂w (∂J/∂w) = 0",

	// What is unclear is not guessed, and not dropped.
	"A = 0,5 B":   "A ✗",
	"A = 2^3^2":   "A ✗",
	"A = (B":      "A ✗",
	"dJ = 2 dw":   "✗",
	`A = \prod B`: "A ✗",
}

func TestReadings(t *testing.T) {
	for typed, want := range readings {
		got := outline(Read(typed))
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", typed, got, want)
		}
	}
}

func TestQuotationsAreWhatWasTyped(t *testing.T) {
	text := Read("Then\n" + `$J = -2 \mathbf{y}^\top X + \frac{\lambda}{2n} w$`)
	terms := text.Statements[0].Sides[1].Parts
	for i, want := range []string{`-2 \mathbf{y}^\top X`, `\frac{\lambda}{2n} w`} {
		got := text.Quote(terms[i])
		if got != want || text.Line(terms[i].From) != 1 {
			t.Errorf("got %s in line %d, want %s", got, text.Line(terms[i].From), want)
		}
	}
	x := terms[0].Parts[0].Parts[2]
	got := text.Quote(NewPower(NewProduct(New(Transpose, x), x), -1))
	if got != `(X^\top X)^{-1}` {
		t.Errorf("a made-up formula is written as %s", got)
	}
}

func TestAnErrorQuotesItsPlace(t *testing.T) {
	err := Read(`so \hat w = \alpha + ) y`).Statements[0].Err
	if err == nil || !strings.Contains(err.Error(), "“) y”") {
		t.Error(err)
	}
}

// FuzzRead looks for a panic, and for a span that leaves the text.
func FuzzRead(f *testing.F) {
	for typed := range readings {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		text := Read(typed)
		for _, s := range text.Statements {
			if s.Err == nil && s.Declaration == nil && len(s.Sides) != len(s.Relations) {
				t.Errorf("%d sides, %d relations", len(s.Sides), len(s.Relations))
			}
			New(List, s.Sides...).Walk(func(n *Node) {
				if n.From < 0 || n.To > len(typed) || n.Op != List && text.Quote(n) == "" && n.String() == "" {
					t.Errorf("%s has the span %v", n, n.Span)
				}
			})
		}
	})
}
