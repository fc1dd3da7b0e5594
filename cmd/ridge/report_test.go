package main

import (
	"fmt"
	"html"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// A written report is a run of fit with its page.
type written struct {
	golden.Result
	page string
}

func writeReport(t *testing.T, table string, flags ...string) written {
	t.Helper()
	path := filepath.Join(t.TempDir(), "report.html")
	result := golden.Run(run, table, append([]string{"fit", "-", "-target", "y", "-report", path}, flags...)...)
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%+v", result)
	}
	return written{result, string(page)}
}

// words returns the page's text.
func (w written) words() string {
	_, body, _ := strings.Cut(w.page, "<main>")
	return html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(body, " "))
}

// figure returns the first figure with a title, up to its caption.
func (w written) figure(t *testing.T, title string) string {
	t.Helper()
	return golden.Between(t, w.page, `aria-label="`+title, "<figcaption")
}

// randomTable has columns that share a factor, times the scales in turn. The target is the sum
// of the first three before scaling, the first counting twice, plus noise.
func randomTable(rows int, names []string, scales ...float64) string {
	random := rand.New(rand.NewPCG(1, 0))
	table := []byte(strings.Join(names, ",") + ",y\n")
	for range rows {
		factor, y := random.NormFloat64(), random.NormFloat64()
		for j := range names {
			x := factor + random.NormFloat64()
			y += x * []float64{2, 1, 1, 0}[min(j, 3)]
			table = fmt.Appendf(table, "%.5g,", x*scales[j%len(scales)])
		}
		table = fmt.Appendf(table, "%.5g\n", y)
	}
	return string(table)
}

func numbered(n int) (names []string) {
	for j := range n {
		names = append(names, fmt.Sprint("x", j))
	}
	return names
}

var questions = []string{
	"On a scale from 1 to 5 how satisfied are you with the food that you had on your most recent visit to us?",
	"On a scale from 1 to 5 how satisfied are you with the service that you had on your most recent visit to us?",
	"On a scale from 1 to 5 how satisfied are you with the welcome that you had on your most recent visit to us?",
}

func TestTheVerdict(t *testing.T) {
	tall := randomTable(1200, numbered(5), 1)
	golden.Says(t, writeReport(t, tall).words(),
		"It explains 95%", // up to chance: of a variance of 16 + 6 + 1, the noise is 1
		"about equally well", "most: x0 : one standard deviation more raises", "Of the 1200 rows, 1000 are marked")
	golden.Says(t, writeReport(t, tall, "-alpha", "1e4").words(), "No, it is worse", "This did not choose alpha")
	golden.Says(t, writeReport(t, tall, "-alpha", "1e12", "-test-size", "0.5").words(),
		"the 600 test rows", "None has been shown")
	golden.Says(t, writeReport(t, tall, "-alpha", "0", "-no-scale").words(), "It is least squares", "not standardized")
	golden.Says(t, writeReport(t, "x,y\n1,3\n2,3\n4,3\n").words(), "nothing to explain")

	levels := "c,x,y\na,1,0\na,2,0\nb,1,10\nb,3,10\nc,2,4\nc,5,4\n"
	golden.Says(t, writeReport(t, levels, "-alpha", "0").words(),
		"c : it typically moves the prediction by 4.11, and “b” is 10 above “a”", // √(152/9)
		"The fitted curve", "held at their average")
}

// With about as many features as a fold has rows, least squares is wild.
func TestWideDataIsShownByRidge(t *testing.T) {
	table := randomTable(50, numbered(44), 1)
	report := writeReport(t, table, "-json")
	golden.Says(t, report.words(), "Yes.", "of least squares’ predictions", "all of its 45 rows", "degrees of freedom")
	features := decode(t, report.Out).Features
	for _, feature := range features {
		rank := 1
		for _, other := range features {
			if other.Scaled*other.Scaled > feature.Scaled*feature.Scaled {
				rank++
			}
		}
		labeled := strings.Contains(report.page, fmt.Sprintf(">%d. %s<", rank, feature.Name))
		if labeled != (rank <= 10) {
			t.Errorf("%s has rank %d, and labeled is %v", feature.Name, rank, labeled)
		}
	}
}

func TestFiguresShowWhatWasTried(t *testing.T) {
	table := randomTable(200, numbered(3), 1)
	errors := writeReport(t, table, "-alphas", "0,100,1000").figure(t, "Cross-validated")
	golden.Says(t, errors, "at alpha 0.")
	if strings.Count(errors, "dots ridge large") != 3 || strings.Contains(errors, `"line ridge"`) {
		t.Errorf("three candidates should be three dots:\n%s", errors)
	}
	page := writeReport(t, table, "-alphas", "50").page
	if strings.Contains(page, "alpha (log scale)") {
		t.Error("one candidate has a figure along alpha")
	}
	for _, title := range []string{"Cross-validated", "The weights"} {
		figure := golden.Between(t, writeReport(t, table, "-alpha", "0").figure(t, title), "alpha used<", "</svg>")
		if !regexp.MustCompile(`"line ink thin" d="M\d`).MatchString(figure) {
			t.Errorf("%s has no line for alpha 0", title)
		}
	}
}

func TestLongNamesStayWhole(t *testing.T) {
	report := writeReport(t, randomTable(30, questions, 1e-120, 1e9, -1), "-seed", "4294967295")
	golden.Says(t, report.Out, questions...)
	golden.Says(t, golden.Between(t, report.words(), "largest come first", "(intercept)"), questions...)
	golden.Says(t, report.figure(t, "The weights"), "…food", "…service", "…welcome")
	for line := range strings.Lines(golden.Between(t, report.Out, "Read", "Wrote")) {
		if text.Width(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestTheReportTellsAllThatWasLeftOut(t *testing.T) {
	table := "a,b,c,d,e,f,g,x,y\n"
	for i := range 12 {
		table += fmt.Sprintf(",,,,,,%d,%d,%d\n", i%3, i*i%7, i)
	}
	test := filepath.Join(t.TempDir(), "test.csv")
	os.WriteFile(test, []byte(table), 0o666)
	words := writeReport(t, table, "-skip", "3-4", "-na", "11", "-drop", "#7", "-test", test, "-test-skip", "5").words()
	golden.Says(t, words, "Lines left out as asked: 3-4.", "test file left out as asked: 5.", "missing, as asked: “11”",
		"Columns left out as asked: “g”", `"a", "b", "c", "d", "e", "f"`, "which have 8 of these too", "This flatters it")
	if strings.Contains(words, "fitted without") {
		t.Error("the caption takes the test rows for unseen")
	}
}

func TestFiguresMarkWhatIsNotAsItSeems(t *testing.T) {
	curve := writeReport(t, "x,y\n1,2\n2,5\n,9\n3,5\n", "-missing", "fill").figure(t, "The fitted curve")
	golden.Says(t, curve, "filled in")
	crosses := strings.Count(curve, "l7 7")
	if crosses != 2 { // the legend has one; the row with x = 2 is at the mean too
		t.Errorf("%d crosses", crosses)
	}

	table := randomTable(20000, numbered(2), 1) + "0,0,5000\n"
	report := writeReport(t, table, "-alpha", "1")
	golden.Says(t, report.words(), "drawn as crosses at its edge: 1 of the residuals")
}

func TestAnAlmostExactFitIsNoTie(t *testing.T) {
	table := "x,y\n"
	for i := range 50 {
		table += fmt.Sprintf("%d,%.5f\n", i, float64(100*i)+float64(i*i%7)/100)
	}
	golden.Says(t, writeReport(t, table, "-alpha", "0.02").words(), "No, it is worse")
}
