package main

import (
	"cmp"
	"context"
	"io"
	"os/exec"
	"time"
)

// runLimited runs a program, and returns the start of what it printed. When the program
// ends or its time is up, so do the processes that it started.
func runLimited(parent context.Context, limit time.Duration, dir string, env []string, input io.Reader, program string, args ...string) (string, error) {
	limited, cancel := context.WithTimeout(parent, limit)
	defer cancel()
	var output head
	command := exec.CommandContext(limited, program, args...)
	command.Dir, command.Env, command.Stdin, command.Stdout, command.Stderr = dir, env, input, &output, &output
	command.WaitDelay = time.Second // for a leftover process that holds the output open
	killAll := inGroup(command)
	command.Cancel = killAll
	err := command.Run()
	if command.Process != nil {
		killAll()
	}
	return string(output), cmp.Or(limited.Err(), err)
}

// A head keeps the first few thousand bytes written to it.
type head []byte

func (h *head) Write(p []byte) (int, error) {
	*h = append(*h, p[:min(len(p), 4096-len(*h))]...)
	return len(p), nil
}
