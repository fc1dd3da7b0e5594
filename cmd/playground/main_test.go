package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

var rendered = sync.OnceValues(render)

// made returns the page, which is compiled once for all tests.
func made(t *testing.T) string {
	if testing.Short() {
		t.Skip("-short leaves out the compiler")
	}
	content, err := rendered()
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestThePageIsSmallAndLoadsNothing(t *testing.T) {
	content := made(t)
	if len(content) > 6<<20 {
		t.Errorf("the page has %d bytes, more than 6 MiB", len(content))
	}
	if found := regexp.MustCompile(`\bsrc=|href="[^d]|@import|url\(|fetch\(`).FindString(content); found != "" {
		t.Errorf("the page has %s", found)
	}
	golden.Says(t, content, "The Go Authors. All rights reserved.", "BSD-style")
}

func TestTheProgramHoldsNoPathOfThisMachine(t *testing.T) {
	_, packed, _ := strings.Cut(golden.Between(t, made(t), `id="program"`, "<"), ">")
	zip, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	if err != nil {
		t.Fatal(err)
	}
	program, _ := io.ReadAll(zip)
	here, _ := os.Getwd()
	goRoot, _ := goCommand("env", "GOROOT")
	for path, want := range map[string]bool{here: false, filepath.Join(goRoot, "src"): false, "ridge/derivation.go": true} {
		if bytes.Contains(program, []byte(filepath.ToSlash(path))) != want {
			t.Errorf("%s is in the program: %v", path, !want)
		}
	}
}

func TestTheUsersFolderAndSettingsChangeNothing(t *testing.T) {
	want := made(t)
	t.Chdir("../../docs")
	t.Setenv("GOFLAGS", "-race -mod=vendor")
	t.Setenv("GOOS", "windows")
	t.Setenv("GOARCH", "arm64")
	t.Setenv("CGO_ENABLED", "1")
	t.Setenv("GOWORK", filepath.Join(t.TempDir(), "go.work"))
	if golden.Output(t, run, "-o", "-") != want {
		t.Error("the page differs")
	}
}

func TestOutsideACloneItSaysSoInOneLine(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{os.Getenv("PATH"), ""} {
		t.Setenv("PATH", path)
		result := golden.Run(run, "")
		if files, _ := os.ReadDir("."); result.Status != 1 || strings.Count(result.Err, "\n") != 1 || len(files) > 0 {
			t.Errorf("got %+v and the files %v", result, files)
		}
		golden.Says(t, result.Err, "inside a clone")
	}
}
