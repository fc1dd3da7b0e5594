package view

import (
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/fitting/analysis"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
	"example.com/ridgewalk/cmd/playground/lab"
)

// A bench stands in for the browser: it holds the files, and does each job that the view asks for.
type bench struct {
	*State
	files map[string]string
}

func newBench() bench {
	d := bench{after(), map[string]string{}}
	d.Handle("view", "data")
	return d
}

// do sends pairs of a name and a value, and finishes the work after each.
func (d bench) do(events ...string) bench {
	for pair := range slices.Chunk(events, 2) {
		d.Handle(pair[0], pair[1])
		for d.Data.Job() != "" {
			var job lab.Job
			json.Unmarshal([]byte(d.Data.Job()), &job)
			outcome := lab.Do(job, func(name string) []byte { return []byte(d.files[name]) }, func(string) {})
			maps.Copy(d.files, outcome.Made)
			encoded, _ := json.Marshal(outcome)
			d.Handle("outcome", string(encoded))
		}
	}
	return d
}

func (d bench) open(purpose, name, content string) bench {
	d.files[purpose] = content
	return d.do("file "+purpose, fmt.Sprint(len(content), " ", name))
}

// press clicks the button with a label.
func press(t *testing.T, s *State, label string) {
	t.Helper()
	button := regexp.MustCompile(`<button name="([^"]*)" value="([^"]*)">` + regexp.QuoteMeta(label) + "<").FindStringSubmatch(s.Markup())
	if button == nil {
		t.Fatalf("no button says %q in: %s", label, shown(s))
	}
	s.Handle(button[1], html.UnescapeString(button[2]))
}

func (d bench) press(t *testing.T, label string) {
	t.Helper()
	press(t, d.State, label)
	d.do("progress", "")
}

const exactLine = "x,kind,y\n1,a,3\n2,b,5\nten,a,0\n4,b,9\n5,a,11\n" // y = 1 + 2x

func TestFromAFileToItsPredictions(t *testing.T) {
	d := newBench().open("fit", "my line.csv", exactLine)
	golden.Says(t, shown(d.State), "which has 5 rows", "line x kind y 2 1 a 3")
	d.do("target", "y")
	golden.Says(t, shown(d.State), `not a number: line 4 ("ten" in "x")`)
	d.press(t, "Leave out line 4")
	d.do("rule", "alpha", "alpha", "0", "column kind", "drop")

	d.open("predict", "new.csv", "x,z\n10,1\nmany,2\n20,3\n")
	d.press(t, "Leave out line 3")
	if got := d.files["predictions.csv"]; got != "line,prediction\n2,21\n4,41\n" {
		t.Errorf("got %q", got)
	}
	golden.Says(t, shown(d.State), `ridge fit "my line.csv" -alpha 0 -drop kind -skip 4 -target y -report`,
		"ridge predict model.json new.csv -skip 3 -o")

	d.do("no-intercept", "true") // w = Σxy/Σx² = 104/46
	golden.Says(t, d.files["predictions.csv"], "2,22.6086956")
}

func TestEveryRefusalOfTheSettingsHasAWayPast(t *testing.T) {
	for label, events := range map[string][]string{
		"Use 4 folds":           {"folds", "7"},
		"Ask for 2":             {"rule", "df", "df", "3"},
		"Lower the degree to 1": {"skip", "4", "degree", "30"},
	} {
		d := newBench().open("fit", "a.csv", strings.Replace(exactLine, "5,a", "5e11,a", 1)).do("target", "y", "skip", "4").do(events...)
		d.press(t, label)
		if !d.Data.Fit.Succeeded() {
			t.Errorf("%s: %s", label, shown(d.State))
		}
	}
}

func TestAFileWithNoHeader(t *testing.T) {
	d := newBench().open("fit", "a.txt", "1 3\n2 5\n4 10\n")
	d.press(t, "Read the first line as data. Predict column 2")
	golden.Says(t, d.files["body"], "Ridge regression of 2")

	d = newBench().open("fit", "a.csv", exactLine).do("target", "y", "column x", "drop", "no-header", "true")
	if got := d.Data.Fit.Settings.Encode(); got != "no-header=true" {
		t.Errorf("the settings still name the old columns: %s", got)
	}
}

func TestABadSettingKeepsTheTableAndItsControls(t *testing.T) {
	d := newBench().do("sample", "data/sets/diabetes.csv", "folds", "ten")
	golden.Says(t, shown(d.State), "olds: give a whole number", "bmi", "Settings")
	d.do("folds", "")
	if !d.Data.Fit.Succeeded() {
		t.Error(shown(d.State))
	}
}

func TestATestFileAndATestShareReplaceEachOther(t *testing.T) {
	d := newBench().open("fit", "a.csv", exactLine).do("target", "y", "skip", "4", "test-size", "0.25")
	d.open("test", "a.csv", exactLine)
	d.press(t, "Leave out line 4")
	golden.Says(t, shown(d.State), "-skip 4 -target y -test a.csv -test-skip 4 -report", "4 of 4 test rows are also training rows")
	golden.Says(t, shown(d.do("test-size", "0.5").State), "-target y -test-size 0.5 -report")
}

func TestWhatIsTooLargeIsRefusedWithoutWork(t *testing.T) {
	d := newBench().do("sample", "data/sets/boston.csv")
	d.Handle("file fit", fmt.Sprint(lab.MostBytes+1, " big.csv"))
	if d.Data.Job() != "" {
		t.Error("there is a job")
	}
	golden.Says(t, shown(d.State), fmt.Sprintf("big.csv was not opened: it is past the page’s limit of %d MiB", lab.MostBytes>>20), "MEDV")

	header := "y"
	for j := range lab.MostFeatures {
		header += fmt.Sprint(",x", j)
	}
	golden.Says(t, shown(d.open("fit", "wide.csv", header+"\n").State), "limit of 1000 columns; use the command")
}

func TestAStoppedJobStartsAgain(t *testing.T) {
	d := newBench()
	d.Handle("sample", "data/sets/boston.csv")
	job := d.Data.Job()
	d.Handle("stop", "")
	if d.Data.Job() != "" {
		t.Error("the job goes on")
	}
	d.Handle("again", "")
	if job == "" || d.Data.Job() != job {
		t.Errorf("got %q, want %q", d.Data.Job(), job)
	}
}

func TestNamesThatAShellWouldSpoilAreNeverInTheCommand(t *testing.T) {
	table := strings.Replace(exactLine, "x,kind,y", "x,\"a,<b>\",$(y)", 1)
	d := newBench().open("fit", "a.csv", table).do("target", "#3", "column #2", "drop", "skip", "4")
	golden.Says(t, shown(d.State), `-drop "#2" -skip 4 -target "#3"`)
	if strings.Contains(d.Markup()+d.files["body"], "a,<b>") {
		t.Error("a name became markup")
	}
	golden.Says(t, shown(d.open("fit", "$(a).csv", exactLine).do("target", "y").State), "No command is shown")
}

// The template names each flag twice, in a control and in the value that the control shows.
func TestEachFieldOfTheSettingsIsAFlagAndShowsItsValue(t *testing.T) {
	d := newBench().open("fit", "a.csv", exactLine).do("target", "y", "rule", "df").open("test", "b.csv", exactLine)
	flags := cli.NewFlags("")
	analysis.Flags(flags)
	settings := golden.Between(t, d.Markup(), `<div class="settings">`, "</details>")
	controls := regexp.MustCompile(`<(?:input|select)[^>]* name="([^"]*)"( value)?`).FindAllStringSubmatch(settings, -1)
	if len(controls) == 0 {
		t.Fatal("there are no controls")
	}
	for _, control := range controls {
		d.Handle("file test", "1 b.csv") // which a test share would replace, with its fields
		name, isField := control[1], control[2] != ""
		if name != "rule" && flags.Lookup(name) == nil {
			t.Errorf("ridge fit has no flag -%s", name)
		}
		if isField {
			d.Handle(name, "7")
			golden.Says(t, d.Markup(), fmt.Sprintf(`name=%q value="7"`, name))
		}
	}
}

func TestEachSampleHasAButton(t *testing.T) {
	for path := range lab.Samples {
		golden.Says(t, newBench().Markup(), fmt.Sprintf(`<button name="sample" value=%q>`, path))
	}
}

// A flag that does not exist has the value "", so a misspelled one would only leave its control blank.
func TestTheTemplateAsksOnlyForFlags(t *testing.T) {
	flags := cli.NewFlags("")
	analysis.Flags(flags)
	source, err := files.ReadFile("data.html.tmpl")
	if err != nil {
		t.Fatal(err)
	}
	for _, asked := range regexp.MustCompile(`\.(?:Value|Lists) "([^"]*)"`).FindAllStringSubmatch(string(source), -1) {
		if flags.Lookup(asked[1]) == nil {
			t.Errorf("ridge fit has no flag -%s", asked[1])
		}
	}
}

func TestASettingThatIsTriedAndTakenBackLosesNothing(t *testing.T) {
	const table = "x,kind,z,y\n1,a,2,3\n2,b,7,5\n3,a,1,8\n4,b,8,9\n5,a,2,11\n6,b,8,14\n"
	for _, events := range [][]string{
		{"skip", "1", "skip", "10-", "skip", ""},
		{"no-header", "true", "target", "4", "column 1", "drop", "no-header", "false"},
		{"separator", "tab", "separator", ""},
		{"target", "z", "target", "y"},
		{"rule", "df", "rule", "1se", "rule", "alpha"},
		{"test-size", "0", "test-size", ""},
	} {
		d := newBench().open("fit", "a.csv", table).open("test", "b.csv", table)
		d.do("target", "y", "column z", "drop", "column kind", "category", "rule", "alpha", "alpha", "2.5", "test-skip", "3")
		d.do(events...)
		const want = "a.csv -alpha 2.5 -category kind -drop z -target y -test b.csv -test-skip 3"
		if d.Data.Fit.Arguments() != want || !d.Data.Fit.Succeeded() {
			t.Errorf("%q leaves %s", events, d.Data.Fit.Arguments())
		}
	}
}

func TestNumbersAreTypedAsInTheOtherViews(t *testing.T) {
	for _, typed := range []string{"0,2", "0.2 ", " ,2", "1/5"} {
		d := newBench().do("sample", lab.DiabetesPath, "test-size", typed, "rule", "alpha", "alpha", typed, "folds", "5 ")
		golden.Says(t, shown(d.State), "-alpha 0.2 -folds 5", "-test-size 0.2 ", "Save the report")
		if !strings.Contains(d.Markup(), fmt.Sprintf(`name="test-size" value=%q`, typed)) {
			t.Errorf("the field no longer shows %q", typed)
		}
	}
}

func TestLinesAreShownAsAListOfThoseThatTheFileHas(t *testing.T) {
	d := newBench().open("fit", "a.csv", exactLine+"6\n7,a,15\n").do("target", "y")
	d.press(t, "Leave out lines 4, 7")
	golden.Says(t, d.Markup(), `name="skip" value="4, 7"`)
	d.do("skip", "4, 7-20, 99")
	golden.Says(t, d.files["body"], "Lines left out as asked: 4, 7-8.", "ignored, as the file ends at line 8: line 99")
}

func TestOnlyRowsWithAPredictionAreCounted(t *testing.T) {
	d := newBench().open("fit", "a.csv", exactLine).do("target", "y", "skip", "4")
	d.open("predict", "new.csv", "x,kind,y\n1,a,3\n,b,sold\n3,c,7\n4,b,9\n")
	golden.Says(t, shown(d.State), "for 2 of the 4 rows of new.csv", "no score")
	d.press(t, "Take y as numbers")
	golden.Says(t, shown(d.State), "Score on 2 of 4 rows")
}

func TestANoteHasNoButtonThatLeadsToARefusal(t *testing.T) {
	const table = "id,kind,y\n7,1Fam,3\n3,2Story,5\n9,1Fam,4\n4,2Story,9\n"
	d := newBench().open("fit", "a.csv", table).do("target", "y")
	golden.Says(t, shown(d.State), "taken as labels", "Take id as numbers")
	if strings.Contains(d.Markup(), "Take kind as numbers") {
		t.Error("it offers to mix two units")
	}
}

func TestLongNamesAreShownWhole(t *testing.T) {
	const name = "Share of the households in the district whose head is female and works full time"
	d := newBench().open("fit", "a.csv", name+",y\n1,2\n")
	golden.Says(t, golden.Between(t, d.Markup(), "<table>", "</table>"), name)
}
