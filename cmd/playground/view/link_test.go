package view

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// firstLink is of version 1. Users keep such links, so it must never change.
const firstLink = "v=1&points=-0.5,1;0.25,-2.125;1,0&degree=3&noise=0.4&sample=7&alpha=1e-05&lasso=true" +
	"&table=1,2%2C5,3;,1e%2B20,a+b&table-alpha=0&topic=dual&reasons=true&stage=2&view=derivation"

func TestVersion1LinksOpen(t *testing.T) {
	want := after()
	want.View = "derivation"
	want.Algebra.Choice = "ridge"
	p, d := &want.Points, &want.Derivation
	p.All = []Point{{-0.5, 1}, {0.25, -2.125}, {1, 0}}
	p.Degree = 3
	p.Noise = 0.4
	p.Sample = 7
	p.Alpha.Typed = "1e-05"
	p.Lasso = true
	d.Table = Table{{"1", "2,5", "3"}, {"", "1e+20", "a b"}}
	d.Alpha.Typed = "0"
	d.Topic = "dual"
	d.Reasons = true
	d.Stage = 2

	got := after("link", firstLink)
	if got.View != want.View || !reflect.DeepEqual(got.Points, *p) || !reflect.DeepEqual(got.Derivation, *d) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if want.Link() != firstLink {
		t.Errorf("wrote %s", want.Link())
	}
}

func TestADamagedLinkChangesNothingAndSaysSo(t *testing.T) {
	var links []string
	for end := 1; end < len(firstLink); end++ {
		links = append(links, firstLink[:end])
	}
	for _, field := range []string{
		"points=0", "points=0,1,2", "points=0,9", "points=NaN,0", "points=" + strings.Repeat("0,0;", mostPoints) + "0,0",
		"degree=13", "noise=-1", "lasso=1", "alpha=%zz", "table=", "table=1", "table=1,2;3", "table=1,2,3,4,5,6,7,8,9,10",
		"topic=x", "stage=-2", "color=red", "level=none", "homework=price,tilt", "homework=tilt",
	} {
		links = append(links, "v=1&degree=2&"+field+"&view=points")
	}
	want := after("view", "points", "degree", "5").Link()
	for _, link := range links {
		s := after("view", "points", "degree", "5", "link", link)
		if s.Link() != want || !strings.Contains(s.Notice, "damaged") {
			t.Errorf("%s: notice %q", link, s.Notice)
		}
	}
}

func TestTheDocsLinkOpens(t *testing.T) {
	doc, err := os.ReadFile("../../../docs/playground.md")
	if err != nil {
		t.Fatal(err)
	}
	golden.Says(t, shown(after("link", golden.Between(t, string(doc), "v=1&", "\n"))), "Pivot 2 is zero")
}
