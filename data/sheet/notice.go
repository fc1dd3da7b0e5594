package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/ridgewalk/data"
)

// A Notice tells of all the guesses of one kind.
type Notice struct {
	What   string
	Count  int
	Items  []string // up to mostListed of them
	Remedy Remedy   // that overrules them all; it may be empty
}

const mostListed = 200

// String words the notice with its first few items, and without its remedy.
func (n Notice) String() string { return n.withItems(4) }

// Whole words it with all its items, unless they are too many to read.
func (n Notice) Whole() string {
	if n.Count > mostListed {
		return n.String()
	}
	return n.withItems(n.Count)
}

func (n Notice) withItems(most int) string {
	n.Items = n.Items[:min(n.Count, most)]
	text := n.What
	if n.Count > 0 {
		text += ": " + strings.Join(n.Items, ", ")
	}
	if n.Count > len(n.Items) {
		text += fmt.Sprintf(" and %d more", n.Count-len(n.Items))
	}
	return text
}

// Notices hold one [Notice] of each kind.
type Notices []Notice

// Say adds a notice that is the only one of its kind.
func (n *Notices) Say(what string) { *n = append(*n, Notice{What: what}) }

// Add files an item under its kind.
func (n *Notices) Add(what, item string) { n.Offer(what, item, Remedy{}) }

// Offer is Add for a guess that can be overruled.
func (n *Notices) Offer(what, item string, remedy Remedy) {
	i := slices.IndexFunc(*n, func(old Notice) bool { return old.What == what })
	if i < 0 {
		i = len(*n)
		n.Say(what)
	}
	notice := &(*n)[i]
	notice.Remedy.Add(remedy)
	notice.Count++
	if notice.Count <= mostListed {
		notice.Items = append(notice.Items, item)
	}
}

// Excuse gives an error as the reason why something is not done. Of a refusal's remedies it
// offers the last, as those that lose rows come first.
func (n *Notices) Excuse(what string, reason error) {
	notice := Notice{What: what + ": " + reason.Error()}
	var refusal *Refusal
	if errors.As(reason, &refusal) && len(refusal.Remedies) > 0 {
		notice.Remedy = refusal.Remedies[len(refusal.Remedies)-1]
	}
	*n = append(*n, notice)
}

// Quote writes a name or a cell for a message.
func Quote(text string) string { return data.Quote(text) }

// escape spells out each byte that is not UTF-8, as in \xfc, so that texts which differ stay apart.
func escape(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return strings.Trim(strconv.Quote(text), `"`)
}
