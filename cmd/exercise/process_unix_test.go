//go:build unix

package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// The program's child holds a pipe open, so the pipe ends only when the child has.
func TestNoProcessIsLeftBehind(t *testing.T) {
	t.Parallel()
	for _, ending := range []string{"exit", "sleep 60"} {
		dir := t.TempDir()
		if err := syscall.Mkfifo(filepath.Join(dir, "pipe"), 0o666); err != nil {
			t.Fatal(err)
		}
		closed := make(chan error, 1)
		go func() {
			pipe, err := os.Open(filepath.Join(dir, "pipe"))
			if err == nil {
				_, err = io.Copy(io.Discard, pipe)
				pipe.Close()
			}
			closed <- err
		}()
		runLimited(context.Background(), time.Second, dir, nil, nil, "sh", "-c", "exec >pipe 2>&1; sleep 60 & "+ending)
		select {
		case err := <-closed:
			if err != nil {
				t.Error(err)
			}
		case <-time.After(20 * time.Second):
			t.Errorf("after %q the child still runs", ending)
		}
	}
}
