package algebra

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// An honestWorking is a right working of a built-in problem, with no step that a teacher would call a leap.
type honestWorking struct {
	title   string
	problem Problem
	text    string
}

func honestWorkings(t testing.TB) []honestWorking {
	file, err := os.ReadFile("testdata/honest.txt")
	if err != nil {
		t.Fatal(err)
	}
	withoutHeadings := regexp.MustCompile(`(?m)^#.*\n`).ReplaceAllString(string(file), "")
	var all []honestWorking
	for paragraph := range strings.SplitSeq(strings.TrimSpace(withoutHeadings), "\n\n") {
		paragraph = strings.TrimSpace(paragraph)
		title, text, _ := strings.Cut(paragraph, "\n")
		name, _, _ := strings.Cut(title, ":")
		all = append(all, honestWorking{title, builtIn(t, name), text + "\n"})
	}
	return all
}

func builtIn(t testing.TB, name string) Problem {
	t.Helper()
	p, found := Named(name)
	if !found {
		t.Fatalf("there is no problem %q", name)
	}
	return p
}

// With -v, this prints the share of steps that get a reason, which docs/algebra.md reports.
func TestHonestWorkingsEarnFullMarks(t *testing.T) {
	var reasoned, leaps, complete int
	workings := honestWorkings(t)
	for _, working := range workings {
		report := checked(t, working.problem, working.text)
		for _, line := range report.Lines {
			if line.Leap {
				leaps++
			} else if line.Reason != "" {
				reasoned++
			}
		}
		if report.IsComplete() {
			complete++
		}
		if !isFullMarks(report) || hasLeap(report) {
			t.Errorf("%s:\n%s", working.title, report.Feedback())
		}
	}
	t.Logf("%d of %d steps have a reason, and %d of %d workings earn full marks",
		reasoned, reasoned+leaps, complete, len(workings))
}
