package browser

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
	"example.com/ridgewalk/cmd/playground/view"
)

// A visit is the page in a browser.
type visit struct {
	*Tab
	t *testing.T
}

func openPlayground(t *testing.T) visit {
	v := visit{show(t, pageOf(t, "playground")), t}
	v.Resize(1280, 640)
	v.WaitFor(`document.querySelector("header")`)
	return v
}

// reload loads the address again, once that has caught up with the state.
func (v visit) reload() {
	v.WaitFor(`location.hash === "#" + ridgewalk.link()`)
	v.Visit(v.Eval("location.href"))
	v.WaitFor(`document.querySelector("header")`)
}

// follow opens a link in the page.
func (v visit) follow(link string) {
	v.Eval(fmt.Sprintf(`location.hash = %q`, link))
	v.NextFrame()
	v.NextFrame()
}

func (v visit) text(selector string) string {
	return v.Eval(fmt.Sprintf(`document.querySelector(%q).textContent`, selector))
}

// native returns the state that the page's link gives outside the browser, after some more events.
func (v visit) native(events ...[2]string) *view.State {
	state := view.New(func(_, _ string) bool { return true })
	state.Handle("link", v.Eval("ridgewalk.link()"))
	for _, event := range events {
		state.Handle(event[0], event[1])
	}
	return state
}

// checkShows fails unless the part of the page has the text that it has in the state's markup.
func (v visit) checkShows(selector string, state *view.State) {
	v.t.Helper()
	markup, _ := json.Marshal(state.Markup())
	const textOf = `new DOMParser().parseFromString(%s, "text/html").querySelector(%q).textContent`
	if got, want := v.text(selector), v.Eval(fmt.Sprintf(textOf, markup, selector)); got != want {
		v.t.Errorf("the browser shows\n%s\nand natively it is\n%s", got, want)
	}
}

func TestPointsMoveByMouseTouchAndKeyboard(t *testing.T) {
	v := openPlayground(t)
	v.Click("[value=points]")
	v.Resize(1280, 800) // so that the page does not scroll
	const point = `.point[value="5"]`
	v.Swipe(v.Middle("h1")) // the buttons grow once there is a touch screen
	for name, drag := range map[string]func(...Spot){"mouse": v.Drag, "touch": v.Swipe} {
		scores := v.text(".scores")
		from := v.Middle(point)
		to := Spot{X: from.X + 20, Y: from.Y - 50}
		drag(from, Spot{X: from.X - 60, Y: from.Y + 60}, Spot{X: from.X, Y: from.Y - 90}, to)
		at := v.Middle(point)
		golden.Near(t, name, []float64{at.X - to.X, at.Y - to.Y}, []float64{0, 0}, 1)
		if v.text(".scores") == scores {
			t.Errorf("%s: nothing was refitted", name)
		}
		v.checkShows(".scores", v.native())
	}

	y := v.native().Points.All[5].Y
	v.Eval(fmt.Sprintf(`document.querySelector(%q).focus()`, point))
	v.Press("ArrowDown")
	v.Press("ArrowDown")
	golden.Near(t, "y", []float64{v.native().Points.All[5].Y}, []float64{y - 0.1}, 1e-9)

	middle := v.Middle(".board")
	v.Drag(Spot{X: middle.X, Y: middle.Y + 120})
	v.reload()
	golden.Says(t, v.text(".board"), "13 points")
	v.Click(`.point[value="12"]`)
	v.Press("Delete")
	v.Press("Delete")
	golden.Says(t, v.text(".board"), "11 points")
}

func TestTypingKeepsTheCaretAndRecomputes(t *testing.T) {
	v := openPlayground(t)
	v.Click("[value=derivation]")
	v.Click(`[name="cell 1 1"]`)
	v.Press("End")
	v.Press("Backspace")
	golden.Says(t, v.text(".panel"), "In row 2, x₂ is blank")
	v.Type("15")
	v.Press("ArrowLeft")
	v.Type("2.2")
	if cell := v.native().Derivation.Table[1][1]; cell != "12.25" {
		t.Errorf("the cell has %q", cell)
	}
	v.checkShows(".cards", v.native())

	v.Eval(`const clipboardData = new DataTransfer();
		clipboardData.setData("text", "a\tb\ty\n1,5\t1,5\t3\n2\t2\t9\n4\t4\t6\n");
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }))`)
	slider := v.Middle("[name=alpha-slider]")
	v.Drag(slider, Spot{X: slider.X - 50, Y: slider.Y}, Spot{X: 1, Y: slider.Y})
	v.reload()
	golden.Says(t, v.text(".elimination"), "Pivot 2 is zero")
	v.checkShows(".cards", v.native())
}

func TestASheetIsMarkedAndSurvivesAReload(t *testing.T) {
	v := openPlayground(t)
	v.Click("[value=worksheet]")
	v.Click("#seed")
	v.Type("020425")
	v.Click("#answer-0")
	v.Type("4")
	v.Press("Tab")
	v.Type("16/4")
	v.reload()
	v.Click("#answer-2")
	v.Press("Enter")

	state := v.native([][2]string{{"seed", "020425"}, {"answer 0", "4"}, {"answer 1", "16/4"}, {"mark", ""}}...)
	v.checkShows("#worksheet", state)
	golden.Says(t, v.text("#worksheet"), "sum divided by 3", "1 of 13 right")
	file := v.Eval(`decodeURIComponent(document.querySelector("[download]").href)`)
	golden.Says(t, file, "Seed: 020425", "mean x2 = 16/4")
}

func TestADerivationIsJudgedAsItIsTypedAndSurvivesAReload(t *testing.T) {
	v := openPlayground(t)
	v.follow("v=1&problem=ridge&view=algebra")
	v.Click(".goal summary")
	v.Click("#working")
	v.Type("dJ/dw = -2y")
	v.Click(`[data-insert="'"]`)
	v.Type("X + 2X'Xw + 2aw\nw = inv(X'X + aI)X'y")
	golden.Says(t, v.text(".lines"), "wrong: -2y'X is a row (1×p)", "True only at the minimum")
	golden.Says(t, v.text(".current"), "True only at the minimum")
	if v.Eval(`document.querySelector(".goal details").open`) != "true" {
		t.Error("typing closed the hint")
	}
	v.reload()
	golden.Says(t, v.text("#algebra .finish"), "Marks: 0.5 of 3")
	file := v.Eval(`decodeURIComponent(document.querySelector("[download]").href)`)
	golden.Says(t, file, "problem: ridge", "working: dJ/dw = -2y'X + 2X'Xw + 2aw w = inv")
	v.CheckLayout()
}

func TestEveryViewFitsAPhoneAndAProjector(t *testing.T) {
	v := openPlayground(t)
	for _, control := range []string{
		"[value=points]", "[name=lasso]", "[value=derivation]", "[name=reasons]", "[value=algebra]", "#working",
		"[value=worksheet]", "#seed", "[value=data]",
	} {
		v.Click(control)
		v.Type("1")
		v.CheckLayout()
		v.CheckOverflow()
	}
}

func TestABrowserThatCannotRunItIsTold(t *testing.T) {
	v := visit{show(t, strings.Replace(pageOf(t, "playground"), "<body>", "<body><script>delete window.WebAssembly</script>", 1)), t}
	v.WaitFor(`document.body.innerText.includes("This browser cannot run the page") && document.body.innerText.includes("Download the page")`)
}

func TestBackReturnsToTheLastViewAndKeepsTheWork(t *testing.T) {
	v := openPlayground(t)
	v.Click("[value=points]")
	v.Click("[value=derivation]")
	v.Click(`[name="cell 0 0"]`)
	v.Press("End")
	v.Type("250000")
	v.Eval("history.back()")
	v.WaitFor(`document.querySelector("#points")`)
	v.Click("[name=sample]")
	v.Eval("history.forward()")
	v.WaitFor(`document.querySelector("#derivation")`)
	if s := v.native(); s.Derivation.Table[0][0] != "1250000" || s.Points.Sample != 177 {
		t.Errorf("the cell has %q, and the sample is %d", s.Derivation.Table[0][0], s.Points.Sample)
	}

	v.Resize(320, 640)
	for range 3 {
		v.Click("[value=add-feature]")
	}
	if v.Eval(`const cell = document.querySelector(".cells input"); cell.scrollWidth > cell.clientWidth`) != "false" {
		t.Error("the cell cuts off its digits")
	}
	v.Click("[name=reset]")
	v.Click("[name=undo]")
	if table := v.native().Derivation.Table; table[0][0] != "1250000" || len(table[0]) != 6 {
		t.Errorf("undo gives %v", table)
	}
}

func TestPointsShowOnPaperAndInForcedColors(t *testing.T) {
	v := openPlayground(t)
	v.Click("[value=points]")
	v.Send("Emulation.setEmulatedMedia", `{"media":"print","features":[{"name":"forced-colors","value":"active"}]}`)
	const ink = `const dot = getComputedStyle(document.querySelector(".point"), "::before");
		parseFloat(dot.borderTopWidth) > 2 && dot.borderTopColor !== getComputedStyle(document.body).backgroundColor`
	if v.Eval(ink) != "true" {
		t.Error("a point has no border to show")
	}
}

// The picture is a screenshot of a level. Fonts differ between machines, so it is
// written when UPDATE is set, and never compared.
func TestThePictureInTheDocs(t *testing.T) {
	const path = root + "/docs/playground.png"
	if os.Getenv("UPDATE") != "" {
		v := openPlayground(t)
		v.follow("v=1&level=priced-weight&view=course")
		v.Click("#working")
		v.Type("dJ/dw = -2 sum_i x_i (y_i - w x_i) + 2aw\nw sum_i x_i^2 + aw = sum_i x_i y_i\n")
		v.Type("w (a + sum_i x_i^2) = sum_i x_i y_i\nw = (sum_i x_i y_i) / (a + sum_i x_i^2)")
		v.Resize(1280, 630)
		const reduced = `{"clip":{"x":0,"y":0,"width":1280,"height":575,"scale":0.75}}`
		golden.File(t, path, string(v.Send("Page.captureScreenshot", reduced)))
	}
	if picture, err := os.ReadFile(path); err != nil || len(picture) > 120_000 {
		t.Errorf("%d bytes, error %v", len(picture), err)
	}
}
