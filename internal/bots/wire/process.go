package wire

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os/exec"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/message"
)

// grace is how long a program has to end by itself.
const grace = time.Second

// process is a running program, and any that it starts.
type process struct {
	cmd     *exec.Cmd
	in      io.WriteCloser
	out     *listener
	stderr  tail
	kill    func()          // ends every wait for the process; only the first call acts
	killed  context.Context // done once kill has been called
	release func() bool
}

func start(ctx context.Context, words []string) (*process, error) {
	p := &process{cmd: exec.Command(words[0], words[1:]...)}
	p.cmd.Stderr, p.cmd.WaitDelay = &p.stderr, grace
	isolate(p.cmd)
	in, inErr := p.cmd.StdinPipe()
	out, outErr := p.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, p.cmd.Start()); err != nil {
		return nil, message.Refuse("refusals/match.cannot_start", "cause", err.Error())
	}
	p.in, p.out = in, newListener(out)
	killed, announce := context.WithCancel(context.Background())
	p.killed, p.kill = killed, sync.OnceFunc(func() {
		announce()
		killFamily(p.cmd.Process)
		_, _ = in.Close(), out.Close()
	})
	p.release = context.AfterFunc(ctx, p.kill)
	return p, nil
}

// within runs talk, and kills the process if that takes too long.
func (p *process) within(limit time.Duration, talk func() error) error {
	watchdog := time.AfterFunc(limit, p.kill)
	err := talk()
	if !watchdog.Stop() {
		return message.Refuse("refusals/match.hung", "seconds", limit.Seconds())
	}
	return err
}

// stop closes the program's input, waits that long for it to end, and kills whatever is left.
func (p *process) stop(patience time.Duration) (cpu time.Duration) {
	_ = p.within(patience, func() error { // It is killed either way.
		_ = p.in.Close()
		_, err := io.CopyN(io.Discard, p.out.reader, maxLine)
		return err
	})
	p.release()
	p.kill() // Before Wait, which frees the process's number for reuse.
	_ = p.cmd.Wait()
	return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
}

// ended is the fault of a program that went by itself. It must have been stopped.
func (p *process) ended() error {
	if text := p.stderr.lastLine(); text != "" {
		return message.Refuse("refusals/match.ended_saying", "text", text)
	}
	return message.Refuse("refusals/match.ended")
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(text []byte) (int, error) {
	const kept = 1024
	*t = append(*t, text...)
	*t = append((*t)[:0], (*t)[max(0, len(*t)-kept):]...)
	return len(text), nil
}

func (t tail) lastLine() string {
	text := bytes.TrimSpace(t)
	return string(text[bytes.LastIndexByte(text, '\n')+1:])
}
