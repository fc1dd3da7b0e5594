package view

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// after returns the state after some events, each a name and a value.
func after(events ...string) *State {
	s := New(func(_, _ string) bool { return true })
	for event := range slices.Chunk(events, 2) {
		s.Handle(event[0], event[1])
	}
	return s
}

var tag = regexp.MustCompile(`<[^>]*>`)

// shown returns the page's text, with a space for each tag.
func shown(s *State) string { return html.UnescapeString(tag.ReplaceAllString(s.Markup(), " ")) }

func TestBadInputGetsAPlainMessage(t *testing.T) {
	for _, c := range []struct{ view, name, value, want string }{
		{"derivation", "cell 1 0", "", "In row 2, x₁ is blank"},
		{"derivation", "cell 3 2", "ten", "In row 4, y is not a number"},
		{"derivation", "cell 0 1", "NaN", "x₂ is not a number"},
		{"derivation", "cell 0 0", "1e308", "too large for float64"},
		{"derivation", "cell 0 0", "1e309", "too large for float64"},
		{"derivation", "cell 0 0", "1,250", "could be 1250 or 1.250"},
		{"derivation", "cell 0 0", strings.Repeat("1", 100), "is too long"},
		{"derivation", "alpha", "-1", "Alpha cannot be negative"},
		{"derivation", "paste", strings.Repeat("1\t2\n", 1e6), "Nothing was pasted: it is too large"},
		{"points", "alpha", "", "Alpha is blank"},
		{"points", "link", "v=1&points=0,1&view=points", "needs at least two"},
		{"points", "link", "v=1&points=&view=points", "add a point"},
		{"points", "link", "section-2", "it is damaged"},
		{"points", "link", "v=2&anything", "a later version"},
	} {
		golden.Says(t, shown(after("view", c.view, c.name, c.value)), c.want)
	}
}

const hostile = `"'><script>x</script><img src=x>`

func TestTypedTextStaysText(t *testing.T) {
	for _, events := range [][]string{
		{"view", "points", "alpha", hostile},
		{"level", "ridge", "working", "y = " + hostile},
		{"level", "your-formula", "formula", hostile, "run", ""},
		{"link", "v=1&" + hostile + "&view=points"},
		{"view", "derivation", "cell 0 0", hostile},
		{"view", "derivation", "paste", "<img src=x>\t<script>\n1\t2\n3\t7\n4\t5"},
		{"view", "algebra", "working", "y = " + hostile},
		{"view", "algebra", "problem", "own", "own", "problem: " + hostile + "\ntitle: " + hostile + "\nw: p\ngoal: " + hostile},
		{"view", "worksheet", "seed", hostile, "answer 0", hostile, "mark", ""},
	} {
		markup := after(events...).Markup()
		hasElement := strings.Contains(markup, "<script") || strings.Contains(markup, "<img")
		if hasElement || !strings.Contains(markup, "&lt;script") {
			t.Errorf("after %q:\n%s", events, markup)
		}
	}
}

// FuzzEvents takes a script, with an event on each line and \n for a line end within a value.
func FuzzEvents(f *testing.F) {
	for _, script := range []string{
		"view=points\nlasso=true\nalpha=1e-300\ndegree=12\nselect=3\ngrab=10 10 100\ndrag=1e308 -5 1e-9\nnoise=0\nnoise=0.6\nbest=",
		"view=points\nlasso=true\nalpha=1e308\nplace=50 50 100\nplace=50 50 100\nkey=ArrowUp\nkey=Delete\nadd=\nremove=\nsample=",
		"link=v=1&points=0,0;0,0;0,1&lasso=true&alpha=0&view=points\nbest=\nalpha-slider=3",
		"view=derivation\ntable=copy\nalpha=0\nstage=1\ntable=add-feature\ntable=drop-row\nreasons=true",
		"view=derivation\ncell 0 0=1e150\ntopic=svd\ncell 0 0=1e-320\ntopic=lasso\ntopic=constraint\ntopic=decay",
		"link=v=1&table=1,2&table-alpha=0&stage=70&view=derivation\ntopic=dual\ntable=add-row\ntopic=prior",
		`view=derivation` + "\n" + `paste=a;b;y\n1,5;x;3\n2;z;\n4;x;9\n;z;1` + "\ntopic=variance",
		"view=worksheet\nseed=7\nanswer 6=[1/0, 2; 3]\nanswer 9=1e308 0 0 0\nmark=\nstored ridgewalk/1/seed=8",
		`view=algebra` + "\n" + `working=J = y'y\n= 2` + "\ncaret=2\nproblem=own\nworking=w = 0\nown=problem: x\nproblem=free",
		"slide=25\nlevel=chase\nslide=25\naid=words\nhomework=twins\nlevel=twins\nhint=\nhint=\nrepair=9\naid=teach",
		"level=your-formula\nrun=\nformula=X'y\nalpha=-1\nrun=\nalpha=1e308\nrun=\nlevel=elimination\nstage=70\nslide=1",
		"link=" + firstLink,
	} {
		f.Add(script)
	}
	f.Fuzz(func(t *testing.T, script string) {
		s := after()
		for line := range strings.Lines(script[:min(len(script), 1000)]) {
			name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
			s.Handle(name, strings.ReplaceAll(value, `\n`, "\n"))
			if markup := s.Markup(); !strings.HasPrefix(markup, "<header>") {
				t.Fatalf("after %q: %s", line, markup)
			}
		}
		if again := after("link", s.Link()); again.Link() != s.Link() {
			t.Errorf("the link %s opens as %s. %s", s.Link(), again.Link(), again.Notice)
		}
	})
}
