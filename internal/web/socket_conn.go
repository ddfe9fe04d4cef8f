package web

import (
	"bufio"
	"context"
	"math"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor/parlor/internal/message"
)

const (
	maxSocketMessage = 1 << 10 // bytes; a client sends only its greeting
	// patience is how long a client may take over its greeting, a frame or a ping.
	patience     = 10 * time.Second
	pingInterval = 15 * time.Second
	// farewell is how long a client is given to agree that its socket closes.
	farewell = 500 * time.Millisecond
)

// socket is a WebSocket that no client can keep open.
type socket struct {
	*websocket.Conn
	wire net.Conn
}

// handshake keeps the connection that the library takes over, and drops its errors, which are not JSON.
type handshake struct {
	http.ResponseWriter
	wire net.Conn
}

func (h *handshake) WriteHeader(status int) {
	if status == http.StatusSwitchingProtocols {
		h.ResponseWriter.WriteHeader(status)
	}
}

func (h *handshake) Write(p []byte) (int, error) { return len(p), nil }

func (h *handshake) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	h.wire, buffers, err = http.NewResponseController(h.ResponseWriter).Hijack()
	return h.wire, buffers, err
}

func acceptSocket(w http.ResponseWriter, r *http.Request) (socket, error) {
	h := &handshake{ResponseWriter: w}
	// admit has checked the origin. The library's own check would refuse a proxy that rewrites Host.
	conn, err := websocket.Accept(h, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return socket{}, message.Refuse("refusals/http.not_socket")
	}
	conn.SetReadLimit(maxSocketMessage)
	return socket{conn, h.wire}, nil
}

// part closes with a code. Close alone waits for ever on a frame that stops halfway, and CloseNow cannot interrupt it.
func (s socket) part(code websocket.StatusCode, reason string) {
	defer time.AfterFunc(farewell, func() { _ = s.wire.Close() }).Stop()
	_ = s.Close(code, reason) // It fails only when the client has gone.
}

// attend reads and pings until the client goes, stops answering or sends a message, and then ends the context.
// It stands for CloseRead, which after a message waits 15 seconds for itself.
func (s socket) attend() context.Context {
	ctx, gone := context.WithCancel(context.Background())
	go func() {
		defer gone()
		if _, _, err := s.Reader(context.Background()); err == nil {
			s.part(websocket.StatusUnsupportedData, "")
		}
	}()
	// A pong is awaited apart from the frames, which it would else hold up.
	var pings *time.Timer
	pings = time.AfterFunc(math.MaxInt64, func() {
		if patiently(ctx, s.Ping) != nil {
			gone()
		} else {
			pings.Reset(pingInterval)
		}
	})
	pings.Reset(pingInterval) // Only now, since the function reads pings.
	context.AfterFunc(ctx, func() { pings.Stop() })
	return ctx
}

func patiently(ctx context.Context, step func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return step(ctx)
}
