package sheet

import (
	"fmt"
	"strings"
	"testing"
)

func TestLabelsThatPrintAlikeAreNamed(t *testing.T) {
	for _, c := range []struct {
		a, b  string
		alike bool
	}{
		{"Orl\u00e9ans", "Orle\u0301ans", true},
		{"ORL\u00c9ANS", "Orle\u0301ans", true},
		{"Vi\u1ec7t", "Vi\u00ea\u0323t", true},
		{"\u0439", "\u0438\u0306", true},
		{"\u304c", "\u304b\u3099", true},
		{"Lyon", "Ly\u200bon", true},
		{"Orleans", "Orle\u0301ans", false},
		{"p\u00e8re", "p\u00e9re", false},
		{"pe\u0300re", "pe\u0301re", false},
		{"\u0915\u0941", "\u0916", false}, // a vowel sign is no accent
		{"\u0438\u0306\u0430", "\u0439\u0431", false},
	} {
		_, notices, err := prepare(fmt.Sprintf("c,y\n%s,1\n%s,2\n%[1]s,3\n%[2]s,5\n", c.a, c.b))
		namesBoth := strings.Contains(notices, fmt.Sprintf("%+q", c.a)) && strings.Contains(notices, fmt.Sprintf("%+q", c.b))
		if err != nil || namesBoth != c.alike {
			t.Errorf("%+q and %+q give %v, with the notices %s", c.a, c.b, err, notices)
		}
	}
}
