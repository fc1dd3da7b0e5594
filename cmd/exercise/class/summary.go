package class

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/internal/render/text"
)

// A summary tells the teacher about a book. Its gradebook is nil if there is none.
type summary struct {
	Book
	gradebook *Gradebook
}

// Summary returns the lists that the teacher is shown. The one for review comes last, where it
// stays on the screen. The gradebook may be nil.
func (b Book) Summary(gradebook *Gradebook) string {
	s := summary{b, gradebook}
	return section("The mistakes, commonest first:", s.mistakes()) +
		section("Not counted among the mistakes, as they were not read in full:", s.partlyRead()) +
		section("These sheets are identical:", s.identical()) +
		section("Marked, but worth a look:", s.remarks()) +
		section(fmt.Sprintf("Passed over, as they hold no %s:", b.Kind), s.strays()) +
		section("No submission was found for:", s.absent()) +
		section("Left for review:", s.review())
}

func section(heading, body string) string {
	if body == "" {
		return ""
	}
	return heading + "\n" + body + "\n"
}

// paragraph sets out a list of names, or nothing if there are none.
func paragraph(indent string, names []string) string {
	if len(names) == 0 {
		return ""
	}
	return text.Wrap(indent, text.Safe(strings.Join(names, ", ")))
}

// who names an entry's student in full. Without a roster, a seed may be on several sheets.
func (s summary) who(e Entry) string {
	if !e.HasOwner() {
		return e.Name
	}
	return s.gradebook.describe(e.owner.rows[0])
}

func (s summary) mistakes() string {
	madeBy := map[string][]string{}
	for _, e := range s.Entries {
		if e.isPartlyRead {
			continue
		}
		for _, mistake := range distinct(e.Mistakes) {
			madeBy[mistake] = append(madeBy[mistake], e.Student)
		}
	}
	commonestFirst := func(a, b string) int {
		return cmp.Or(len(madeBy[b])-len(madeBy[a]), strings.Compare(a, b))
	}
	var told strings.Builder
	for _, mistake := range slices.SortedFunc(maps.Keys(madeBy), commonestFirst) {
		students := madeBy[mistake]
		told.WriteString(text.Wrap("  ", text.Safe(mistake)))
		told.WriteString(paragraph("    "+text.Count(len(students), "student")+": ", students))
	}
	return told.String()
}

func (s summary) partlyRead() string {
	var students []string
	for _, e := range s.Entries {
		if e.isPartlyRead {
			students = append(students, e.Student)
		}
	}
	return paragraph("  ", students)
}

// identical lists the students whose answers differ in nothing but spaces, a group to a paragraph.
func (s summary) identical() string {
	var groups [][]string
	groupOf := map[string]int{}
	for _, e := range s.Entries {
		answers := strings.Join(strings.Fields(e.Answers), "")
		if answers == "" {
			continue
		}
		group, isKnown := groupOf[answers]
		if !isKnown {
			group = len(groups)
			groupOf[answers] = group
			groups = append(groups, nil)
		}
		name := e.Name
		if e.HasOwner() {
			name = e.Student
		}
		groups[group] = append(groups[group], name)
	}
	var told strings.Builder
	for _, names := range groups {
		if len(names) > 1 {
			told.WriteString(paragraph("  "+text.Count(len(names), "sheet")+": ", names))
		}
	}
	return told.String()
}

func (s summary) remarks() string {
	var told strings.Builder
	for _, e := range s.Entries {
		if e.Doubts == nil && e.Remarks != nil {
			fmt.Fprintf(&told, "  %s\n", text.Safe(s.who(e)+": "+strings.Join(e.Remarks, "; ")))
		}
	}
	return told.String()
}

func (s summary) strays() string {
	var names []string
	for _, e := range s.Entries {
		if e.isStray() {
			names = append(names, e.Name)
		}
	}
	return paragraph("  ", names)
}

// absent lists the students to whom no entry belongs.
func (s summary) absent() string {
	if s.gradebook == nil {
		return ""
	}
	hasEntry := map[int]bool{}
	for _, e := range s.Entries {
		for _, row := range e.owner.rows {
			hasEntry[row] = true
		}
	}
	var students []string
	for _, row := range s.gradebook.students() {
		if !hasEntry[row] {
			students = append(students, s.gradebook.describe(row))
		}
	}
	return paragraph("  ", students)
}

func (s summary) review() string {
	var told strings.Builder
	for _, e := range s.Entries {
		if e.Doubts == nil {
			continue
		}
		fmt.Fprintf(&told, "  %s: %s\n", text.Safe(s.who(e)), s.provisional(e))
		for _, cause := range slices.Concat(e.Doubts, e.Remarks) {
			fmt.Fprintf(&told, "    %s\n", text.Safe(cause))
		}
	}
	return told.String()
}

func (s summary) provisional(e Entry) string {
	if e.Earned == nil {
		return "nothing was marked"
	}
	marks := len(e.Earned)
	told := fmt.Sprintf("provisionally %v of %s", e.total(), text.Count(marks, "mark"))
	if s.gradebook == nil || s.gradebook.Scale.Points == float64(marks) {
		return told
	}
	scale := s.gradebook.Scale
	return fmt.Sprintf("%s, or %v of %v points", told, scale.worth(e.total(), marks), scale.Points)
}
