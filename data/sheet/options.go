package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Options are what the user knows of a file.
type Options struct {
	Target                 string   // or "" for the last column
	NoHeader               bool     // the columns are then named 1, 2, 3, …
	Separator              byte     // of the cells: one of [Separators], or 0 for the one that suits the file
	Decimal                rune     // '.' or ','; 0 means that the file must show which
	Drop, Category, Number []string // columns to leave out, or to take as labels or as numbers
	NA                     []string // more marks for a missing value
	Skip, Keep             Lines
	Fill                   bool // keep every row that has a target

	// These are for a file that a fitted model is applied to.
	Inputs   []Input // the columns to read
	Scored   *Input  // the target, to read as well if the file has it
	Width    int     // of the training file, if it had no header; this one may lack the target
	EveryRow bool    // a total is a row like any other
}

// A Remedy is the options to add, to get past a refusal or to overrule a guess. A command
// words it as flags, and a page as a button.
type Remedy = Options

// Add follows a remedy.
func (o *Options) Add(r Remedy) {
	o.Target = cmp.Or(r.Target, o.Target)
	o.NoHeader = o.NoHeader || r.NoHeader
	o.Decimal = cmp.Or(r.Decimal, o.Decimal)
	o.Drop = append(o.Drop, r.Drop...)
	o.Category = append(o.Category, r.Category...)
	o.Number = append(o.Number, r.Number...)
	o.NA = append(o.NA, r.NA...)
	o.Skip = append(o.Skip, r.Skip...)
	o.Keep = append(o.Keep, r.Keep...)
	o.Fill = o.Fill || r.Fill
}

// Lines are some lines of a file, as ranges from a first to a last.
type Lines [][2]int

// Line returns a single line.
func Line(line int) Lines { return Lines{{line, line}} }

func (l Lines) has(line int) bool {
	return slices.ContainsFunc(l, func(r [2]int) bool { return r[0] <= line && line <= r[1] })
}

// String writes the lines in order, and joins the ranges that touch, as in 2,10-12.
func (l Lines) String() string {
	var texts []string
	for _, r := range l.joined() {
		first, last := r[0], r[1]
		text := strconv.Itoa(first)
		if last > first {
			text += "-" + strconv.Itoa(last)
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, ",")
}

// Listed writes the lines for a reader, who would take 15,205 for one number.
func (l Lines) Listed() string { return strings.ReplaceAll(l.String(), ",", ", ") }

// UpTo returns those of the lines that a file of some length has.
func (l Lines) UpTo(last int) (within Lines) {
	for _, r := range l {
		if r[0] <= last {
			within = append(within, [2]int{r[0], min(r[1], last)})
		}
	}
	return within
}

// joined returns the same lines in order, as the fewest ranges.
func (l Lines) joined() (joined Lines) {
	sorted := slices.Clone(l)
	slices.SortFunc(sorted, func(a, b [2]int) int { return a[0] - b[0] })
	for _, r := range sorted {
		previous := len(joined) - 1
		if previous >= 0 && r[0]-1 <= joined[previous][1] {
			joined[previous][1] = max(joined[previous][1], r[1])
		} else {
			joined = append(joined, r)
		}
	}
	return joined
}
