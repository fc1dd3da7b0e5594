package class

import (
	"archive/zip"
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// files maps paths to their content.
type files map[string]string

func zipped(content files) string {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for _, name := range slices.Sorted(maps.Keys(content)) {
		file, _ := archive.CreateHeader(&zip.FileHeader{Name: name})
		file.Write([]byte(content[name]))
	}
	archive.Close()
	return buffer.String()
}

// counting is a homework with so many marks, in which the text "earns 3" earns 3.
func counting(marks int) Homework {
	return Homework{Kind: Worksheet, Columns: make([]string, marks), Mark: func(work Work) Result {
		number, isAttempt := strings.CutPrefix(work.Text, "earns ")
		if !isAttempt {
			return Result{}
		}
		total, _ := strconv.Atoi(number)
		earned := make([]float64, marks)
		for i := range total {
			earned[i] = 1
		}
		return Result{Earned: earned}
	}}
}

func table(t *testing.T, text string) *Roster {
	t.Helper()
	roster, err := ReadRoster([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return roster
}

func open(t *testing.T, roster, id, column string) *Gradebook {
	t.Helper()
	r := table(t, roster)
	return NewGradebook(r, slices.Index(r.Row(0), id), slices.Index(r.Row(0), column))
}

// fill takes a download to a gradebook. Unless that has a scale, the marks are entered as they are.
func fill(t *testing.T, g *Gradebook, marks int, download files) Book {
	t.Helper()
	path := filepath.Join(t.TempDir(), "download.zip")
	if err := os.WriteFile(path, []byte(zipped(download)), 0o666); err != nil {
		t.Fatal(err)
	}
	pile, err := Gather([]string{path}, g)
	if err != nil {
		t.Fatal(err)
	}
	homework := counting(marks)
	var entries []Entry
	for _, s := range g.Assign(pile) {
		entries = append(entries, homework.Grade(s))
	}
	if g.Scale.Points == 0 {
		g.Scale.Points = float64(marks)
	}
	book := NewBook(homework, entries)
	g.Fill(book)
	return book
}

// filled returns the students' cells, between bars.
func filled(g *Gradebook) string {
	var cells []string
	for _, row := range g.students() {
		cells = append(cells, g.Cell(row, g.column))
	}
	return strings.Join(cells, "|")
}
