package web

import (
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/app"

	"github.com/parlor/parlor/internal/store/storetest"
)

type site struct {
	*testing.T
	url    string
	server *Server
}

func serve(t *testing.T) site {
	server := New(Config{Store: storetest.New(t)})
	listening := httptest.NewServer(server)
	t.Cleanup(func() {
		server.Close()
		listening.Close()
	})
	return site{t, listening.URL, server}
}

type answer struct {
	status int
	header http.Header
	body   string
}

// call makes a request such as "GET /", with headers as alternating names and values.
func (s site) call(request, body string, headers ...string) answer {
	s.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, _ := http.NewRequest(method, s.url+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	if host := r.Header.Get("Host"); host != "" {
		r.Host = host
	}
	reply, err := http.DefaultClient.Do(r)
	if err != nil {
		s.Fatal(err)
	}
	defer func() { _ = reply.Body.Close() }()
	text, _ := io.ReadAll(reply.Body)
	return answer{reply.StatusCode, reply.Header, string(text)}
}

func (s site) expect(got answer, status int, text string) {
	s.Helper()
	if got.status != status || !strings.Contains(got.body, text) {
		s.Errorf("got %d %.300s, want %d with %s", got.status, got.body, status, text)
	}
}

func TestPages(t *testing.T) {
	s := serve(t)
	page := s.call("GET /blackjack/play?rules=duel", "", "Accept-Language", "ko-KR")
	s.expect(page, 200, `<html lang="ko"`)
	if policy := page.header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self';") {
		t.Errorf("the policy is %q", policy)
	}
	script := s.call("GET /static/js/api.js", "")
	if script.header.Get("Content-Type") != "text/javascript; charset=utf-8" {
		t.Errorf("a script came as %v", script.header)
	}
	s.expect(s.call("GET /static/js/api.js", "", "If-None-Match", script.header.Get("ETag")), 304, "")
	s.expect(s.call("GET /static/js/none.js", ""), 404, "http.no_route")
	s.expect(s.call("GET /api/v1/messages/ru", ""), 200, `"blackjack.action.hit":{"other":"Взять"}`)
}

func TestThePageGetsEveryStyleSheetInOneAnswer(t *testing.T) {
	s := serve(t)
	if page := s.call("GET /", "").body; strings.Count(page, `rel="stylesheet"`) != 1 || !strings.Contains(page, `href="/`+allStyles+`"`) {
		t.Errorf("the page is %s", page)
	}
	styles := s.call("GET /"+allStyles, "")
	s.expect(styles, 200, "@media print {")
	names, _ := fs.Glob(static, "static/css/*.css")
	for _, name := range names {
		sheet, _ := static.ReadFile(name)
		if parts := styleImport().Split(string(sheet), -1); !strings.Contains(styles.body, parts[len(parts)-1]) {
			t.Errorf("%s is neither linked nor imported", name)
		}
	}
	if len(names) == 0 || strings.Contains(styles.body, "@import") {
		t.Errorf("%d sheets were joined, or an @import is left, which a browser would ignore", len(names))
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	s := serve(t)
	for _, host := range []string{"other.example", "localhost.other.example:80", "127.0.0.1.other.example"} {
		s.expect(s.call("GET /", "", "Host", host), 403, "http.foreign_host")
	}
	for _, origin := range []string{"http://other.example", "null", "http://127.0.0.1:1"} {
		s.expect(s.call("POST /api/v1/tables", `{"game":"blackjack"}`, "Origin", origin), 403, "http.foreign_origin")
	}
	s.expect(s.call("GET /", "", "Host", "[::1]:80"), 200, "<html")
	s.expect(s.call("POST /api/v1/tables", `{"game":"blackjack"}`, "Origin", s.url), 200, `"id"`)
}

func TestAnalysisRoutes(t *testing.T) {
	s := serve(t)
	for _, c := range []struct {
		path, body string
		status     int
		text       string
	}{
		{"blackjack/advise", `{"cards":["T",3],"up":6,"das":false,"removed":null}`, 200, `"best":"stand"`},
		{"blackjack/edge", `{"rules":"pocket"}`, 200, `{"ev":-0.04246`},
		{"riichi/shanten", `{"hand":"123456m229p1789s3z"}`, 200, `"shanten":1`},
		{"riichi/discard", `{"hand":"123456m229p1789s3z"}`, 200, `"discards":[{"tile":"3z"`},
		{"riichi/discard", `{"hand":"9z"}`, 400, "9z"},
		{"blackjack/advise", `{"cards":"T,3"}`, 400, "up is missing"},
		{"blackjack/edge", `{"rules":"server_test.toml"}`, 400, "rules cannot be"},
		{"blackjack/edge", `{"deks":1}`, 400, "Did you mean decks?"},
		{"blackjack/edge", `{"decks":{}}`, 400, "wrong type"},
		{"blackjack/edge", `[]`, 400, "http.bad_json"},
		{"blackjack/edge", `{}{}`, 400, "http.bad_json"},
		{"blackjack/edge", strings.Repeat(" ", maxBody+1), 413, "http.too_large"},
		{"poker/edge", `{}`, 404, "http.no_route"},
	} {
		s.expect(s.call("POST /api/v1/"+c.path, c.body), c.status, c.text)
	}
	s.expect(s.call("GET /api/v1/blackjack/edge", ""), 405, "POST")
	s.expect(s.call("POST /api/v1/blackjack/advise", `{}`, "Accept-Language", "ja"), 400, "指定されていません")
}

func FuzzReadQuery(f *testing.F) {
	f.Add(`{"cards":["T",3],"das":false,"up":null}`)
	f.Fuzz(func(t *testing.T, body string) {
		read := func(body string) (app.Query, error) {
			return readQuery(httptest.NewRequest(http.MethodPost, "/", strings.NewReader(body)))
		}
		query, err := read(body)
		if err != nil {
			return
		}
		text, _ := json.Marshal(query)
		if again, err := read(string(text)); err != nil || len(again) != len(query) {
			t.Errorf("%q read as %v, and that as %v (%v)", body, query, again, err)
		}
	})
}
