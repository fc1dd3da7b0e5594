package rule

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/formula/eval"
	"example.com/ridgewalk/cmd/internal/formula/shape"
	"example.com/ridgewalk/cmd/internal/formula/syntax"
)

const declarations = `X: n×p
Z: n×p
U: n×p orthonormal
A: p×p
B: p×p
S: p×p symmetric
D: p×p diagonal
L: p×p diagonal
V: p×p orthonormal
y: n×1
z: n×1
c: p×1
w: p×1 unknown
a: positive number
k: positive number
σ: positive number
ε: n×1 noise`

// A bench holds some equations, with a prover and with random numbers to check it by.
type bench struct {
	*Prover
	world     *eval.World
	equations []Equation
}

func newBench(t *testing.T, lines ...string) bench {
	t.Helper()
	var setting shape.Setting
	var names []string
	for line := range strings.Lines(declarations) {
		d, err := syntax.ParseDeclaration(strings.TrimSpace(line))
		if err != nil {
			t.Fatal(err)
		}
		setting.Declarations, names = append(setting.Declarations, d), append(names, d.Name.Text)
	}
	reading := shape.Infer(setting, syntax.Read(strings.Join(lines, "\n"), names...), shape.Guess{})
	universe := eval.NewUniverse(reading.Scope)
	universe.Budget = 1e7
	b := bench{Prover: NewProver(reading.Scope), world: universe.World(1, 1)}
	b.Budget = 1e7
	for _, s := range reading.Statements {
		if s.Err != nil || len(s.Sides) != 2 {
			t.Fatalf("%q: %v", lines, s.Err)
		}
		b.equations = append(b.equations, Equation{Left: s.Sides[0], Right: s.Sides[1]})
	}
	return b
}

// A writerOfTests makes up formulas. Their shapes are written as "np" for n×p, and "11" for a number.
type writerOfTests struct{ *rand.Rand }

var leaves = map[string][]string{
	"11": {"a", "k", "2", "(c'w)", "(y'z)"},
	"n1": {"y", "z", "ε"},
	"p1": {"c", "w"},
	"np": {"X", "Z", "U"},
	"pp": {"A", "B", "S", "D", "L", "V", "(X'X + a I)^-1", "A^-1"},
	"nn": {"(X Z')", "(y z')"},
}

func (w writerOfTests) one(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w writerOfTests) formula(size string, depth int) string {
	rows, cols := size[:1], size[1:]
	choice := w.IntN(7)
	switch {
	case depth == 0 && leaves[size] != nil:
		return w.one(leaves[size]...)
	case depth == 0, choice == 0:
		return "(" + w.formula(cols+rows, max(0, depth-1)) + ")'"
	case choice == 1 || choice == 2:
		return "(" + w.formula(size, depth-1) + w.one(" + ", " - ") + w.formula(size, depth-1) + ")"
	case choice == 3 && size == "11":
		return "tr(" + w.formula("pp", depth-1) + ")"
	case choice == 3:
		return "(" + w.formula("11", 0) + "*" + w.formula(size, depth-1) + ")"
	}
	middle := w.one("n", "p")
	return "(" + w.formula(rows+middle, depth-1) + "*" + w.formula(middle+cols, depth-1) + ")"
}

// laws has instances of each rule. {pn} stands for a formula of that shape, and {pn2} for another.
var laws = []struct {
	rule              Set
	size, left, right string
}{
	{MultiplyingOut, "p1", "{pn}*({n1} + {n12})", "{pn}*{n1} + {pn}*{n12}"},
	{MultiplyingOut, "np", "({np} - {np2})*{pp}", "{np}*{pp} - {np2}*{pp}"},
	{Transposing, "1n", "({np}*{p1})'", "({p1})'*({np})'"},
	{Transposing, "pn", "({np} + {np2})'", "({np})' + ({np2})'"},
	{NumberTranspose, "11", "y'X w", "w'X'y"},
	{Symmetric, "p1", "S'*{p1}", "S*{p1}"},
	{Diagonal, "p1", "D L*{p1}", "L D*{p1}"},
	{Orthonormal, "p1", "U'U*{p1}", "{p1}"},
	{Orthonormal, "np", "{np}*V V'", "{np}"},
	{Inverses, "p1", "B^-1 B*{p1}", "{p1}"},
	{Inverses, "pp", "(A B)^-1", "B^-1 A^-1"},
	{Inverses, "p1", "(Z'Z + k I)^-1 (Z'Z + k I)*{p1}", "{p1}"},
	{Traces, "11", "tr(X'Z A)", "tr(A X'Z)"},
	{Blocks, "n1", "[X, Z][c; w]", "X c + Z w"},
	{Sums, "11", "sum_i y_i z_i", "y'z"},
	{Sums, "p1", "sum_i x_i y_i", "X'y"},
	{Means, "p1", "E[X'ε + c]", "X'E[ε] + c"},
	{Noise, "nn", "E[ε ε']", "σ^2 I_n"},
	{Derivatives, "11", "d/da (a^2 k)", "2 a k"},
	{Gradients, "p1", "d/dw (w'A w)", "A w + A'w"},
	{Gradients, "p1", "d/dw ((y - X w)'(y - X w))", "-2X'(y - X w)"},
}

// within puts two formulas into the same random surroundings.
func (w writerOfTests) within(size, left, right string) (string, string) {
	for range w.IntN(3) {
		around := "(%s) + " + w.formula(size, 1)
		if w.IntN(2) == 0 && size[0] != '1' {
			rows := w.one("n", "p", "1")
			around, size = w.formula(rows+size[:1], 1)+"*(%s)", rows+size[1:]
		}
		left, right = fmt.Sprintf(around, left), fmt.Sprintf(around, right)
	}
	return left, right
}

func TestAnyOneRuleIsRecognized(t *testing.T) {
	w := writerOfTests{rand.New(rand.NewPCG(1, 2))}
	for i := range 30 * len(laws) {
		law := laws[i%len(laws)]
		var filling []string
		for _, size := range []string{"pn", "n1", "np", "pp", "p1"} {
			filling = append(filling, "{"+size+"}", w.formula(size, w.IntN(2)))
			filling = append(filling, "{"+size+"2}", w.formula(size, w.IntN(2)))
		}
		fill := strings.NewReplacer(filling...).Replace
		left, right := w.within(law.size, fill(law.left), fill(law.right))
		b := newBench(t, left+" = "+right)
		e := b.equations[0]
		if b.world.Compare(e.Left, e.Right).Outcome != eval.Equal {
			t.Fatalf("the test's own line is not true: %s = %s", left, right)
		}
		_, exists := b.Rewrite(e.Left, e.Right, MostInStep)
		if !exists {
			t.Errorf("%s = %s has no reason, though it is %s", left, right, law.rule.Wording().Name)
		}
	}
}

func TestARuleAloneIsNamed(t *testing.T) {
	fill := strings.NewReplacer(
		"{pn}", "X'", "{n1}", "y", "{n12}", "z", "{np}", "X", "{np2}", "Z", "{pp}", "A", "{p1}", "c",
	)
	for _, law := range laws {
		line := fill.Replace(law.left + " = " + law.right)
		b := newBench(t, line)
		e := b.equations[0]
		rules, _ := b.Rewrite(e.Left, e.Right, MostInStep)
		if rules != law.rule {
			t.Errorf("%s has the rules %v, and should have %v", line, rules.Each(), law.rule)
		}
		b = newBench(t, line)
		b.Allowed &^= law.rule
		_, exists := b.Rewrite(b.equations[0].Left, b.equations[0].Right, MostInStep)
		if exists {
			t.Errorf("%s has a reason, though its rule is withheld", line)
		}
	}
}

// Random numbers are the judge. Whatever the rules make of a formula must have its value.
func TestTheRulesKeepAFormulasValue(t *testing.T) {
	w := writerOfTests{rand.New(rand.NewPCG(3, 4))}
	compared := 0
	for range 1500 {
		formula := w.formula(w.one("11", "p1", "pp", "np"), 3)
		switch w.IntN(5) {
		case 0:
			formula = "d/dw (" + w.formula("11", 3) + ")"
		case 1:
			formula = "E[" + formula + "]"
		case 2:
			formula = "(" + w.formula("pp", 2) + " + k I)^-1*" + w.formula("pp", 1)
		}
		b := newBench(t, formula+" = 0")
		original := b.equations[0].Left
		simplified := b.Simplify(original, Manner{Rules: Set(w.Uint32()|w.Uint32()) & All})
		if simplified == nil {
			continue
		}
		switch b.world.Compare(original, simplified).Outcome {
		case eval.Different:
			t.Errorf("%s became %s", formula, simplified)
		case eval.Equal:
			compared++
		}
	}
	if compared < 1000 {
		t.Errorf("only %d formulas could be compared", compared)
	}
}

// One small slip is made in a true line. Unless the numbers say that it is still true, no rules may justify it.
func TestNoRulesJustifyAFalseLine(t *testing.T) {
	w := writerOfTests{rand.New(rand.NewPCG(5, 6))}
	slips := [][2]string{
		{" + ", " - "}, {" - ", " + "}, {"A", "A'"}, {"A", "B"}, {"S", "A"}, {"D", "S"}, {"V", "V'"}, {"V", "B"},
		{"U", "X"}, {"X", "Z"}, {"a", "k"}, {"2", "3"}, {"y", "z"}, {"c", "w"}, {"^-1", ""},
	}
	falseLines := 0
	for range 1500 {
		formula := w.formula(w.one("11", "p1", "pp"), 3)
		b := newBench(t, formula+" = 0")
		simplified := b.Simplify(b.equations[0].Left, Manner{Rules: All})
		slip := slips[w.IntN(len(slips))]
		if simplified == nil || len(simplified.String()) > 600 || !strings.Contains(formula, slip[0]) {
			continue
		}
		line := strings.Replace(formula, slip[0], slip[1], 1) + " = " + simplified.String()
		b = newBench(t, line)
		e := b.equations[0]
		if b.world.Compare(e.Left, e.Right).Outcome != eval.Different {
			continue
		}
		falseLines++
		rules, exists := b.Rewrite(e.Left, e.Right, All.Count())
		if exists {
			t.Errorf("%s is justified by %v", line, rules.Each())
		}
	}
	if falseLines < 200 {
		t.Errorf("only %d false lines were tried", falseLines)
	}
}

func TestOneMoveOnBothSides(t *testing.T) {
	const none Move = -1
	for _, c := range []struct {
		from, to string
		want     Move
	}{
		{"X'X w + a w = X'y", "(X'X + a I)w = X'y", NoMove},
		{"2X'X w = 2X'y", "X'X w = X'y", Scaled},
		{"(2/k) X'(X w - y) = 0", "X'X w = X'y", Isolated},
		{"w'X'X = y'X", "X'X w = X'y", Transposed},
		{"X'X w + a w = X'y", "w = (X'X + a I)^-1 X'y", Multiplied},
		{"X w = y", "X'X w = X'y", Multiplied},
		{"A^-1 w = c", "w = A c", Multiplied},
		{"(A w)_j = c_j", "A w = c", Stacked},
		{"X'X w = X'y", "X w = y", none}, // Xᵀ has no inverse
		{"A w = c", "w = A^-1 c + c", none},
		{"A w = c", "w = A'^-1 c", none},
		{"(c'w) A w = (c'w) c", "A w = c", none}, // the factor is no constant
	} {
		b := newBench(t, c.from, c.to)
		reason, exists := b.Follow(b.equations[0], b.equations[1], MostInStep)
		if exists != (c.want != none) || exists && reason.Move != c.want {
			t.Errorf("from %s to %s: %v, %v", c.from, c.to, exists, reason.Move)
		}
	}
}

// To move terms and to divide is one step, unless nothing has been done since the gradient.
func TestTwoMovesAreRefusedOnlyFromTheGradient(t *testing.T) {
	const weights = "w = (X'X + a I)^-1 X'y"
	for _, c := range []struct {
		from, to             string
		fromRaw, fromImplied bool // whether it follows, if the first is so
	}{
		{"X'X w + a w - X'y = 0", weights, false, false},
		{"X'y - X'X w = a w", weights, false, false},
		{"(X'X + a I)w - X'y = 0", weights, true, false},
		{"(a + k)w - c = 0", "w = c/(a + k)", true, true},
		{"a w + k w - c = 0", "w = c/(a + k)", true, false},
	} {
		b := newBench(t, c.from, c.to)
		follows := func(from Equation) bool {
			_, exists := b.Follow(from, b.equations[1], MostInStep)
			return exists
		}
		worked, raw, implied := b.equations[0], b.equations[0], b.equations[0]
		raw.IsRaw, implied.IsImplied = true, true
		if !follows(worked) || follows(raw) != c.fromRaw || follows(implied) != c.fromImplied {
			t.Errorf("from %s to %s: %v if worked on, %v if raw, %v if implied",
				c.from, c.to, follows(worked), follows(raw), follows(implied))
		}
	}
}

func TestAHighPowerOfASumStaysClosed(t *testing.T) {
	b := newBench(t, "(a + k)^9 (c + w) = (k + a)^9 c + (k + a)^9 w")
	rules, _ := b.Rewrite(b.equations[0].Left, b.equations[0].Right, MostInStep)
	if rules != MultiplyingOut {
		t.Errorf("it has the rules %v", rules.Each())
	}
}

func TestWhatHoldsOnlyAtAPointIsNotDifferentiated(t *testing.T) {
	b := newBench(t, "A w = c", "d/dw (c'A w) = c'A w")
	known, line := b.equations[0], b.equations[1]
	known.IsLocal = true
	if b.PutIn(line.Left, known) != line.Left || b.PutIn(line.Right, known).String() != "cᵀc" {
		t.Errorf("%s and %s", b.PutIn(line.Left, known), b.PutIn(line.Right, known))
	}
}
