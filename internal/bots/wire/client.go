package wire

import (
	"context"
	"io"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/message"
)

// startClient starts a program that connects to its host, as those written for gimite's server do.
// It listens on loopback for that one connection, which then stands in for the program's input and output.
func startClient(ctx context.Context, words []string, limit time.Duration) (*process, error) {
	door, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, message.Refuse("refusals/match.cannot_start", "cause", err.Error())
	}
	defer func() { _ = door.Close() }()
	marks := strings.NewReplacer(urlMark, "mjsonp://"+door.Addr().String()+"/default", portMark, strconv.Itoa(door.Addr().(*net.TCPAddr).Port))
	for i, word := range words {
		words[i] = marks.Replace(word)
	}
	p, err := start(ctx, words)
	if err != nil {
		return nil, err
	}
	go func(printed io.Reader) { _, _ = io.Copy(io.Discard, printed) }(p.out.reader)
	context.AfterFunc(p.killed, func() { _ = door.Close() })
	err = p.within(limit, func() error {
		connection, err := door.AcceptTCP()
		if err == nil {
			context.AfterFunc(p.killed, func() { _ = connection.Close() })
			p.in, p.out = sendingHalf{connection}, newListener(connection)
		}
		return err
	})
	if err == nil {
		return p, nil
	}
	p.out = newListener(strings.NewReader("")) // Its pipe has a reader already.
	if p.stop(0); message.AsRefusal(err) == nil || p.cmd.ProcessState.Exited() && p.stderr.lastLine() != "" {
		err = p.ended()
	}
	return nil, err
}

// sendingHalf closes only its own direction, so that the program can be heard out.
type sendingHalf struct{ *net.TCPConn }

func (h sendingHalf) Close() error { return h.CloseWrite() }
