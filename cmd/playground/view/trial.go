package view

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/render/plot"
	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/cmd/internal/teach/article"
	"example.com/ridgewalk/cmd/internal/teach/ownformula"
)

const formulaKey = keyPrefix + "formula"

// A Trial runs the learner's formula on Boston.
type Trial struct {
	desk   *Desk
	Alpha  Alpha
	Result *ownformula.Result // of the last run
	Fault  error              // or why it had none
	ran    string             // the formula of that run
}

func newTrial(desk *Desk) Trial {
	return Trial{desk: desk, Alpha: Alpha{text.Exact(article.Alpha), plot.Stops(-1, 5)}}
}

func (t *Trial) handle(name, value string) {
	switch name {
	case "formula":
		t.desk.keep(formulaKey, value)
	case "run":
		t.run(t.Formula())
	default:
		t.Alpha.handle(name, value)
		if t.ran != "" {
			t.run(t.ran)
		}
	}
}

func (t *Trial) run(formula string) {
	alpha, err := t.Alpha.value()
	if err != nil {
		return // alpha has a message of its own
	}
	t.ran = formula
	result, err := ownformula.Run(formula, alpha)
	t.Result, t.Fault = &result, err
	if err != nil {
		t.Result = nil
	}
}

// isRight needs a penalty, since at alpha 0 least squares would pass for ridge.
func (t *Trial) isRight() bool {
	return t.Result != nil && t.Result.Agrees() && t.Result.Fit.Alpha >= 0.01
}

// Formula returns what was typed. Until then, it is the last formula for w in the learner's own derivation.
func (t *Trial) Formula() string {
	if t.desk.has(formulaKey) {
		return t.desk.stored[formulaKey]
	}
	derivation := t.desk.judge(t.desk.builtIn(mainChoice))
	typed := strings.Split(derivation.working, "\n")
	for _, line := range slices.Backward(derivation.Lines) {
		isForWeights := strings.HasPrefix(line.Read, "w =") || strings.HasPrefix(line.Read, "ŵ =")
		if isForWeights && line.Number <= len(typed) {
			statement := typed[line.Number-1]
			return strings.TrimSpace(statement[strings.LastIndex(statement, "=")+1:])
		}
	}
	return ""
}

// IsDerived reports whether the formula is the one from the learner's derivation.
func (t *Trial) IsDerived() bool { return !t.desk.has(formulaKey) && t.Formula() != "" }

// IsStale reports whether the formula has changed since it ran.
func (t *Trial) IsStale() bool { return t.ran != t.Formula() }

// Verdict says how the last run compares with ridge.Fit.
func (t *Trial) Verdict() string {
	score := figure(t.Result.Own.TestR2)
	if t.Result.Agrees() {
		return fmt.Sprintf("Your test R² is %s, and your weights are those of ridge.Fit.", score)
	}
	gap := plot.Numeral(t.Result.Gap(), 2)
	return fmt.Sprintf("Your test R² is %s. These are not the ridge weights: one is off by %s.", score, gap)
}

// figure writes a number with four decimals, unless it is too large for that.
func figure(v float64) string {
	if math.Abs(v) >= 1000 {
		return plot.Numeral(v, 3)
	}
	return plot.TrueMinus(text.Fixed(v, 4))
}
