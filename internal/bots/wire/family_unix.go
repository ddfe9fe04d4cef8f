//go:build unix

package wire

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives a program its own process group, which holds its children too.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// killFamily ignores errors, which mean that there is nothing left to kill.
func killFamily(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL)
	_ = leader.Kill() // It may have left the group.
}
