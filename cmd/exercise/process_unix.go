//go:build unix

package main

import (
	"os/exec"
	"syscall"
)

// inGroup makes a command lead a process group, and returns a function that kills the group.
func inGroup(command *exec.Cmd) func() error {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
