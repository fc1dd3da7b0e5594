package browser

import "testing"

func (v visit) checkCell(i, j int, want string) {
	v.t.Helper()
	if got := v.native().Derivation.Table[i][j]; got != want {
		v.t.Errorf("cell %d %d has %q, want %q", i, j, got, want)
	}
}

func TestTypingReplacesACellThatWasJustEntered(t *testing.T) {
	v := openPlayground(t)
	v.Click("[value=derivation]")
	newRow := len(v.native().Derivation.Table)
	v.Click("[value=add-row]")
	v.Click(".cells tr:last-child input")
	v.Type("5")
	v.checkCell(newRow, 0, "5")
	v.Press("Tab")
	v.Type("67")
	v.checkCell(newRow, 1, "67")

	v.Click("[value=add-feature]")
	v.Click(`[name="cell 0 2"]`)
	v.Type("8")
	v.checkCell(0, 2, "8")
	v.Swipe(v.Middle("h1")) // the buttons grow once there is a touch screen
	v.Swipe(v.Middle(`[name="cell 1 2"]`))
	v.WaitFor(`document.activeElement.name === "cell 1 2"`)
	v.Type("9")
	v.checkCell(1, 2, "9")
}

func TestASecondClickInACellPlacesTheCaret(t *testing.T) {
	v := openPlayground(t)
	v.Click("[value=derivation]")
	const cell = `[name="cell 0 0"]`
	v.Click(cell)
	v.Type("25")
	v.Click(cell) // its middle is to the left of the digits
	v.Type("1")
	v.checkCell(0, 0, "125")
}
