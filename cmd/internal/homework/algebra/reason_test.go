package algebra

import (
	"slices"
	"strings"
	"testing"
)

const (
	expanded = "J = y'y - 2w'X'y + w'X'Xw + a w'w\n"
	gradient = "dJ/dw = -2X'y + 2X'Xw + 2aw\n"
	gathered = "(X'X + aI)w = X'y\n"
	weights  = "w = inv(X'X + aI)X'y\n"
)

func lastLineOf(t *testing.T, p Problem, working string) Line {
	t.Helper()
	lines := checked(t, p, working).Lines
	return lines[len(lines)-1]
}

func TestStepsGetTheirReasons(t *testing.T) {
	const twoDerivatives = "dJ/du = 4u + 2v - 10\ndJ/dv = 2u + 4v - 8\n"
	for _, c := range []struct{ problem, working, want string }{
		{"ridge", "J = (y' - w'X')(y - Xw) + a w'w", "Reason: (AB)ᵀ = BᵀAᵀ."},
		{"ridge", "y'(y - Xw) = y'y - y'Xw", "Reason: multiplied out."},
		{"ridge", "X'Xw + aw = (X'X + aI)w", "Reason: a common factor taken out."},
		{"ridge", "y'Xw = w'X'y", "Reason: a number is its own transpose."},
		{"ridge", expanded + gradient, "From line 1: by the rules of differentiation."},
		{"ridge", gradient + "X'Xw + aw = X'y", "the gradient set to 0; terms moved, and both sides divided by"},
		{"ridge", gradient + gathered + weights, "From line 2: both sides times the inverse of X'X + aI."},
		{"three-points", "dJ/dw = 28w - 42 = 0\n28w = 42", "From line 1: terms moved to the other side."},
		{"three-points", "dJ/dw = 28w - 42\nw = 42/28 = 1.5", "by a number. Then: worked out in numbers."},
		{"two-weights", twoDerivatives + "3u = 6", "From lines 1 and 2: the derivative set to 0; the equations"},
		{"two-weights", twoDerivatives + "[2, 1; 1, 2][u; v] = [5; 4]", "the entries stacked into a column."},
		{"two-weights", "[u; v] = [2; 1]\nu = 2", "From line 1: one entry of each side."},
		{"three-points", "J = 14(w - 1.5)^2 + 1.5\nw = 1.5", "From line 1: a square is least where it is 0"},
		{"minimum", gradient + "K - J = 2v'(X'Xw + aw - X'y) + v'X'Xv + a v'v\n= v'X'Xv + a v'v", "the gradient set to 0"},
		{"products", "Xw = (2, 3, 1)", "Reason: worked out in numbers."},
		{"sums", "sum_i x_i y_i = x'y", "Reason: a sum as a product."},
		{"svd", "VDU'UDV' = VD²V'", "Reason: orthonormal columns give UᵀU = I."},
		{"freedom", "tr(UDU') = tr(DU'U)", "Reason: the rules for traces."},
		{"dual", "dJ/dw = -2X'r + 2aw\nw = X'r/a\nr = y - XX'r/a", "From line 2: an earlier line put in."},
	} {
		line := lastLineOf(t, builtIn(t, c.problem), c.working)
		if line.Leap || len(line.Rules) == 0 || !strings.Contains(line.Reason, c.want) {
			t.Errorf("%s\n got %s\nwant %s", c.working, line.Reason, c.want)
		}
	}
}

func TestTheObjectiveWithTheBestInterceptMayBeDifferentiated(t *testing.T) {
	line := lastLineOf(t, builtIn(t, "intercept"), "b = ybar - xbar'w\nJ = ||yc - Xc w||^2 + a||w||^2")
	if line.Message != "True only at the minimum of J." {
		t.Error(line.Message)
	}
}

func TestAnAnswerInDisguiseIsStillALeap(t *testing.T) {
	for _, c := range []struct{ problem, working string }{
		{"ridge", weights},
		{"ridge", gradient + weights},
		{"ridge", "dJ/dw = 0\n" + weights},
		{"ridge", "w - inv(X'X + aI)X'y = 0"},
		{"ridge", "z = inv(X'X + aI)X'y\nw = z"},
		{"three-points", "dJ/dw = 0\n1.5 = w"},
		{"three-points", "w - 1.5 = 0"},
		{"twins", "dJ/du = 0\ndJ/dv = 0\nu = 1"},
		{"least-squares", "J = ||y - Xw||^2\nw = inv(X'X)X'y"}, // this square is not 0 at the minimum
	} {
		line := lastLineOf(t, builtIn(t, c.problem), c.working)
		if !line.Verdict.IsSound() || !line.Leap {
			t.Errorf("%s\nis %s: %s", c.working, line.Verdict, line.Reason)
		}
	}
}

// With no rule for inverses, only the two lines about the minimum could lead to the last.
func TestWhatHoldsAtTheMinimumJustifiesNoLineForEveryW(t *testing.T) {
	p := withFields(t, "ridge", "withhold: inverses")
	const above = "inv(X'X + aI)(X'X + aI)w = inv(X'X + aI)X'y\n" + weights
	everywhere := lastLineOf(t, p, above+"inv(X'X + aI)(X'X + aI)w = w")
	if everywhere.Verdict != True || !everywhere.Leap {
		t.Errorf("%+v", everywhere)
	}
	atMinimum := lastLineOf(t, p, above+"y'Xw = y'X inv(X'X + aI)X'y")
	if atMinimum.Verdict != AtMinimum || atMinimum.Leap {
		t.Errorf("%+v", atMinimum)
	}
}

func TestRulesIsNotSolvedByTheRulesThatItTeaches(t *testing.T) {
	rules := builtIn(t, "rules")
	for _, working := range []string{
		"d/dw (c'w) = c",
		"d/dw (w'Aw) = Aw + A'w",
		"d/dw (w'Sw) = 2Sw",
		"d/dw (w'w) = 2w",
		"f = c'w\ndf/dw = c\nd/dw (c'w) = c",
		"c'w = sum_j c_j w_j\nd/dw (c'w) = c",
		"d/dw_k (w'Aw) = (Aw + A'w)_k\nd/dw (w'Aw) = Aw + A'w",
	} {
		report := checked(t, rules, working)
		if report.Total != halfMark || !strings.Contains(report.Feedback(), "withholds") {
			t.Errorf("%s", report.Feedback())
		}
	}
}

func TestEveryKeyHasNoLeap(t *testing.T) {
	for _, p := range BuiltIn() {
		report := checked(t, p, p.Key)
		if !isFullMarks(report) || hasLeap(report) {
			t.Errorf("%s:\n%s", p.Name, report.Feedback())
		}
	}
}

func hasLeap(report Report) bool {
	return slices.ContainsFunc(report.Lines, func(line Line) bool { return line.Leap })
}
