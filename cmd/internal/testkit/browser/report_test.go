package browser

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// reportOn returns the page that ridge fit writes for a table.
func reportOn(t *testing.T, table string, flags ...string) string {
	path := filepath.Join(t.TempDir(), "report.html")
	run(t, table, "ridge", append([]string{"fit", "-", "-target", "y", "-report", path}, flags...)...)
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// randomTable has correlated columns, times the scales in turn, and a target that follows them.
func randomTable(rows int, names []string, scales ...float64) string {
	random := rand.New(rand.NewPCG(1, 0))
	table := strings.Join(names, ",") + ",y\n"
	for range rows {
		y := random.NormFloat64()
		for j := range names {
			table += fmt.Sprintf("%.5g,", (y+random.NormFloat64())*scales[j%len(scales)])
		}
		table += fmt.Sprintf("%.5g\n", 4*y)
	}
	return table
}

func numbered(n int) []string {
	names := make([]string, n)
	for j := range names {
		names[j] = fmt.Sprint("x", j)
	}
	return names
}

func question(subject string) string {
	return "On a scale from 1 to 5 how satisfied are you with the " + subject + " that you had on your most recent visit to us?"
}

var longNames = []string{question("food"), question("service"), question("welcome")}

func TestNothingOverflows(t *testing.T) {
	rents, _ := os.ReadFile(root + "/docs/rents.csv")
	for name, report := range map[string]string{
		"rents":      reportOn(t, string(rents), "-target", "rent"),
		"questions":  reportOn(t, randomTable(30, longNames, -1e120, 1e9, 1e-9), "-alphas", "0,1,100"),
		"wide":       reportOn(t, randomTable(50, numbered(44), 1, 1e4), "-no-intercept"),
		"polynomial": reportOn(t, randomTable(20, numbered(1), 1), "-degree", "12"),
	} {
		t.Run(name, func(t *testing.T) {
			tab := show(t, report)
			tab.CheckLayout()
			tab.CheckOverflow()
		})
	}
}

func TestNamesStayText(t *testing.T) {
	const hostile = "<script>console.log(1)</script>\x1b[2J"
	table := strings.Repeat("W", 60) + "," + hostile + ",y" + hostile + "\n"
	for i := range 60 {
		table += fmt.Sprintf("%d,</svg>%d,%de12\n", i*i%17, i%20, i*7%23)
	}
	report := reportOn(t, table, "-target", "y"+hostile)
	out, notices := run(t, table, "ridge", "fit", "-", "-target", "y"+hostile)
	if strings.Contains(out+notices+report, "\x1b") || strings.Contains(report, "<script") {
		t.Fatal(out, notices)
	}
	tab := show(t, report)
	if got := tab.Eval(`document.querySelector("h1").innerText`); !strings.HasPrefix(got, "Ridge regression of y<script>") {
		t.Errorf("the page shows %q", got)
	}
	tab.CheckLayout()
	tab.CheckOverflow()
}

func TestASearchAndPaperHaveEveryWeight(t *testing.T) {
	names := numbered(60)
	tab := show(t, reportOn(t, randomTable(80, names, 1)))
	searchable := tab.Eval(`document.body.innerText.match(/\bx\d+\t/g).length`)
	if searchable != "120" {
		t.Errorf("a search finds %s rows of the two tables, not 60 of each", searchable)
	}
	weights := strings.Fields(golden.Between(t, tab.Printed(""), "largest come first", "(intercept)"))
	for _, name := range names {
		if !slices.Contains(weights, name) {
			t.Errorf("%s is not printed", name)
		}
	}
}

func TestOnAPhoneEachNumberStandsUnderItsHeading(t *testing.T) {
	tab := show(t, reportOn(t, randomTable(30, numbered(3), -1e120, 1e9, 1e-9)))
	tab.Resize(320, 640)
	const strays = `[...document.querySelectorAll(".comparison tbody td")].filter(cell => {
		const heading = cell.closest("table").rows[1].cells[cell.cellIndex];
		return Math.abs(cell.getBoundingClientRect().right - heading.getBoundingClientRect().right) > 1;
	}).length`
	if got := tab.Eval(strays); got != "0" || tab.Overflows() != "" {
		t.Errorf("%s numbers stray, and these overflow: %s", got, tab.Overflows())
	}
}
