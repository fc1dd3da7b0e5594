package class

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/ridgewalk/cmd/exercise/course"
	"example.com/ridgewalk/cmd/internal/cli"
	"example.com/ridgewalk/cmd/internal/homework/algebra"
	"example.com/ridgewalk/cmd/internal/homework/worksheet"
)

// The limits of a pile. Nothing in a zip is ever written to disk.
const (
	LargestText       = 1 << 20
	largestSubmission = 100 << 20 // all that is read of one, unpacked
	mostText          = 2 << 20   // that is kept of one, since the whole class's is in memory at once
	mostEntries       = 10_000    // in a download, and in each submission
	deepest           = 20        // folders and zips, one inside another
)

// A Kind says what a work is.
type Kind string

const (
	Workspace  Kind = "course folder"
	Worksheet  Kind = "worksheet"
	Algebra    Kind = "algebra sheet"
	OtherText  Kind = "text"
	Unreadable Kind = "unreadable file"
)

// A Work is a workspace, or one file, or one of the algebra sheets in a file.
type Work struct {
	Kind    Kind
	Name    string // its path, from the submission's own name down
	Files   fs.FS  // of a workspace
	Text    string // of a file that can be read
	Trouble error  // of one that cannot

	Sheet algebra.Sheet // the text, or this work's share of it, read as algebra

	isInWorkspace bool
}

// IsWorkspace reports whether a folder has any exercise's folder in it.
func IsWorkspace(folder fs.FS) bool {
	return slices.ContainsFunc(course.Exercises, func(e course.Exercise) bool {
		info, err := fs.Stat(folder, e.Folder)
		return err == nil && info.IsDir()
	})
}

var (
	errNotPlain = errors.New("it is not plain text in UTF-8")
	errLink     = errors.New("it is a link, and links are not followed")
	errLongText = fmt.Errorf("it is past the limit of %d MiB for a sheet", LargestText>>20)
	errMuchText = fmt.Errorf("it is past the limit of %d MiB for all of a student's text", mostText>>20)
	errTooLarge = fmt.Errorf("it is past the limit of %d MiB, %d files or %d levels", largestSubmission>>20, mostEntries, deepest)
)

// A searcher descends through one submission's folders and zips.
type searcher struct {
	works     []Work
	bytesRead int64
	textKept  int
	entries   int
	isTooDeep bool
}

// search finds the works in one entry of a folder.
func search(folder fs.FS, entry, shown, name string) Submission {
	var s searcher
	s.descend(folder, entry, Work{Name: name}, 0)
	if s.isPastLimits() { // what was not seen may be the real work
		s.works = []Work{{Kind: Unreadable, Name: name, Trouble: errTooLarge}}
	}
	submission := Submission{Path: shown, Name: name, Works: s.works, stem: name}
	info, err := fs.Stat(folder, entry)
	submission.isFolder = err == nil && info.IsDir()
	if !submission.isFolder && name == entry {
		submission.stem = withoutExtension(name)
	}
	return submission
}

func (s *searcher) isPastLimits() bool {
	return s.bytesRead > largestSubmission || s.entries > mostEntries || s.isTooDeep
}

// descend adds the works in an entry. The work that it is given says only where that entry lies.
func (s *searcher) descend(folder fs.FS, entry string, work Work, depth int) {
	s.entries++
	s.isTooDeep = s.isTooDeep || depth > deepest
	if s.isPastLimits() {
		return
	}
	info, err := fs.Stat(folder, entry)
	switch {
	case err != nil:
	case info.IsDir():
		err = s.addSubfolder(folder, entry, work, depth)
	case !info.Mode().IsRegular() || info.Size() < 0:
		err = errNotPlain
	case isZip(entry):
		s.bytesRead += min(info.Size(), largestSubmission+1) // a zip may claim a size that would overflow
		err = s.addZip(folder, entry, work, depth)
	case info.Size() > LargestText:
		err = errLongText
	default:
		s.bytesRead += info.Size()
		err = s.addText(folder, entry, work)
	}
	if err != nil {
		s.addUnreadable(work, reason(err))
	}
}

func (s *searcher) addUnreadable(work Work, trouble error) {
	work.Kind, work.Trouble = Unreadable, trouble
	s.works = append(s.works, work)
}

func (s *searcher) addSubfolder(parent fs.FS, name string, work Work, depth int) error {
	folder, err := fs.Sub(parent, name)
	if err != nil {
		return err
	}
	return s.addFolder(folder, work, depth)
}

func (s *searcher) addZip(parent fs.FS, name string, work Work, depth int) error {
	if s.isPastLimits() {
		return errTooLarge
	}
	content, err := fs.ReadFile(parent, name)
	if err != nil {
		return err
	}
	folder, err := openZip(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return err
	}
	return s.addFolder(folder, work, depth)
}

func (s *searcher) addFolder(folder fs.FS, work Work, depth int) error {
	listed, err := entriesOf(folder)
	if err != nil {
		return err
	}
	isWorkspace := IsWorkspace(folder)
	if isWorkspace {
		s.works = append(s.works, Work{Kind: Workspace, Name: work.Name, Files: folder})
	}
	for _, entry := range listed {
		inner := Work{Name: work.Name + "/" + entry.Name(), isInWorkspace: isWorkspace}
		switch {
		case entry.Type()&fs.ModeSymlink != 0: // it could lead to the teacher's files, or to another student's
			s.addUnreadable(inner, errLink)
		case isWorkspace && entry.IsDir(): // the exercises are read when they are marked
		default:
			s.descend(folder, entry.Name(), inner, depth+1)
		}
	}
	return nil
}

// markup matches the start of a document that is stored as text, but wraps what was typed in a
// language of its own: tags as in HTML, braces as in RTF and notebooks, or a PDF's first line.
var markup = regexp.MustCompile(`(?is)\A\s*(?:<[!?a-z].*(?:</|/>|<br>)|\{\s*[\\"]|%PDF-|%!)`)

func (s *searcher) addText(folder fs.FS, name string, work Work) error {
	content, err := fs.ReadFile(folder, name)
	if err != nil {
		return err
	}
	work.Text, err = cli.Text(content)
	if err != nil || markup.MatchString(work.Text) {
		return errNotPlain
	}
	if s.textKept+len(work.Text) > mostText {
		return errMuchText
	}
	s.textKept += len(work.Text)
	for _, sheet := range algebra.SplitAll(work.Text) {
		work.Sheet = sheet
		work.Kind = kindOf(work)
		s.works = append(s.works, work)
	}
	return nil
}

func kindOf(work Work) Kind {
	switch {
	case work.Sheet.Name() != "":
		return Algebra
	case worksheet.Read(work.Text).Seed != "":
		return Worksheet
	}
	return OtherText
}

// reason returns an error without the path in it, as the message will name the file itself.
func reason(err error) error {
	var detail *fs.PathError
	if errors.As(err, &detail) {
		return detail.Err
	}
	return err
}

const macClutter = "__MACOSX"

func isClutter(name string) bool { return strings.HasPrefix(name, ".") || name == macClutter }

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// extension starts with a letter, so that john.smith.2 keeps its end.
var extension = regexp.MustCompile(`\.[A-Za-z]\w*$`)

func withoutExtension(name string) string { return extension.ReplaceAllString(name, "") }

// entriesOf lists a folder, without the clutter.
func entriesOf(folder fs.FS) ([]fs.DirEntry, error) {
	listed, err := fs.ReadDir(folder, ".")
	return slices.DeleteFunc(listed, func(entry fs.DirEntry) bool { return isClutter(entry.Name()) }), err
}

// openZip returns a zip's content as a folder.
func openZip(content io.ReaderAt, size int64) (fs.FS, error) {
	archive, err := zip.NewReader(content, size)
	if err != nil {
		return nil, err
	}
	for _, file := range archive.File {
		// Zips from Windows may have accents that are not UTF-8, and backslashes.
		file.Name = strings.ToValidUTF8(file.Name, "\ufffd")
		file.Name = strings.ReplaceAll(file.Name, `\`, "/")
		// With "..", a file could climb out of the entry that says whose it is.
		file.Name = strings.ReplaceAll(file.Name, "../", "__/")
	}
	return archive, nil
}
