package web

import (
	"encoding/json"
	"errors"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/parlor/parlor/internal/store/storetest"
)

// Any greeting closes the socket with a reason, or lets it watch. Only a spectator's token can be guessed.
func FuzzGreeting(f *testing.F) {
	f.Add(`{"token":"spectator","after":-1,"room":true}`)
	f.Add(`{"token":"guess","after":1e3}`)
	server := New(Config{Store: storetest.New(f)})
	listening := httptest.NewServer(server)
	f.Cleanup(func() {
		server.Close()
		listening.Close()
	})
	path := ""
	f.Fuzz(func(t *testing.T, greeting string) {
		s := site{T: t, url: listening.URL, server: server}
		if path == "" {
			path, _ = s.sit(`{"game":"blackjack","rules":"pocket"}`)
		}
		conn, _, err := websocket.Dial(t.Context(), s.url+path+"/events", nil) //nolint:bodyclose // Dial closes it.
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = conn.CloseNow() }()
		var asked struct {
			Token string
			Room  bool
		}
		watches := json.Unmarshal([]byte(greeting), &asked) == nil && asked.Token == "spectator"
		if conn.Write(t.Context(), websocket.MessageText, []byte(greeting)) != nil || watches && !asked.Room {
			return // Nothing need come.
		}
		_, frame, err := conn.Read(t.Context())
		if _, closed := errors.AsType[websocket.CloseError](err); err != nil && !closed && len(greeting) <= maxSocketMessage {
			t.Errorf("the socket ended with no reason: %v", err)
		}
		if err == nil && (!watches || !strings.HasPrefix(string(frame), "{")) {
			t.Errorf("was sent %s", frame)
		}
	})
}
