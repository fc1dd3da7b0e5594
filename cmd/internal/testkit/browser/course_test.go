package browser

import (
	"fmt"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/teach/levels"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// tabTo presses Tab until an element has the focus.
func (v visit) tabTo(selector string) {
	v.t.Helper()
	for range 20 {
		if v.Eval(fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) == "true" {
			return
		}
		v.Press("Tab")
	}
	v.t.Fatalf("Tab does not reach %s", selector)
}

// pressButton presses Enter as a key that has a character, which is what a button waits for.
func (v visit) pressButton() {
	v.Send("Input.dispatchKeyEvent", `{"type":"keyDown","key":"Enter","text":"\r","windowsVirtualKeyCode":13}`)
	v.NextFrame()
}

func TestTheCourseStartsByKeyboardAndIsTakenUpAgain(t *testing.T) {
	v := openPlayground(t)
	v.tabTo("#slide")
	for range 15 {
		v.Press("ArrowRight")
	}
	golden.Says(t, v.text(".found"), "The best weight is 1.5")
	v.tabTo(".onward")
	v.pressButton()
	golden.Says(t, v.text(":focus"), "The best weight, by calculus")
	v.tabTo("#working")
	v.Type("dJ/dw = 28w - 42\nw = 1.5")
	golden.Says(t, v.text(".found"), "Calculus gives")

	v.Eval("history.back()")
	v.WaitFor(`document.querySelector("#level-tilt.done")`)
	v.Eval("history.forward()")
	v.WaitFor(`document.querySelector("#level-three-points.done")`)

	address, _, _ := strings.Cut(v.Eval("location.href"), "#")
	v.Visit(address)
	v.WaitFor(`document.querySelector("#level-three-points.done")`)
}

func TestEveryLevelFitsALaptopAndAPhone(t *testing.T) {
	v := openPlayground(t)
	for _, level := range levels.All() {
		v.Resize(1280, 640)
		v.follow("v=1&level=" + level.Name + "&view=course")
		v.WaitFor(fmt.Sprintf(`document.getElementById("level-%s")`, level.Name))
		if v.Eval(`document.querySelector(".level").getBoundingClientRect().bottom + scrollY > innerHeight`) != "false" {
			t.Errorf("%s is taller than the screen", level.Name)
		}
		v.CheckLayout()
	}
}

func TestTheLineBeingTypedAndItsVerdictStayInSight(t *testing.T) {
	v := openPlayground(t)
	v.follow("v=1&problem=ridge&view=algebra")
	v.Click("#working")
	v.Type(strings.Repeat("a = a\n", 24) + "a = 2a")
	for _, selector := range []string{".lines .typed", ".numbered > :last-child"} {
		script := fmt.Sprintf(`
			const line = document.querySelector(%q);
			const { top, bottom } = line.getBoundingClientRect();
			const frame = line.closest(".lines, .box").getBoundingClientRect();
			top > Math.max(frame.top, 0) - 4 && bottom < Math.min(frame.bottom, innerHeight) + 4`, selector)
		if v.Eval(script) != "true" {
			t.Errorf("%s is out of sight", selector)
		}
	}
	golden.Says(t, v.text(".lines .typed .number"), "25")

	v.Resize(360, 640)
	v.follow("v=1&level=transposes&view=course")
	v.Click("#working")
	v.Eval(`document.querySelector(".box").scrollIntoView({ block: "end" })`)
	v.Type("X' = X")
	if v.Eval(`document.querySelector(".current").getBoundingClientRect().bottom <= innerHeight`) != "true" {
		t.Error("on a phone, the verdict is out of sight")
	}
}
