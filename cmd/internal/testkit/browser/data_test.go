package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// drop drops a file on the page, or on the label of a file's field.
func (v visit) drop(selector, name, content string) {
	v.Eval(fmt.Sprintf(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], %q));
		document.querySelector(%q).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }))`, content, name, selector))
	v.WaitFor(fmt.Sprintf(`document.body.textContent.includes(%q)`, name))
}

// set chooses from a list, or fills in a field.
func (v visit) set(name, value string) {
	v.Eval(fmt.Sprintf(`const field = document.querySelector("[name=%s]");
		field.value = %q; field.dispatchEvent(new Event("input", { bubbles: true }))`, name, value))
	v.NextFrame()
}

func (v visit) finish() {
	v.WaitFor(`!ridgewalk.job()`)
	v.NextFrame()
}

// saved clicks a button, and returns the file that it downloads.
func (v visit) saved(name string) string {
	folder := v.t.TempDir()
	v.Send("Page.setDownloadBehavior", fmt.Sprintf(`{"behavior":"allow","downloadPath":%q}`, folder))
	v.Click(fmt.Sprintf(`[data-save=%q]`, name))
	for range 500 {
		if content, err := os.ReadFile(filepath.Join(folder, name)); err == nil {
			return string(content)
		}
		time.Sleep(20 * time.Millisecond)
	}
	v.t.Fatalf("%s was not downloaded", name)
	return ""
}

func numbersIn(text string) (numbers []float64) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		if v, err := strconv.ParseFloat(word, 64); err == nil {
			numbers = append(numbers, v)
		}
	}
	return numbers
}

func TestThePageGivesWhatItsCommandGives(t *testing.T) {
	v := openPlayground(t)
	rents, _ := os.ReadFile(root + "/docs/rents.csv")
	table := string(rents) + "an odd line,1\n"
	v.drop("h1", "rents.csv", strconv.Quote(table))
	v.finish()
	v.set("target", "rent")
	v.finish()
	v.Click("[role=alert] [name=remedy]")
	v.finish()
	golden.Says(t, v.text("#report"), "Ridge regression of rent", "Lines left out as asked: 16")
	v.drop("[name=predict]", "new.csv", strconv.Quote(string(rents)))
	v.finish()
	predictions, report := v.saved("predictions.csv"), v.saved("report.html")

	folder := t.TempDir()
	os.WriteFile(filepath.Join(folder, "rents.csv"), []byte(table), 0o666)
	os.WriteFile(filepath.Join(folder, "new.csv"), rents, 0o666)
	t.Chdir(folder)
	for line := range strings.Lines(v.text("#data pre")) {
		run(t, "", "ridge", strings.Fields(line)[1:]...)
	}
	want, _ := os.ReadFile("predictions.csv")
	golden.Near(t, "predictions", numbersIn(predictions), numbersIn(string(want)), 1e-10)
	if want, _ := os.ReadFile("report.html"); len(want) == 0 || report != string(want) {
		t.Error("the reports differ")
	}
	v.Click("#data summary")
	v.CheckLayout()
}

func TestLongWorkLeavesThePageAliveAndCanBeStopped(t *testing.T) {
	v := openPlayground(t)
	const table = `[...Array(1001).keys()].map(i => [...Array(900).keys()].map(j => i ? Math.sin(i * i * (j + 1)).toFixed(2) : "x" + j)).join("\n")`
	v.drop("h1", "large.csv", table)
	v.finish()
	v.set("target", "x0")
	v.WaitFor(`document.body.textContent.includes("Choosing alpha")`)
	v.Click("[name=stop]")
	golden.Says(t, v.text("#data"), "Stopped")
	v.Click("[name=sample]")
	v.finish()
	golden.Says(t, v.text("#report"), "Ridge regression of MEDV")
}

func TestLongNamesDoNotWidenThePage(t *testing.T) {
	v := openPlayground(t)
	table := strconv.Quote(randomTable(40, append(numbered(30), longNames...), 1))
	name := strings.Repeat("survey_of_the_year_", 5)
	v.drop("h1", name+"all.csv", table)
	v.finish()
	v.set("target", "y")
	v.finish()
	v.Click("#data summary")
	for _, purpose := range []string{"test", "predict"} {
		v.drop("[name="+purpose+"]", name+purpose+".csv", table)
		v.finish()
	}
	v.CheckLayout()
}
