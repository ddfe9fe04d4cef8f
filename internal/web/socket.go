package web

import (
	"context"
	"encoding/json"
	"log"
	"net/http"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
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
	}
	if !s.enterBackground() {
		return message.Refuse("refusals/hosting.busy", "seconds", 5)
	}
	defer s.background.Done()
	conn, err := acceptSocket(w, r)
	if err == nil {
		s.converse(conn, t)
	}
	return err
}

// greeting is a client's only message.
type greeting struct {
	Token string `json:"token"`
	After int    `json:"after"`
	Room  bool   `json:"room"` // asks for a roomChanged too, at first and after each change
}

func (s *Server) converse(conn socket, t *table.Table) {
	defer func() { _ = conn.CloseNow() }()
	defer context.AfterFunc(s.closing, func() { conn.part(websocket.StatusGoingAway, "") })()

	var text []byte
	if patiently(context.Background(), func(ctx context.Context) (err error) {
		_, text, err = conn.Read(ctx)
		return err
	}) != nil {
		return
	}
	var hello greeting
	if json.Unmarshal(text, &hello) != nil {
		conn.part(websocket.StatusInvalidFramePayloadData, "http.bad_json")
		return
	}
	seat, err := t.Seat(hello.Token)
	if err == nil {
		err = sendNews(conn, seat, hello)
	}
	if refusal := message.AsRefusal(err); refusal != nil {
		conn.part(websocket.StatusPolicyViolation, refusal.Code())
	} else if err != nil {
		log.Printf("following a table: %v", err)
		conn.part(websocket.StatusInternalError, "fault")
	}
}

// sendNews returns nil once the client has gone or stalled, and a refusal once its seat has gone.
func sendNews(conn socket, seat *table.Seat, hello greeting) error {
	watcher, err := seat.Watch(hello.After)
	if err != nil {
		return err
	}
	defer watcher.Close()
	ctx := conn.attend()
	sent := func(value any) bool {
		return patiently(ctx, func(ctx context.Context) error { return wsjson.Write(ctx, conn.Conn, value) }) == nil
	}
	for {
		news, err := watcher.News()
		if err != nil {
			return err
		}
		for _, frame := range news.Frames {
			if !sent(frame) {
				return nil
			}
		}
		if news.Room != nil && hello.Room && !sent(roomChanged{*news.Room}) {
			return nil
		}
		select {
		case <-news.More:
		case <-ctx.Done():
			return nil
		}
	}
}
