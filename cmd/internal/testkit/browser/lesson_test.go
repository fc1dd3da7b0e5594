package browser

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/render/plot"
	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/cmd/internal/teach/article"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
	"example.com/ridgewalk/data"
	"example.com/ridgewalk/ridge"
)

// probes defines the JavaScript functions that these tests call.
//
//go:embed testdata/probes.js
var probes string

func openLesson(t *testing.T) *Tab {
	tab := show(t, pageOf(t, "lesson"))
	tab.Eval(probes)
	return tab
}

// expect fails unless the script evaluates to want.
func expect(t *testing.T, tab *Tab, script, want string) {
	t.Helper()
	if got := tab.Eval(script); got != want {
		t.Errorf("%s is %q, want %q", script, got, want)
	}
}

func TestASliderMovesItsFiguresAndNumbers(t *testing.T) {
	tab := openLesson(t)
	names, all, _ := article.Original().Load()
	scaled, _ := all.Scaled()
	train, _, _ := scaled.Split(article.TestSize, article.Seed)
	const shownMarks = `[...document.querySelectorAll("#boston svg .on")].map(g => g.innerHTML).join("\n")`
	tab.Eval(`document.querySelector("#boston input").focus()`)
	for _, c := range []struct {
		key   string
		alpha float64
	}{{"End", 1e5}, {"Home", 0}, {"ArrowRight", 0.1}} {
		before := strings.Split(tab.Eval(shownMarks), "\n")
		tab.Press(c.key)
		for i, after := range strings.Split(tab.Eval(shownMarks), "\n") {
			if after == before[i] {
				t.Errorf("%s did not move figure %d", c.key, i)
			}
		}
		expect(t, tab, `seen("#boston .alpha")`, fmt.Sprint(c.alpha))
		model, _ := ridge.Fit(train.X, train.Y, c.alpha)
		readout := tab.Eval(`seen("#boston .readout")`)
		for j, name := range names {
			golden.Says(t, readout, name+" "+plot.TrueMinus(text.Fixed(model.Weights[j], 3)))
		}
	}
}

func TestReading(t *testing.T) {
	tab := openLesson(t)
	expect(t, tab, `seen("#problem .alpha") + seen("#geometry .alpha")`, "00")
	tab.CheckLayout()
	tab.CheckOverflow()
	for _, width := range []int{360, 900, 1280} {
		tab.Resize(width, 700)
		expect(t, tab, `unsteadyTracks()`, "")
	}
}

func TestTabbingBringsTheFiguresAlong(t *testing.T) {
	tab := openLesson(t)
	tab.Resize(1280, 700)
	sliders := 0
	for range 100 {
		tab.Press("Tab")
		if tab.Eval(`document.activeElement.type`) == "range" {
			sliders++
			expect(t, tab, `offScreen(document.activeElement.closest(".lab"))`, "")
		}
		if tab.Eval(`document.activeElement.id`) == "peak-alpha" {
			break
		}
	}
	expect(t, tab, `document.querySelectorAll("input").length`, strconv.Itoa(sliders))
}

func TestEachPresentedExperimentFits(t *testing.T) {
	tab := openLesson(t)
	count, _ := strconv.Atoi(tab.Eval(`document.querySelectorAll(".lab").length`))
	for _, size := range [][2]int{{1920, 945}, {1024, 635}, {1024, 768}} {
		tab.Resize(size[0], size[1])
		tab.Eval(`document.querySelector(".present").click()`)
		for i := range count {
			golden.Says(t, tab.Eval(`seen("#place")`), fmt.Sprintf("(%d/%d)", i+1, count))
			expect(t, tab, `givenAway()`, "")
			const places = `[...document.querySelectorAll(".current :is(input, svg.plot)")].map(e => e.getBoundingClientRect().bottom)`
			before := tab.Eval(places)
			for _, key := range []string{"Home", "End", "a"} {
				tab.Press(key)
				expect(t, tab, places, before)
				if faults := tab.Eval(`screenFaults()`) + tab.Overflows(); faults != "" {
					t.Errorf("%v, experiment %d, after %s:\n%s", size, i+1, key, faults)
				}
			}
			expect(t, tab, `seen(".current .answer") !== ""`, "true")
			tab.Press("ArrowDown")
		}
		tab.Press("Escape")
	}
}

func TestEachExperimentHasItsPresentButton(t *testing.T) {
	tab := openLesson(t)
	tab.Resize(1280, 700)
	for _, lab := range strings.Fields(tab.Eval(`[...document.querySelectorAll(".lab")].map(lab => lab.id).join(" ")`)) {
		expect(t, tab, `seen("#`+lab+` .present")`, "Present")
		tab.Eval(`document.querySelector("#` + lab + ` .present").click()`)
		expect(t, tab, `document.querySelector(".current .lab").id + seen(".current .present")`, lab)
		tab.Press("Escape")
		expect(t, tab, `document.activeElement.closest(".lab").id`, lab)
	}
}

func TestPresentingByKeyboard(t *testing.T) {
	tab := openLesson(t)
	tab.Eval(`document.querySelector("#boston .present").click()`)
	for _, c := range []struct{ key, lab, alpha string }{
		{"ArrowLeft", "boston", "0"},
		{"ArrowRight", "boston", "0.1"},
		{"ArrowRight", "boston", "0.18"},
		{"ArrowLeft", "boston", "0.1"},
		{"PageDown", "scores", "0"},
		{"ArrowUp", "boston", "0"},
	} {
		tab.Press(c.key)
		expect(t, tab, `document.querySelector(".current .lab").id + " " + seen(".current .alpha")`, c.lab+" "+c.alpha)
	}
	tab.Press("Escape")
	expect(t, tab, `document.activeElement.id + " " + seen("#boston .alpha")`, "boston-alpha 24.35")
	expect(t, tab, `seen("h1")`, "Ridge regression, seen")
}

func TestTheHandout(t *testing.T) {
	tab := openLesson(t)
	tab.Eval(`document.querySelector(".present").click()`) // even from here, the whole page prints
	printed := tab.Printed("")
	names, _, _ := article.Original().Load()
	for _, name := range names {
		golden.Says(t, printed, name+" "+data.Boston().Descriptions[name])
	}
	golden.Says(t, printed, "Where will the cloud of fits go as alpha grows? alpha = 3.2", "The cloud first tightens")
	for _, word := range []string{"slider", "Slide ", "Present"} {
		if strings.Contains(printed, word) {
			t.Errorf("the handout says %q", word)
		}
	}
}

func TestAReloadKeepsThePresentersPlace(t *testing.T) {
	tab := openLesson(t)
	tab.Eval(`document.querySelector("#boston .present").click()`)
	tab.Press("ArrowRight")
	tab.Press("a")
	tab.Send("Page.reload", "{}")
	tab.WaitFor(`!window.seen && document.readyState === "complete"`)
	tab.Eval(probes)
	golden.Says(t, tab.Eval(`seen(".current")`), "alpha = 0.1", "changed sign", "share of Black residents")
}

func TestOnA5PaperEachExperimentFitsAPage(t *testing.T) {
	tab := openLesson(t)
	printed := strings.Join(strings.Fields(strings.ReplaceAll(tab.Printed(`"paperWidth": 5.83, "paperHeight": 8.27`), "\f", "¶")), "")
	const texts = `[...document.querySelectorAll(".question, .answer")].map(p => p.textContent.replace(/\s/g, "")).join(" ")`
	for pair := range slices.Chunk(strings.Fields(tab.Eval(texts)), 2) {
		question, answer := string([]rune(pair[0])[:30]), []rune(pair[1])
		if strings.Contains(golden.Between(t, printed, question, string(answer[len(answer)-15:])), "¶") {
			t.Errorf("a page ends within %q", question)
		}
	}
}
