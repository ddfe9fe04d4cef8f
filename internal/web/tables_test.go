package web

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// sit opens a table, joins it and starts it.
func (s site) sit(settings string) (path, token string) {
	s.Helper()
	var ids struct{ ID, Token string }
	_ = json.Unmarshal([]byte(s.call("POST /api/v1/tables", settings).body), &ids)
	path = "/api/v1/tables/" + ids.ID
	_ = json.Unmarshal([]byte(s.call("POST "+path+"/join", `{"name":"<b>Me</b>"}`).body), &ids)
	s.expect(s.call("POST "+path+"/start", "", "Authorization", "Bearer "+ids.Token), 200, `"decision":1`)
	return path, ids.Token
}

func (s site) listen(path, token string, after int) *websocket.Conn {
	s.Helper()
	conn, _, err := websocket.Dial(s.Context(), s.url+path+"/events", nil) //nolint:bodyclose // Dial closes it.
	if err == nil {
		s.Cleanup(func() { _ = conn.CloseNow() })
		err = wsjson.Write(s.Context(), conn, map[string]any{"token": token, "after": after})
	}
	if err != nil {
		s.Fatal(err)
	}
	return conn
}

// readUntil joins frames up to the first that holds the text.
func (s site) readUntil(conn *websocket.Conn, text string) (frames string) {
	s.Helper()
	for !strings.Contains(frames, text) {
		_, frame, err := conn.Read(s.Context())
		if err != nil {
			s.Fatalf("after %s: %v", frames, err)
		}
		frames += string(frame)
	}
	return frames
}

func TestARoundOverHTTP(t *testing.T) {
	s := serve(t)
	path, token := s.sit(`{"game":"blackjack","stack":"Ts,6h,Kd,9c,5s"}`)
	call := func(request, body string) answer { return s.call(request, body, "Authorization", "Bearer "+token) }
	conn := s.listen(path, token, 0)

	bet := `{"decision":1,"action":{"type":"bet","amount":25}}`
	s.expect(s.call("POST "+path+"/act", bet, "Authorization", "Bearer guess"), 401, "table.bad_token")
	s.expect(call("POST "+path+"/act", `{"decision":1,"action":{"type":"bet","amount":26}}`), 400, "table.not_listed")
	s.expect(call("POST "+path+"/act", `{"action":{"type":"hit"}}`), 400, "decision is missing")
	dealt := call("POST "+path+"/act", bet)
	s.expect(dealt, 200, `"actions":[{"type":"hit"},{"type":"stand"}`)
	s.expect(call("POST "+path+"/act", bet), 409, "table.stale")
	hint := call("GET "+path+"/coach?basis=shoe", "")
	s.expect(hint, 200, `"now":{"best":"stand"`)
	if told := dealt.body + hint.body + s.readUntil(conn, `"event":"turn"`); strings.Contains(told, `"9c"`) || strings.Contains(told, `"5s"`) {
		t.Errorf("a hidden card was sent: %s", told)
	}

	s.expect(call("POST "+path+"/act", `{"decision":2,"action":{"type":"hit"}}`), 200, `"bankroll":975`)
	s.expect(call("GET "+path+"/coach", ""), 200, `"now":null,"last":{"decision":2,"played":"hit"`)
	if frames := s.readUntil(conn, `"event":"settled"`); !strings.Contains(frames, `"event":"reveal","seat":-1,"hand":0,"card":"9c"`) {
		t.Errorf("the hole card was never turned: %s", frames)
	}
	if frames := s.readUntil(s.listen(path, token, 9), `"event":"settled"`); !strings.HasPrefix(frames, `{"seq":10,`) {
		t.Errorf("catching up gave %s", frames)
	}
}

func TestTablesRefuse(t *testing.T) {
	s := serve(t)
	for settings, cause := range map[string]string{
		`{}`: "game is missing", `{"game":"poker"}`: "poker", `{"game":"blackjack","seats":8}`: "seats",
		`{"game":"blackjack","pace":"slow"}`: "pace", `{"game":"blackjack","decks":9}`: "decks",
		`{"game":"blackjack","seats":2,"seed":1}`: "one seat",
	} {
		s.expect(s.call("POST /api/v1/tables", settings), 400, cause)
	}
	s.expect(s.call("GET /api/v1/tables/none", ""), 404, "table.not_found")
	path, _ := s.sit(`{"game":"blackjack"}`)
	s.expect(s.call("GET "+path, ""), 401, "table.bad_token")
	s.expect(s.call("POST "+path+"/join", "{}"), 409, "table.full")
	s.expect(s.call("GET "+path+"/events", ""), 400, "http.not_socket")
	if _, _, err := s.listen(path, "guess", 0).Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusPolicyViolation {
		t.Errorf("a stranger's socket got %v", err)
	}
}

func TestClosingEndsOpenSockets(t *testing.T) {
	s := serve(t)
	path, token := s.sit(`{"game":"blackjack"}`)
	conn := s.listen(path, token, 0)
	s.server.Close()
	if _, frame, err := conn.Read(t.Context()); err == nil {
		t.Errorf("the socket still sent %s", frame)
	}
}

func TestARiichiHandOverHTTP(t *testing.T) {
	s := serve(t)
	path, token := s.sit(`{"game":"riichi","bots":["passive"],"hand0":"123m456p789s1155z","draws":"7z 5z","dora":"9m"}`)
	call := func(request, body string) answer { return s.call(request, body, "Authorization", "Bearer "+token) }
	conn := s.listen(path, token, 0)

	s.expect(call("POST "+path+"/act", `{"decision":1,"action":{"kind":"discard","tile":"7z","drawn":true}}`), 200, `{"kind":"ron","tile":"5z"}`)
	s.expect(call("GET "+path+"/coach", ""), 200, `"played":{"kind":"discard","tile":"7z","drawn":true}`)
	s.expect(call("GET "+path+"/record", ""), 400, "mahjong.no_record")
	s.expect(call("POST "+path+"/act", `{"decision":2,"action":{"kind":"ron","tile":"5z"}}`), 200, `"actions":[{"kind":"next"}]`)
	s.expect(call("GET "+path+"/comparison", ""), 400, "mahjong.no_comparison")
	record := call("GET "+path+"/record?format=mjai", "")
	if s.expect(record, 200, `"type":"hora"`); record.header.Get("Content-Disposition") != "attachment; filename=parlor.mjai.jsonl" {
		t.Errorf("the record comes with %v", record.header)
	}
	s.expect(call("POST "+path+"/take-back", ""), 200, `"decision":4`)
	s.readUntil(conn, `"event":"rewound"`)

	path, token = s.sit(`{"game":"blackjack"}`)
	s.expect(call("POST "+path+"/take-back", ""), 400, "table.no_take_back")
	s.expect(call("GET "+path+"/record", ""), 400, "mahjong.other_game")
}
