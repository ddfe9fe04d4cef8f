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
	pingInterval = 15 * time.Second
	// farewell is how long a server that stops waits for a client to agree.
	farewell = 200 * time.Millisecond
)

// roomChanged is a socket's only message besides a table.Frame.
type roomChanged struct {
	Room table.Room `json:"room"`
}

// streamEvents sends a seat its frames. The token comes in the first message,
// because a browser cannot give a WebSocket a header and a URL would be logged.
func (s *Server) streamEvents(w http.ResponseWriter, r *http.Request) error {
	release, err := s.limits.sockets.take(visitorOf(r).address)
	if err != nil {
		return err
	}
	defer release()
	t, err := s.tables.Find(r.PathValue("id"))
	if err != nil {
		return err
	} else if r.Header.Get("Sec-WebSocket-Key") == "" {
		return message.Refuse("refusals/http.not_socket")
	}
	s.background.Add(1)
	defer s.background.Done()
	// admit has checked the origin. The library's own check would refuse a proxy that rewrites Host.
	if conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err == nil { // Or else it has answered.
		s.converse(conn, t)
	}
	return nil
}

func (s *Server) converse(conn *websocket.Conn, t *table.Table) {
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(maxSocketMessage)
	ctx, hangUp := context.WithCancel(context.Background())
	defer hangUp()
	defer context.AfterFunc(s.closing, func() {
		time.AfterFunc(farewell, hangUp)
		_ = conn.Close(websocket.StatusGoingAway, "")
	})()

	var greeting struct {
		Token string `json:"token"`
		After int    `json:"after"`
		Room  bool   `json:"room"` // asks for a roomChanged too, at first and after each change
	}
	if patiently(ctx, func(ctx context.Context) error { return wsjson.Read(ctx, conn, &greeting) }) != nil {
		return
	}
	seat, err := t.Seat(greeting.Token)
	if err == nil {
		err = sendNews(conn.CloseRead(ctx), conn, seat, greeting.After, greeting.Room)
	}
	if refusal := message.AsRefusal(err); refusal != nil {
		_ = conn.Close(websocket.StatusPolicyViolation, refusal.Code())
	}
}

// sendNews returns once the client has gone or stalled, its seat has gone, or ctx is done.
func sendNews(ctx context.Context, conn *websocket.Conn, seat *table.Seat, after int, withRoom bool) error {
	watcher, err := seat.Watch(after)
	if err != nil {
		return err
	}
	defer watcher.Close()
	send := func(value any) error {
		return patiently(ctx, func(ctx context.Context) error { return wsjson.Write(ctx, conn, value) })
	}
	for pings := time.Tick(pingInterval); ; {
		news, err := watcher.News()
		for i := 0; i < len(news.Frames) && err == nil; i++ {
			err = send(news.Frames[i])
		}
		if err == nil && news.Room != nil && withRoom {
			err = send(roomChanged{*news.Room})
		}
		if err != nil {
			return err
		}
		select {
		case <-news.More:
		case <-pings:
			if err := patiently(ctx, conn.Ping); err != nil {
				return err
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func patiently(ctx context.Context, step func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return step(ctx)
}
