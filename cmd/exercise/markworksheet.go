package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/exercise/class"
	"example.com/ridgewalk/cmd/internal/homework/worksheet"
)

// worksheetHomework gives a mark for each answer.
func worksheetHomework() class.Homework {
	homework := class.Homework{Kind: class.Worksheet, Mark: markWorksheet}
	for _, q := range worksheet.Questions() {
		homework.Columns = append(homework.Columns, q.Label)
	}
	return homework
}

func markWorksheet(work class.Work) class.Result {
	form := worksheet.Read(work.Text)
	switch {
	case form.Seed == "" && form.Blank():
		return class.Result{}
	case form.Seed == "":
		return class.Result{Unread: []string{"it has answers, but no Seed line"}}
	case form.Blank() && form.Strays != nil:
		return class.Result{Seed: form.Seed, Unread: unreadLines(form.Strays)}
	case form.Blank():
		return class.Result{Seed: form.Seed, Notes: []string{"it has no answers"}}
	}

	marks := worksheet.New(form.Seed).Mark(form.Answers)
	result := class.Result{
		Seed:     form.Seed,
		Answers:  form.Seed + ";" + strings.Join(form.Answers, ";"),
		Feedback: marks.Report(),
	}
	steps := map[worksheet.Status][]string{}
	var unread []int
	for i, m := range marks {
		result.Earned = append(result.Earned, class.MarkIf(m.Earned()))
		steps[m.Status] = append(steps[m.Status], strconv.Itoa(m.Step))
		switch m.Status {
		case worksheet.Wrong:
			slip := cmp.Or(m.Mistake, "wrong, with no diagnosis")
			result.Mistakes = append(result.Mistakes, fmt.Sprintf("step %d: %s", m.Step, slip))
		case worksheet.Unreadable:
			unread = append(unread, form.Lines[i])
		}
	}
	result.Notes = slices.Concat(
		class.Listed("wrong in step", slices.Compact(steps[worksheet.Wrong])),
		class.Listed("cannot be read in step", slices.Compact(steps[worksheet.Unreadable])),
		class.Listed("not attempted in step", slices.Compact(steps[worksheet.Blank])))

	if steps[worksheet.Blank] != nil { // otherwise a stray line is only working
		unread = append(unread, form.Strays...)
	}
	slices.Sort(unread)
	result.Unread = unreadLines(unread)
	if form.HasOtherRows {
		result.Unread = append(result.Unread, fmt.Sprintf("its table is not that of its seed, %.60q", form.Seed))
	}
	if form.IsKey {
		result.Remarks = []string{"this is the printed key"}
	}
	return result
}

// unreadLines returns a note that points the teacher to some lines, or none if there are none.
func unreadLines(lines []int) []string {
	const most = 20
	var numbers []string
	for _, line := range lines[:min(len(lines), most)] {
		numbers = append(numbers, strconv.Itoa(line))
	}
	if len(lines) > most {
		numbers = append(numbers, "…")
	}
	return class.Listed("not read in line", numbers)
}
