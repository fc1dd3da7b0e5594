package sheet

import (
	"strings"
	"testing"
)

// remedied returns the refusal of a file, and what is read with its first remedy.
func remedied(t *testing.T, text string, options Options) (refusal, result string) {
	t.Helper()
	_, _, err := prepareWith(text, options)
	remedies := refusalOf(err).Remedies
	if len(remedies) == 0 {
		t.Fatalf("%q has no remedy: %v", text, err)
	}
	options.Add(remedies[0])
	result, _, _ = prepareWith(text, options)
	return err.Error(), result
}

func TestStrayTabsAreSpaces(t *testing.T) {
	for _, text := range []string{
		"a b\ty\n1 5\t3\n2 3 5\n4 8\t9\n",
		"a b\ty\n1 5\t3\n2 3\t5\n4 8\t9\n",
		"a\tb\ty\n1\t5\t3\n2 3 5\n4\t8 9\n",
	} {
		got, _, err := prepare(text)
		if got != "a[1 2 4] b[5 3 8] y[3 5 9]" {
			t.Errorf("%q gives %s, %v", text, got, err)
		}
	}
}

func TestSpacesInCellsLeaveTabsTheSeparator(t *testing.T) {
	for text, want := range map[string]string{
		"net sales\ty\n1 200\t3\n2 500\t5\n":                 "net sales[1200 2500] y[3 5]",
		"phone\tx\ty\n555 01\t1\t3\n555 02\t2\t5\n5 3\t4\t9": "x[1 2 4] y[3 5 9]",
		"a\tb\ty\n1\t5\t3\n2\t3\t5\nSource: Census 2020\n":   "a[1 2] b[5 3] y[3 5]",
	} {
		got, _, err := prepare(text)
		if got != want {
			t.Errorf("%q gives %s, %v", text, got, err)
		}
	}
}

func TestAShortHeaderHasNoRowNamesThatRepeat(t *testing.T) {
	for _, separator := range []string{",", ";", "\t", " "} {
		text := strings.ReplaceAll("x,y\n1,5,3\n1,4,5\n4,8,9\n", ",", separator)
		refusal, got := remedied(t, text, Options{Target: "y"})
		if !strings.Contains(refusal, "the header has 2 cells, but the rows have 3") {
			t.Errorf("%q: %s", text, refusal)
		}
		if got != "1[1 1 4] 2[5 4 8] y[3 5 9]" {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestProseAboveATableWithNoHeaderCanBeSkipped(t *testing.T) {
	const want = "1[1 2 4] 2[5 4 8] y[3 5 9]"
	for _, line := range []string{"As printed, in 1978 and since", "One, two, three", "Three plain words", "a, b, c, d, e"} {
		for _, separator := range []string{",", ";", "\t", " "} {
			text := strings.Repeat(line+"\n", 20) + strings.ReplaceAll("1,5,3\n2,4,5\n4,8,9\n", ",", separator)
			for _, options := range []Options{{Target: "y"}, {Target: "3"}, {Target: "3", NoHeader: true}} {
				got, _, err := prepareWith(text, options)
				if err != nil {
					_, got = remedied(t, text, options)
				}
				if got != want {
					t.Errorf("%q above %q with %+v gives %s, after %v", line, separator, options, got, err)
				}
			}
		}
	}
}

func TestAHeaderBelowProseIsOfferedWhenNoTargetIsNamed(t *testing.T) {
	_, got := remedied(t, "As printed, with care\nand since, too\na,b,y\n1,5,3\n2,4,5\n", Options{})
	if got != "a[1 2] b[5 4] y[3 5]" {
		t.Error(got)
	}
}

func TestAMisspelledTargetIsNotBlamedOnProse(t *testing.T) {
	for _, text := range []string{
		"x,rent\nm,euros\n1,2\n3,4\n",
		"x,rent\n$1,$2\n$3,$4\n$5,$6\n$7,$8\n0,0\n",
	} {
		_, _, err := prepare(text)
		if err == nil || !strings.Contains(err.Error(), `the columns are "x", "rent"`) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestThousandsDoNotHideTheSeparatorWhenNoTargetIsNamed(t *testing.T) {
	got, _, err := prepareWith("x;y\n1.000,5;2.002,0\n2,25;5,5\n30;61\n", Options{})
	if got != "x[1000.5 2.25 30] y[2002 5.5 61]" {
		t.Error(got, err)
	}
}
