//go:build !unix

package wire

import (
	"os"
	"os/exec"
)

// Without process groups only the program itself is killed. Its children meet the end of their input.

func isolate(*exec.Cmd) {}

func killFamily(leader *os.Process) { _ = leader.Kill() }
