package algebra

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/ridgewalk/cmd/internal/render/text"
)

// HowToType is the working of a sheet that has not been started.
const HowToType = `# Write your lines below, one statement to a line. A line that starts with =
# goes on from the one above. Type X' for a transpose, (X'X)^-1 for an inverse,
# dJ/dw for a gradient, and a for α.
`

// ShapesRead says what the working's own letters were taken for, or is "" if it has none.
func (r Report) ShapesRead() string {
	if len(r.Shapes) == 0 {
		return ""
	}
	return "As this was read, " + strings.Join(r.Shapes, ", ") + "."
}

// Feedback writes a report for a terminal or a text file.
func (r Report) Feedback() string {
	var page strings.Builder
	for _, line := range r.Lines {
		page.WriteString(text.Wrap(fmt.Sprintf("%3d  ", line.Number), text.Safe(cmp.Or(line.Read, "…"))))
		lead := "       "
		if !line.Verdict.IsSound() { // the message of a sound line says so itself
			lead += strings.ToUpper(string(line.Verdict)) + ": "
		}
		page.WriteString(text.Wrap(lead, text.Safe(line.Message)))
		switch {
		case line.Leap:
			page.WriteString(text.Wrap("       LEAP: ", text.Safe(line.Reason)))
		case line.Reason != "":
			page.WriteString(text.Wrap("       ", text.Safe(line.Reason)))
		}
	}
	if len(r.Lines) == 0 {
		page.WriteString("There is no working yet. Write it at the end of the file.\n")
	}
	if len(r.Shapes) > 0 {
		page.WriteString("\n" + text.Wrap("", text.Safe(r.ShapesRead())))
	}
	if len(r.Goals) > 0 {
		page.WriteString("\n" + r.standing())
	}
	return page.String()
}

// standing lists the goals with their marks.
func (r Report) standing() string {
	var page strings.Builder
	for _, g := range r.Goals {
		page.WriteString(text.Wrap(fmt.Sprintf("  %-9s", g.status()), text.Safe(g.Wording()+". "+g.Note)))
	}
	fmt.Fprintf(&page, "\n%v of %s.\n", r.Total, text.Count(len(r.Goals), "mark"))
	return page.String()
}

func (g Progress) status() string {
	switch g.Mark {
	case 1:
		return "met"
	case halfMark:
		return "half"
	}
	return "not yet"
}

// Wording returns all that a goal asks.
func (g Progress) Wording() string {
	if g.IsStepwise {
		return g.Name + ", step by step"
	}
	return g.Name
}

// MostHints is how many parts the help for a next step has.
const MostHints = 3

// Hints writes the first parts of the help for a terminal.
func (n *Next) Hints(count int) string {
	var page strings.Builder
	page.WriteString(text.Wrap("Hint: ", text.Safe(n.Hint)))
	if count > 1 && n.Rule != "" {
		page.WriteString(text.Wrap("Rule: ", text.Safe(n.Rule)))
	}
	if count > 2 && n.Line != "" { // it is not wrapped, so that it can be copied
		page.WriteString("Line: " + text.Safe(n.Line) + "\n")
	}
	return page.String()
}
