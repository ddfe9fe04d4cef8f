package web

import (
	"crypto/rand"
	"encoding/json"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/store/storetest"
)

const testKey, lanHost = "THEOWNERSKEYOFTHISONESTART", "192.0.2.1:2121"

var testProxy = &url.URL{Scheme: "https", Host: "parlor.example"}

// caller stands for a browser or a script at any address. Its requests go straight to the handler.
type caller struct {
	site
	peer    string
	headers []string // alternating names and values
}

// hosted starts a server, and returns somebody at its machine.
func hosted(t *testing.T, config Config) caller {
	if config.Store == nil {
		config.Store = storetest.New(t)
	}
	server := New(config)
	t.Cleanup(server.Close)
	return caller{site{T: t, server: server}, "127.0.0.1:50000", []string{"Host", "127.0.0.1:2121"}}
}

// onLAN returns the owner of a server that is shared.
func onLAN(t *testing.T) caller {
	return hosted(t, Config{OwnerKey: testKey, Invite: "http://" + lanHost}).signedIn(testKey)
}

func (c caller) with(headers ...string) caller {
	c.headers = slices.Concat(c.headers, headers)
	return c
}

// script is somebody else on the network, with no secret.
func (c caller) script(address string) caller {
	return caller{c.site, address + ":50000", []string{"Host", lanHost}}
}

func (c caller) guest(address string) caller {
	return c.script(address).with(secretHeader, rand.Text())
}

func (c caller) signedIn(key string) caller {
	c = c.with(secretHeader, rand.Text())
	c.expect(c.call("POST /server/sign-in", `{"key":"`+key+`"}`), 200, `"owner":true`)
	return c
}

// call takes a path under apiRoot.
func (c caller) call(request, body string) answer {
	method, path, _ := strings.Cut(request, " ")
	r := httptest.NewRequestWithContext(c.Context(), method, apiRoot+path, strings.NewReader(body))
	for i := 0; i < len(c.headers); i += 2 {
		r.Header.Set(c.headers[i], c.headers[i+1])
	}
	r.Host, r.RemoteAddr = r.Header.Get("Host"), c.peer
	w := httptest.NewRecorder()
	c.server.ServeHTTP(w, r)
	return answer{w.Code, w.Header(), w.Body.String()}
}

// field is a string in a good answer.
func (c caller) field(request, body, name string) string {
	c.Helper()
	got := c.call(request, body)
	var fields map[string]any
	_ = json.Unmarshal([]byte(got.body), &fields)
	value, ok := fields[name].(string)
	if !ok {
		c.Fatalf("%s gave no %s: %d %.300s", request, name, got.status, got.body)
	}
	return value
}

func (c caller) open(settings string) string {
	return "/tables/" + c.field("POST /tables", settings, "id")
}

func (c caller) bearing(token string) caller { return c.with("Authorization", "Bearer "+token) }

func (c caller) join(table, name string) caller {
	body, _ := json.Marshal(map[string]string{"name": name})
	return c.bearing(c.field("POST "+table+"/join", string(body), "token"))
}

// blunder hits a hard 20 at a table of the caller's own, and returns the table and the seat.
func (c caller) blunder(name string) (string, caller) {
	table := c.open(`{"game":"blackjack","stack":"Ts,6h,Kd,9c,5s"}`)
	seat := c.join(table, name)
	c.expect(seat.call("POST "+table+"/start", ""), 200, `"decision":1`)
	c.expect(seat.call("POST "+table+"/act", `{"decision":1,"action":{"type":"bet","amount":25}}`), 200, `"hit"`)
	c.expect(seat.call("POST "+table+"/act", `{"decision":2,"action":{"type":"hit"}}`), 200, `"bankroll":975`)
	return table, seat
}

// storedBlunder returns the game's id.
func (c caller) storedBlunder(name string) string {
	table, seat := c.blunder(name)
	return seat.field("GET "+table, "", "game_id")
}
