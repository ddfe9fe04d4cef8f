package web

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
)

const (
	maxSocketMessage = 1 << 10 // bytes; a client sends only its greeting
	// patience is how long a client may take over its greeting, a frame or a ping.
	patience     = 10 * time.Second
	pingInterval = 30 * time.Second
)

// streamEvents sends a seat its frames. The token comes in the first message,
// because a browser cannot give a WebSocket a header and a URL would be logged.
func (s *Server) streamEvents(w http.ResponseWriter, r *http.Request) {
	t, err := s.tables.Find(r.PathValue("id"))
	if err == nil && r.Header.Get("Sec-WebSocket-Key") == "" {
		err = message.Refuse("refusals/http.not_socket")
	}
	if err != nil {
		s.fail(w, r, err)
		return
	}
	s.sockets.Add(1)
	defer s.sockets.Done()
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered.
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(maxSocketMessage)

	var greeting struct {
		Token string `json:"token"`
		After int    `json:"after"`
	}
	if patiently(s.closing, func(ctx context.Context) error { return wsjson.Read(ctx, conn, &greeting) }) != nil {
		return
	}
	seat, err := t.Seat(greeting.Token)
	if err != nil {
		_ = conn.Close(websocket.StatusPolicyViolation, message.AsRefusal(err).Code())
		return
	}
	sendFrames(conn.CloseRead(s.closing), conn, seat, greeting.After)
}

// sendFrames returns once the client has gone, has stalled, or ctx is done.
func sendFrames(ctx context.Context, conn *websocket.Conn, seat *table.Seat, after int) {
	pings := time.NewTicker(pingInterval)
	defer pings.Stop()
	for {
		frames, more := seat.Frames(after)
		for _, frame := range frames {
			if patiently(ctx, func(ctx context.Context) error { return wsjson.Write(ctx, conn, frame) }) != nil {
				return
			}
			after = frame.Seq
		}
		select {
		case <-more:
		case <-pings.C:
			if patiently(ctx, conn.Ping) != nil {
				return
			}
		case <-ctx.Done():
			return
		}
	}
}

func patiently(ctx context.Context, step func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return step(ctx)
}
