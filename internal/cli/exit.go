package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/parlor/parlor/internal/message"
)

// exitCode is how the process ends. As an error, it is one that has been reported already.
type exitCode int

const (
	exitFault    exitCode = 1
	exitBadInput exitCode = 2
)

func (code exitCode) Error() string { return fmt.Sprintf("exit %d", int(code)) }

func exitCodeOf(err error) exitCode {
	code, reported := errors.AsType[exitCode](err)
	switch {
	case err == nil || reported:
		return code
	case message.AsRefusal(err) != nil:
		return exitBadInput
	}
	return exitFault
}

// untilStopped ends a context on Ctrl-C, a request to end, or the closing of the terminal.
func untilStopped(ctx context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Listening for it would undo nohup.
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(ctx, signals...)
}
