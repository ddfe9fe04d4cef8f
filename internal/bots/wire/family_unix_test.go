//go:build linux || darwin

package wire

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// The bot's child holds a named pipe open, so the pipe ends only when the child does.
func TestNoChildIsLeftBehind(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() {
		pipe, err := os.Open(path)
		if err == nil {
			_, _ = io.Copy(io.Discard, pipe)
			err = pipe.Close()
		}
		ended <- err
	}()
	if figures, _ := play(t.Context(), t, outside(t, "gimite:"+mockCommand("forks '"+path+"'"), patience), 1); figures.Illegal != 0 {
		t.Errorf("%+v", figures.Fault)
	}
	select {
	case err := <-ended:
		if err != nil {
			t.Fatal(err)
		}
	case <-time.After(patience / 2):
		t.Error("the bot's child is still running")
	}
}
