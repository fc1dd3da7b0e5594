package algebra

import (
	"strings"
	"testing"
)

func TestASlipOfTheKeyboardIsNamedOrReadAsItIsMeant(t *testing.T) {
	for _, c := range []struct {
		problem, line string
		verdict       Verdict
		phrase        string
	}{
		{"ridge", "J = y'y - 2w'x'y + w'X'Xw + aw'w", Unread, "Type X for x."},
		{"ridge", "w = inv(x'x + ai)x'y", Unread, "Type X for x, and I for i."},
		{"three-points", "dj/dw = -42 + 28w", Unread, "Type J for j."},
		{"minimum", "k - j = ||y - X(w + v)||^2 + a||w + v||^2 - j", Unread, "Type K for k, and J for j."},
		{"rules", "c'w = sum ciwi", Unread, "“ciwi” was read as words"},
		{"one-weight", "dJ/dw = -2sumxi(yi - wxi)", True, ""},
		{"transposes", "XTy = [5; 4]", True, "True."},
		{"transposes", "XTy = [5; 3]", Wrong, ""},

		// These small letters are the student's own.
		{"ridge", "d/dx (x'Ax) = Ax + A'x", True, ""},
		{"ridge", "d/dx (x'Ax) = Ax", Wrong, "The sides differ"},
		{"svd", "u'v = v'u", True, ""},
		{"ridge", "J = sum_i (y_i - x_i'w)^2 - a w'w", Wrong, "+ a w'w"},
	} {
		p, _ := Named(c.problem)
		got := checked(t, p, c.line).Lines[0]
		if got.Verdict != c.verdict || !strings.Contains(got.Message, c.phrase) {
			t.Errorf("%s: %s is %s: %s", c.problem, c.line, got.Verdict, got.Message)
		}
	}
}

func TestALineKeepsItsVerdictWhenTheBudgetEndsBeforeItIsRetyped(t *testing.T) {
	p, _ := Named("ridge")
	c, err := p.judge("J = y'y - 2w'x'y", 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	before := c.lines[0].Finding
	c.judging = 1
	c.blameCapitals(c)
	if c.lines[0].Finding != before {
		t.Errorf("%v became %v", before, c.lines[0].Finding)
	}
}
