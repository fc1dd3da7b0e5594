package reading

import (
	"fmt"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/render/text"
	"example.com/ridgewalk/data/sheet"
)

// Offer words a remedy. For an empty one, the label is empty too.
func (f File) Offer(r sheet.Remedy) Offer {
	offer := Offer{Settings: Settings{}}
	if r.NoHeader {
		offer.add("Read the first line as data", "no-header", "true")
	}
	if r.Fill {
		offer.add("Fill in missing values", "missing", "fill")
	}
	if r.Target != "" {
		offer.add("Predict column "+r.Target, "target", r.Target)
	}
	if r.Decimal != 0 {
		offer.add("Read with a decimal "+MarkNames[r.Decimal], "decimal", MarkNames[r.Decimal])
	}
	offer.addList("Take %s as missing", "na", r.NA, listItem)
	offer.addList("Take %s as numbers", "number", r.Number, f.Handle)
	offer.addList("Take %s as labels", "category", r.Category, f.Handle)
	offer.addList("Leave out %s", "drop", r.Drop, f.Handle)

	skip, keep := "skip", "keep"
	if f.IsTest {
		skip, keep = "test-skip", "test-keep"
	}
	if len(r.Skip) > 0 {
		offer.add("Leave out "+naming(r.Skip), skip, r.Skip.String())
	}
	if len(r.Keep) > 0 {
		offer.add("Keep "+naming(r.Keep), keep, r.Keep.String())
	}
	return offer
}

// naming writes "line 4", or "lines 4, 10-12".
func naming(lines sheet.Lines) string {
	if strings.ContainsAny(lines.String(), ",-") {
		return "lines " + lines.Listed()
	}
	return "line " + lines.Listed()
}

// add gives the offer one more flag, and its label one more sentence.
func (o *Offer) add(sentence, flag string, values ...string) {
	if o.Label != "" {
		o.Label += ". "
	}
	o.Label += text.Safe(sentence)
	o.Settings[flag] = values
}

// addList is add for a flag that takes a list, if there are any items. The sentence shows them
// as they are, and the flag gets them as spell writes them.
func (o *Offer) addList(sentence, flag string, items []string, spell func(string) string) {
	if strings.Join(items, "") == "" {
		return
	}
	items = slices.Sorted(slices.Values(items))
	items = slices.Compact(items)
	var values []string
	for _, item := range items {
		values = append(values, spell(item))
	}
	o.add(fmt.Sprintf(sentence, strings.Join(items, ", ")), flag, values...)
}

// listItem quotes an item where CSV would, since that is how a flag's list is read.
func listItem(item string) string {
	if !strings.ContainsAny(item, `,"`) {
		return item
	}
	return `"` + strings.ReplaceAll(item, `"`, `""`) + `"`
}

// Handle names a column for a flag: by its place, if a list or a shell would spoil its name.
func (f File) Handle(name string) string {
	const longest = 60
	if ShellWord(name) != "" && !strings.Contains(name, ",") && text.Width(name) <= longest {
		return name
	}
	j := slices.IndexFunc(f.Names, func(have string) bool { return strings.EqualFold(have, name) })
	return fmt.Sprint("#", j+1)
}

// Named undoes Handle for a list.
func (f File) Named(handles []string) []string {
	names := slices.Clone(handles)
	for j, name := range f.Names {
		place := fmt.Sprint("#", j+1)
		k := slices.Index(handles, place)
		if k >= 0 && !slices.Contains(f.Names, place) { // a column may be named #2
			names[k] = name
		}
	}
	return names
}
