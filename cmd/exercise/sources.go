package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/ridgewalk/cmd/exercise/course"
)

// sources returns the student's own Go files for one exercise, and nothing else of the
// workspace: no tests, no cases, no kit.
func sources(dir string, e course.Exercise) (course.Files, error) {
	const limit = 1 << 20
	entries, _ := os.ReadDir(filepath.Join(dir, e.Folder)) // no folder is no files
	files, size := course.Files{}, int64(0)
	for _, entry := range entries {
		name := e.Folder + "/" + entry.Name()
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || strings.ContainsAny(entry.Name()[:1], "._") {
			continue
		}
		info, err := entry.Info()
		if err != nil {
			return nil, err
		}
		if size += info.Size(); !info.Mode().IsRegular() || size > limit {
			return nil, fmt.Errorf("%s: an exercise must be ordinary files, of at most 1 MiB in all", name)
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		if err := checkImports(name, content); err != nil {
			return nil, err
		}
		files[name] = string(content)
	}
	return files, nil
}

// checkImports keeps an exercise from calling the solutions, and from the usual ways to
// start a process.
func checkImports(name string, source []byte) error {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
	if err != nil {
		return err
	}
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		if path == "os/exec" || path == "syscall" || strings.HasPrefix(path, course.Module+"/") && path != course.Module+"/kit" {
			return fmt.Errorf("%s: an exercise may not import %q; earlier exercises are in %q", name, path, course.Module+"/kit")
		}
	}
	return nil
}
