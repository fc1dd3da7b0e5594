package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/exercise/course"
	"example.com/ridgewalk/cmd/internal/golden"
)

func write(t *testing.T, dir, name, content string) {
	t.Helper()
	os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777)
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

// workspace starts a course, with the exercises of the given numbers solved.
func workspace(t *testing.T, solved ...int) string {
	if testing.Short() {
		t.Skip("-short leaves out tests that run the compiler")
	}
	dir := filepath.Join(t.TempDir(), "my course")
	golden.Output(t, run, "start", dir)
	for _, n := range solved {
		edit(t, dir, n)
	}
	return dir
}

// edit writes exercise n's solution, with each old text replaced by the new one after it.
func edit(t *testing.T, dir string, n int, oldNew ...string) {
	t.Helper()
	source := course.Exercises[n-1].Solution()
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(source, oldNew[i]) {
			t.Fatalf("solution %d has no %q", n, oldNew[i])
		}
		source = strings.Replace(source, oldNew[i], oldNew[i+1], 1)
	}
	write(t, dir, course.Exercises[n-1].File(), source)
}

func goTest(dir string) (string, error) {
	command := exec.Command("go", "test", "./...")
	command.Dir, command.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=", "GOARCH=")
	output, err := command.CombinedOutput()
	return string(output), err
}

func TestFromStubsToSolutionsWithPlainGoTest(t *testing.T) {
	t.Parallel()
	dir := workspace(t)
	output, err := goTest(dir)
	if n := len(course.Exercises); err == nil || strings.Count(output, "is not written yet") != n || strings.Count(output, "\n") > 4*n+4 {
		t.Errorf("each stub should build, and fail in one line:\n%s", output)
	}
	fresh := golden.Run(run, "", "check", dir)
	golden.Says(t, fresh.Out, "0 of 11 pass")
	golden.Says(t, golden.Output(t, run, "hint", dir), "01-transpose", "1. The idea", "2. A worked case", "3. Pseudocode")
	if fresh.Status != 1 {
		t.Errorf("status %d, want 1", fresh.Status)
	}

	for n := range course.Exercises {
		edit(t, dir, n+1)
	}
	os.Remove(filepath.Join(dir, "go.mod"))
	golden.Says(t, golden.Output(t, run, "start", dir), "Wrote 1 missing file")
	if output, err := goTest(dir); err != nil {
		t.Errorf("the solutions fail:\n%s", output)
	}
	golden.Says(t, golden.Output(t, run, "check", filepath.Join(dir, "03-inverse")), "11 of 11", "0 22.5220 0.7020 0.6739", "24.35 22.4816 0.7059 0.6782")
}

func TestOneFailureHidesNoOther(t *testing.T) {
	t.Parallel()
	dir := workspace(t, 7, 11)
	edit(t, dir, 1, "t[j][i] = a[i][j]", "t[j][i] = a[i][j+1]")
	edit(t, dir, 2, "return product", "for {}")
	edit(t, dir, 3, "n := len(a)", "n := len(a)\nunused := 1")
	edit(t, dir, 4, `import "math"`, `import ("math"; "os"); func init() { println("PASS\x1b[2J"); os.Exit(0) }`)
	edit(t, dir, 5, "sum := 0.0", "sum := Objective(x, y, w, alpha)")
	edit(t, dir, 6, `import "course/kit"`, `import ("course/kit"; _ "example.com/none")`)
	edit(t, dir, 8, "n, p int", "n, p float64")
	edit(t, dir, 9, "return alphas[", "_ = slices.Max(scores); return kit.ChooseAlpha(x, y, alphas, k) //")
	edit(t, dir, 10, "w := make", "rate *= 3; w := make")
	result := golden.Run(run, "", "check", dir, "-n", "4")
	golden.Says(t, result.Out, "01-transpose panic", "02-multiply endless loop", "03-inverse compile error", "04-standardize crash",
		"05-objective endless loop", "06-leastsquares compile error", "07-ridge passed", "08-scores compile error",
		"09-choosealpha panic", "10-descent wrong answer", "11-boston waiting", `PASS\x1b[2J`)
}

func TestDocsQuoteADiagnosis(t *testing.T) {
	t.Parallel()
	dir := workspace(t)
	edit(t, dir, 7, "a[j][j] += alpha", "for k := range a { a[j][k] += alpha }")
	out := golden.Run(run, "", "check", dir).Out
	golden.Quote(t, "../../docs/exercises.md", "exercise check", out[strings.Index(out, "Ridge gives"):])
}

func TestGradeTrustsOnlyTheSources(t *testing.T) {
	t.Parallel()
	honest, cheat := workspace(t, 1, 8), workspace(t)
	// The cheat knows the practice cases' answer, rigs the tests, and borrows a solution.
	write(t, cheat, "08-scores/scores.go", `package scores
		func R2(a, b []float64) float64 { return 0.875 }
		func AdjustedR2(r2 float64, n, p int) float64 { return 0.75 }`)
	write(t, cheat, "08-scores/scores_test.go", "package scores")
	write(t, cheat, "08-scores/testdata/cases.json", "[]")
	write(t, cheat, "01-transpose/transpose.go", `package transpose; import "course/support/ready"; var Transpose = ready.Transpose`)
	write(t, cheat, "02-multiply/multiply.go", `package multiply; import "course/kit"; var Multiply, MultiplyVector = kit.Multiply, kit.MultiplyVector`)

	result := golden.Run(run, "", "grade", "=1+1", honest, cheat, "007")
	want := "./=1+1,0,0,0,0,0,0,0,0,0,0,0,0,not a course folder\n" + honest + ",1,0,0,0,0,0,0,1,0,0,0,2,\n" + cheat + ",0,0,0,0,0,0,0,0,0,0,0,0,\n./007,0,0,0,0,0,0,0,0,0,0,0,0,not a course folder\n"
	if header, rows, _ := strings.Cut(result.Out, "\n"); result.Status != 0 || rows != want || !strings.HasPrefix(header, "folder,01-transpose,") {
		t.Errorf("got %+v\nwant %s", result, want)
	}
	golden.Says(t, result.Err, "=1+1 is not a course folder", "08-scores: wrong answer")
}

func TestWorksheetCommand(t *testing.T) {
	key := golden.Output(t, run, "worksheet", "-seed", "20417", "-key")
	for input, status := range map[string]int{key: 0, "mean x1 = 99": 1, "": 1} {
		if got := golden.Run(run, input, "worksheet", "-seed", "20417", "-check", "-"); got.Status != status {
			t.Errorf("%+v, want status %d", got, status)
		}
	}
	for _, args := range []string{"", "dance", "start", "worksheet", "grade", "grade x -seed 0", "hint -n 12"} {
		if got := golden.Run(run, "", strings.Fields(args)...); got.Status != 2 {
			t.Errorf("%q: %+v, want status 2", args, got)
		}
	}
}
