package view

import (
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// Teachers keep such links, and browsers such keys, so neither may change.
func TestVersion1AlgebraOpens(t *testing.T) {
	const link = "v=1&problem=own&own=problem%3A+half%0Aw%3A+p+unknown%0Agoal%3A+d%2Fdw+%28w%27w%2F2%29%2C+as+a+column&view=algebra"
	s := after(
		"stored ridgewalk/1/algebra/own/half", "d/dw (w'w/2) = w",
		"stored ridgewalk/1/algebra/svd", "X'X = VD^2V'",
		"link", link,
	)
	golden.Says(t, shown(s), "Marks: 1 of 1")
	s.Handle("link", "v=1&problem=svd&view=algebra")
	golden.Says(t, shown(s), "X'X = VD^2V'", "Marks: 1 of 3")
	s.Handle("link", "v=1&view=algebra")
	golden.Says(t, s.Markup(), `value="ridge" selected`)
}

func TestALinkCarriesTheProblemAndNeitherKeyNorWorking(t *testing.T) {
	s := after("view", "algebra", "problem", "ridge", "problem", "own")
	s.Handle("own", s.Algebra.Own.Text()+"\nworking:\nw = X'y # theKey")
	golden.Says(t, shown(s), "Line 1 of the key is wrong")
	s.Handle("working", "w = myAnswer")
	if link := s.Link(); strings.Contains(link, "theKey") || strings.Contains(link, "myAnswer") {
		t.Error(link)
	}
	golden.Says(t, shown(after("link", s.Link())), "my-ridge", "Marks: 0 of 3")
	golden.Says(t, shown(after("view", "algebra", "problem", "own", "own", "problem: p\nX: tall")), "needs a line such as")
}

func TestTheTeachersExampleIsAProblemWhereverItIsReachedFrom(t *testing.T) {
	golden.Says(t, shown(after("view", "algebra", "problem", "free", "problem", "own")), "problem: my-ridge", "Marks: 0 of 3")
}

// checkLacks fails if the page says any of some things.
func checkLacks(t *testing.T, s *State, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(shown(s), text) {
			t.Errorf("the page says %q:\n%s", text, shown(s))
		}
	}
}

func TestARepairWaitsForAClick(t *testing.T) {
	const repair = "Change -2y'X to -2X'y"
	s := after("link", "v=1&level=ridge&view=course", "working", "dJ/dw = -2y'X + 2X'Xw + 2aw")
	golden.Says(t, shown(s), "cannot be added", "Show the repair")
	checkLacks(t, s, repair)
	s.Handle("repair", "1")
	golden.Says(t, shown(s), repair)
	s.Handle("working", "dJ/dw = -2y'X + 2X'Xw + 2aw\n")
	checkLacks(t, s, repair)
}

func TestEachPartOfTheNextStepWaitsForAClick(t *testing.T) {
	const working = "J = y'y - 2w'X'y + w'X'Xw + a w'w\ndJ/dw = -2X'y + 2X'Xw + 2aw\nX'Xw + aw = X'y"
	s := after("link", "v=1&level=ridge&view=course", "working", working)
	next := s.Course.builtIn("ridge").problem.Next(working)
	parts := []string{next.Hint, next.Rule, next.Line}
	for i, part := range parts {
		checkLacks(t, s, parts[i:]...)
		s.Handle("hint", "")
		golden.Says(t, shown(s), part)
	}
	s.Handle("working", working+"\n")
	checkLacks(t, s, parts...)
}

func TestALeapShowsWithItsHalfMark(t *testing.T) {
	s := after("link", "v=1&view=algebra", "working", "w = (X'X + aI)^-1 X'y")
	golden.Says(t, shown(s), "Leap:", "line 1 is a leap", "(half)", "Marks: 0.5 of 3")
}

func TestAProblemCanSwitchOffItsHelp(t *testing.T) {
	s := after("view", "algebra", "problem", "ridge", "problem", "own")
	s.Handle("own", s.Algebra.Own.Text()+"\nwithhold: repairs and next steps")
	s.Handle("working", "dJ/dw = -2y'X + 2X'Xw + 2aw")
	s.Handle("repair", "1")
	s.Handle("hint", "")
	golden.Says(t, shown(s), "cannot be added")
	checkLacks(t, s, "Show the r", "Change -2y'X", "Hint")
}

func TestTheLastVerdictStaysInSightAfterEnter(t *testing.T) {
	s := after("link", "v=1&level=ridge&view=course", "working", "J = y'y\n\n\ndJ/dw = 2w", "caret", "3")
	golden.Says(t, s.Markup(), `<div class="current" role="status"><div class="line wrong typed"><span class="number">1<`)
}

func TestANameOfTwoLettersIsNotTypesetAsAProduct(t *testing.T) {
	s := after("link", "v=1&problem=intercept&view=algebra", "working", "Xc'yc = Xc'y")
	const given, transposed = "<msub><mi>X</mi><mrow><mi>c</mi>", "<msubsup><mi>X</mi><mrow><mi>c</mi>"
	golden.Says(t, s.Markup(), given, transposed)
}
