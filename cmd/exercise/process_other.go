//go:build !unix

package main

import (
	"os/exec"
	"strconv"
)

// inGroup returns a function that kills a running command and its descendants. Windows
// cannot find those once the command has ended.
func inGroup(command *exec.Cmd) func() error {
	return func() error {
		if command.ProcessState == nil {
			exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(command.Process.Pid)).Run()
		}
		return command.Process.Kill()
	}
}
