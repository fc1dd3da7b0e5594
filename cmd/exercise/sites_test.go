package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/ridgewalk/cmd/exercise/course"
	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/homework/worksheet"
	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// files maps paths to their content.
type files map[string]string

func zipped(content files) string {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for _, name := range slices.Sorted(maps.Keys(content)) {
		file, _ := archive.Create(name)
		file.Write([]byte(content[name]))
	}
	archive.Close()
	return buffer.String()
}

// sheetWith returns a seed's worksheet with only its first answers given, all right.
func sheetWith(seed string, answers int) string {
	return worksheet.New(seed).Text(worksheet.New(seed).Answers()[:answers])
}

func inUTF16(text string) string { return string(cli.EncodedLike([]byte{0xff, 0xfe}, text)) }

// Each mock has the layout of a real site. In the roster, {before|after} is a cell that changes.
func TestEachSitesDownloadReachesItsGradebook(t *testing.T) {
	for _, site := range []struct {
		name, id, column, roster string
		download                 files
		says                     []string
	}{{
		"Canvas", "ID", "Ridge (77)",
		"\ufeffStudent,ID,SIS User ID,Quiz (70),Ridge (77)\r\n    Manual Posting,,,,\r\n    Points Possible,,,5.00,13.00\r\n" +
			"\"Lee, Ann\",101,s1,4.50,{|13}\r\n\"O\"\"Neil, Bo\",102,s2,3.00,1.00\r\nCy \"C\" Diaz,103,s3,,7.00\r\n" +
			"Di,104,s4,,\r\nEd,105,s5,,{|2}\r\nFay,106,s6,,\r\n",
		files{
			"leeann_101_9001_sheet.md":        sheetWith("s1", 13),
			"di_104_9005_photo.png":           "\x89PNG\x00",
			"oneilbo_LATE_102_9003_all.zip":   zipped(files{"hw/deep/answers.txt": sheetWith("s1", 5), "hw/blank.md": sheetWith("s2", 0)}),
			"di_104_9004_sheet.md":            "Seed: s4\nmean x1 = \x964",
			"ed_105_106_sheet.md":             sheetWith("s5", 2),
			"gone_199_9006_sheet.md":          sheetWith("s9", 3),
			"__MACOSX/._leeann_101_9001_x.md": "",
		},
		[]string{
			`102 (O"Neil, Bo): provisionally 5 of 13 marks the sheet's seed is another student's`,
			`No submission was found for: 103 (Cy "C" Diaz), 106 (Fay)`,
			"104 (Di): nothing was marked di_104_9004_sheet.md: it is not plain text in UTF-8",
			"gone_199_9006_sheet.md: provisionally 3 of 13 marks it matches no row",
		},
	}, {
		"Moodle", "Kennung", "Bewertung",
		"Kennung;Name;Bewertung;Text\n\"Teilnehmer/in 7\";Zoë;{|4};\"a;\nb\"\nTeilnehmer/in 17;Bo;{|6};\nTeilnehmer/in 71;Cy;;\n",
		files{
			"Zoë_7_assignsubmission_file/blatt.md": inUTF16(sheetWith("Zoë", 4)),
			"Bo_17_assignsubmission_file/a.md":     sheetWith("Bo", 6),
			"Cy_71_assignsubmission_file/a.md":     sheetWith("Cy", 1),
			"Cy_71_assignsubmission_file/b.md":     sheetWith("Cy", 2),
		},
		[]string{"the attempts differ", "/a.md earns 1 of 13", "/b.md earns 2 of 13"},
	}, {
		"Gradescope", "Submission ID", "Score",
		"Name,Submission ID,Score\nAnn,5501{|,2}\nBo,5502,{|3}",
		files{
			"assignment_5502_export/submission_5501/w.md":    sheetWith("Ann", 2),
			"assignment_5502_export/submission_5502/w.md":    sheetWith("Bo", 3),
			"assignment_5502_export/submission_metadata.yml": "submission_5501:\n  :score: 0",
		},
		[]string{"Entered 2 totals, out of 13"},
	}, {
		"Blackboard", "Username", "Ridge [Total Pts: 13] |9",
		"\"Last Name\"\t\"Username\"\t\"Ridge [Total Pts: 13] |9\"\r\n\"Lee\"\t\"a.lee\"\t{\"\"|\"8\"}\r\n\"Ng\"\t\"bng\"\t\"\"\r\n",
		files{
			"Ridge_a.lee_attempt_2027-01-02-10-00-00.txt":      "Name: Ann Lee (a.lee)\nAssignment: Ridge",
			"Ridge_a.lee_attempt_2027-01-02-10-00-00_sheet.md": sheetWith("a.lee", 8),
			"Ridge_bng_attempt_2027-01-02-10-00-00_sheet.md":   sheetWith("bng", 8),
			"Ridge_bng_attempt_2027-01-03-10-00-00_sheet.md":   sheetWith("bng", 9),
		},
		[]string{"bng (Ng): provisionally 9", "earns 8 of 13", "earns 9 of 13"},
	}} {
		t.Chdir(t.TempDir())
		var before, after string
		for i, part := range strings.Split(strings.ReplaceAll(site.roster, "}", "{"), "{") {
			old, changed := part, part
			if i%2 == 1 {
				old, changed, _ = strings.Cut(part, "|")
			}
			before, after = before+old, after+changed
		}
		if site.name == "Blackboard" {
			before, after = inUTF16(before), inUTF16(after)
		}
		write(t, ".", "download.zip", zipped(site.download))
		write(t, ".", "book.csv", before)

		command := []string{"grade", "download.zip", "-roster", "book.csv", "-column", site.column, "-o", "book.csv"}
		got := golden.Run(run, "", command...)
		if got.Status != 2 || !strings.Contains(got.Err, "give -id") || read(t, "book.csv") != before {
			t.Errorf("%s, without -id: %+v", site.name, got)
		}
		got = golden.Run(run, "", append(command, "-id", site.id)...)
		wantStatus := 1
		if site.name == "Gradescope" { // the only one that leaves nothing for review
			wantStatus = 0
		}
		if got.Status != wantStatus || read(t, "book.csv") != after {
			t.Errorf("%s: %+v\n got %q\nwant %q", site.name, got, read(t, "book.csv"), after)
		}
		golden.Says(t, got.Err, site.says...)
	}
}

func TestWorkspacesAreFoundAndToldApart(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out tests that run the compiler")
	}
	t.Chdir(t.TempDir())
	solved := course.Exercises[3].Solution()
	const file = "04-standardize/standardize.go"
	write(t, ".", "a/ridge-course/"+file, solved)
	write(t, ".", "b/ridge-course/twice/nested/"+file, solved)
	write(t, ".", "b/ridge-course/pictures/cat.png", "\x00")
	write(t, ".", "c/ridge-course-main/up.zip", zipped(files{"\x9abung\\" + strings.ReplaceAll(file, "/", `\`): solved, "../../out.txt": "x"}))
	golden.Says(t, golden.Output(t, run, "grade", "*/ridge*", "-only", "4"), ",1,1,,a", ",1,1,,b", ",1,1,,c")

	for _, student := range []string{"a", "b", "a"} {
		golden.Output(t, run, "grade", student+"/ridge-course", "-only", "4", "-feedback", "letters")
	}
	golden.Says(t, read(t, "letters", "ridge-course-feedback.txt"), "on a/ridge-course")
	golden.Says(t, read(t, "letters", "ridge-course-feedback-2.txt"), "on b/ridge-course")
	letters, _ := os.ReadDir("letters")
	if len(letters) != 2 {
		t.Errorf("%d letters", len(letters))
	}
}

func TestNothingButMarksOrABlankSheetIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	ridge, _ := algebra.Named("ridge")
	write(t, ".", "sheet.md", sheetWith("1", 3))
	for _, kept := range []string{
		"package transpose\n", inUTF16(sheetWith("1", 1)), "Seed: 1\nmean x1 = \x964", ridge.Sheet("J = y'y"), "J = y'y", "ID,Grade\n1,9\n",
	} {
		write(t, ".", "kept", kept)
		for _, command := range []string{"grade sheet.md", "worksheet -seed 1", "algebra ridge"} {
			got := golden.Run(run, "", strings.Fields(command+" -o kept")...)
			if got.Status != 1 || read(t, "kept") != kept {
				t.Errorf("%s over %q: %+v", command, kept, got)
			}
		}
	}
	for _, command := range []string{
		"grade sheet.md -o marks.csv", "grade sheet.md -o marks.csv",
		"algebra ridge -o new", "algebra svd -key -o new", "worksheet -seed 1 -o new", "worksheet -seed 2 -key -o new", "algebra dual -o new",
	} {
		golden.Output(t, run, strings.Fields(command)...)
	}
	golden.Says(t, golden.Run(run, "", "grade", "sheet.md", "-o", "nowhere/marks.csv").Err, "cannot write")
}

func TestZipsPastTheLimitsAreListed(t *testing.T) {
	t.Chdir(t.TempDir())
	deep, many := zipped(files{"s.md": sheetWith("1", 1)}), files{"s.md": sheetWith("2", 1)}
	for range 25 {
		deep = zipped(files{"in.zip": deep})
	}
	for i := range 101 {
		many[fmt.Sprint(i)] = strings.Repeat("0", 1<<20)
	}
	write(t, ".", "all.zip", zipped(files{"deep.zip": deep, "many.zip": zipped(many), "cut.zip": deep[:50], "fine.md": sheetWith("3", 1)}))
	golden.Says(t, golden.Run(run, "", "grade", "all.zip").Err, "Graded 1 submission", "cut.zip: zip: not a valid zip file",
		"deep.zip: it is past the limit", "many.zip: it is past the limit")
}

func TestAnExamShowsOnlyTheIdAndTheName(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", "book.csv", "Student,ID,Login,Quiz\nPoints Possible,,,10\n\"Lee, Ann\",101,secret,9.25\n")
	golden.Says(t, golden.Run(run, "", "worksheet", "-roster", "book.csv", "-o", "out").Err, "-id COLUMN and -name COLUMNS", `"Login"`)
	golden.Says(t, golden.Output(t, run, "worksheet", "-roster", "book.csv", "-id", "id", "-name", "Student", "-o", "out"), "1 sheet")
	exam := read(t, "out", "exam.html")
	golden.Says(t, exam, "<b>101</b>", "Name: Lee, Ann<")
	for _, hidden := range []string{"secret", "9.25", "Points", "ad − bc", "Subtract", "+ alpha I"} {
		if strings.Contains(exam, hidden) {
			t.Errorf("the exam shows %q", hidden)
		}
	}
	write(t, ".", "quote.csv", "1,\"Ann\n2,Bo\n3,Cy\n")
	golden.Says(t, golden.Output(t, run, "worksheet", "-roster", "quote.csv", "-o", "three"), "3 sheets")
	write(t, ".", "quotes.csv", "1,\"Ann\n2,Bo\"\n3,Cy\n")
	golden.Says(t, golden.Run(run, "", "worksheet", "-roster", "quotes.csv", "-o", "two").Err, "stray quote")
}

func TestARosterThatAScriptOrAPersonHasSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", "download.zip", zipped(files{"ann_101.md": sheetWith("101", 13), "bo_102.md": sheetWith("102", 5)}))
	grade := func(roster string) golden.Result {
		write(t, ".", "book.csv", roster)
		return golden.Run(run, "", "grade", "download.zip", "-roster", "book.csv", "-id", "ID", "-column", "Mark")
	}
	got := grade("ID,Mark\n101.0,\n102.0,\n")
	if got.Out != "ID,Mark\n101.0,13\n102.0,5\n" || strings.Contains(got.Err, "seed") {
		t.Errorf("ids with a decimal point: %+v", got)
	}
	golden.Says(t, grade("Spring term\nName,ID,Mark\nLee,101,\nEk,102,\n").Err, `must be the headings, and has ["Spring term"]`)
}
