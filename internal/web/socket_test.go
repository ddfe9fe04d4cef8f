package web

import (
	"context"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/store"
)

// line is a client's end of a socket that runs over a pipe, on a bubble's clock.
type line struct {
	*testing.T
	conn   *websocket.Conn
	wire   net.Conn
	server *Server
	seat   *app.Seat
	token  string
	ended  chan struct{} // closes once the server has let go
}

func onLine(t *testing.T, name string, use func(line)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			l := line{T: t, server: &Server{tables: app.NewTables(nil, nil), limits: newLimits()}, ended: make(chan struct{})}
			l.server.closing, l.server.close = context.WithCancel(t.Context())
			defer l.server.tables.Close()
			opened, err := l.server.tables.Open(t.Context(), store.Profile{}, app.Query{"game": "blackjack"})
			if err == nil {
				l.seat, l.token, err = app.Join(opened, store.Profile{}, "Mei")
			}
			if err != nil {
				t.Fatal(err)
			}
			network := pipes{dialled: make(chan net.Conn, 1)}
			l.wire = network.dial()
			close(network.dialled)
			go func() {
				_ = http.Serve(network, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
					defer close(l.ended)
					r.SetPathValue("id", opened.ID())
					_ = l.server.streamEvents(w, r) // Dial fails too.
				}))
			}()
			client := &http.Client{Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return l.wire, nil }}}
			if l.conn, _, err = websocket.Dial(t.Context(), "ws://localhost", &websocket.DialOptions{HTTPClient: client}); err != nil { //nolint:bodyclose // Dial closes it.
				t.Fatal(err)
			}
			defer func() { _ = l.conn.CloseNow(); <-l.ended }()
			use(l)
		})
	})
}

func (l line) say(text string) {
	_ = l.conn.Write(l.Context(), websocket.MessageText, []byte(text)) // What follows fails too.
}

func (l line) greet() {
	l.say(`{"room":true,"token":"` + l.token + `"}`)
	l.hear(`"connected":true`)
}

func (l line) hear(text string) {
	l.Helper()
	site{T: l.T}.readUntil(l.conn, text)
}

func (l line) closedWith(want websocket.StatusCode) {
	l.Helper()
	if _, _, err := l.conn.Read(l.Context()); websocket.CloseStatus(err) != want {
		l.Errorf("%v, want %v", err, want)
	}
}

func (l line) endsWithin(most time.Duration) {
	l.Helper()
	select {
	case <-l.ended:
	case <-time.After(most + time.Millisecond):
		l.Errorf("the server still holds the socket after %v", most)
	}
	if l.seat.Room().Places[0].Connected {
		l.Error("the seat still shows as connected")
	}
}

func TestASocketThatMisbehavesIsToldWhy(t *testing.T) {
	for text, want := range map[string]websocket.StatusCode{
		"": 1007, "[1]": 1007, `{"after":"1"}`: 1007, "null": 1008, strings.Repeat("x", maxSocketMessage+1): 1009,
	} {
		onLine(t, want.String(), func(l line) {
			l.say(text)
			l.closedWith(want)
			l.endsWithin(farewell)
		})
	}
	onLine(t, "a second message", func(l line) {
		l.greet()
		l.say("")
		l.closedWith(websocket.StatusUnsupportedData)
		l.endsWithin(farewell)
	})
}

func TestNoClientKeepsASocketOpen(t *testing.T) {
	onLine(t, "no greeting", func(l line) { l.endsWithin(patience) })
	onLine(t, "no reading", func(l line) {
		l.say(`{"room":true,"token":"` + l.token + `"}`)
		l.endsWithin(patience)
	})
	onLine(t, "no pong", func(l line) {
		l.greet()
		go func() { _, _ = l.wire.Read(make([]byte, 64)) }()
		l.endsWithin(pingInterval + patience)
	})
	onLine(t, "half a frame for a farewell", func(l line) {
		l.say(`{"token":"guess"}`)
		_, _ = l.wire.Read(make([]byte, 64))
		_, _ = l.wire.Write([]byte{0x81, 0x85, 0, 0, 0, 0, 'h'})
		l.endsWithin(farewell)
	})
	onLine(t, "no farewell to a server that stops", func(l line) {
		l.greet()
		l.server.close()
		l.endsWithin(farewell)
	})
}

func TestPingsKeepASocketAndHoldUpNoFrame(t *testing.T) {
	onLine(t, "answered", func(l line) {
		l.greet()
		time.AfterFunc(10*time.Minute, func() { _ = l.seat.Start() })
		l.hear(`"games":1`)
	})
	onLine(t, "unanswered", func(l line) {
		l.greet()
		_, _ = l.wire.Read(make([]byte, 64))
		_ = l.seat.Start()
		l.hear(`"games":1`)
	})
}

func TestAFailedHandshakeIsRefusedAsAnyRequestIs(t *testing.T) {
	c := hosted(t, Config{})
	// A proxy that does not pass the upgrade on sends this much.
	half := c.with("Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==", "Sec-WebSocket-Version", "13")
	got := half.call("GET "+c.open(`{"game":"blackjack"}`)+"/events", "")
	if c.expect(got, 400, `{"error":{"code":"http.not_socket"`); got.header.Get("Content-Type") != "application/json" || got.body[0] != '{' {
		t.Errorf("it came as %v", got)
	}
}
