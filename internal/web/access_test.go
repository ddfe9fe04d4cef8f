package web

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/store/storetest"
)

func TestEveryRouteIsClassified(t *testing.T) {
	owner := onLAN(t)
	if got, want := slices.Sorted(slices.Values(owner.server.paths)), slices.Sorted(maps.Keys(accesses)); !slices.Equal(got, want) {
		t.Errorf("the routes are\n%v, and accesses has\n%v", got, want)
	}
	owner.server.route(http.MethodGet, "/forgotten", func(*http.Request) (any, error) { return "private", nil })
	guest := owner.guest("192.0.2.7")
	for _, path := range owner.server.paths {
		for _, method := range []string{"GET ", "POST "} {
			if !accesses[path].guests {
				guest.expect(guest.call(method+path, "{}"), 403, "hosting.owner_only")
			}
		}
	}
	owner.expect(owner.call("GET /forgotten", ""), 200, "private")
}

func TestAloneTheOwnerIsWhoeverIsAtTheMachine(t *testing.T) {
	c := hosted(t, Config{})
	c.expect(c.call("GET /server", ""), 200, `{"owner":true,"shared":false,"invite":""}`)
	for _, sign := range []string{"forwarded", "X-Forwarded-For", "X-Forwarded-Proto", "Via", "X-Real-IP", "CF-Connecting-IP", "True-Client-IP"} {
		c.expect(c.with(sign, "127.0.0.1").call("GET /export", ""), 403, "hosting.owner_only")
	}
	c.expect(c.with("Referer", "https://parlor.example/settings").call("GET /export", ""), 403, "hosting.owner_only")
	c.expect(c.with("Referer", "http://127.0.0.1:2121/settings").call("GET /storage", ""), 200, "profiles")
	old, w := httptest.NewRequest(http.MethodGet, "http://127.0.0.1:2121/api/v1/export", nil), httptest.NewRecorder()
	old.RemoteAddr, old.ProtoMinor = c.peer, 0
	if c.server.ServeHTTP(w, old); w.Code != http.StatusForbidden {
		t.Errorf("HTTP/1.0 got %d", w.Code)
	}
	far := c.guest("192.0.2.7")
	c.expect(far.call("GET /server", ""), 403, "http.foreign_host")
	far = far.with("Host", "localhost")
	c.expect(far.call("GET /server", ""), 200, `"owner":false`)
	c.expect(far.call("POST /server/sign-in", `{"key":""}`), 403, "hosting.bad_key")
}

func TestSharedTheOwnerIsWhoeverShowedTheKey(t *testing.T) {
	config := Config{Store: storetest.New(t), OwnerKey: testKey, Invite: testProxy.String(), Proxy: testProxy}
	c := hosted(t, config)
	c.expect(c.call("GET /server", ""), 200, `{"owner":false,"shared":true,"invite":"https://parlor.example"}`)
	c.expect(c.call("POST /server/sign-in", `{"key":"`+testKey+`"}`), 400, "hosting.bad_secret")
	c.expect(c.with(secretHeader, "short").call("GET /server", ""), 400, "hosting.bad_secret")
	for _, key := range []string{"", testKey[1:], testKey + "A"} {
		c.expect(c.guest("192.0.2.7").call("POST /server/sign-in", `{"key":"`+key+`"}`), 403, "hosting.bad_key")
	}
	desk, phone := c.signedIn(testKey), c.with("X-Forwarded-For", "192.0.2.7").signedIn(testKey)
	c.expect(phone.call("GET /server/key", ""), 200, `"link":"https://parlor.example/#owner=`+testKey)

	config.OwnerKey = "THEKEYOFTHENEXTSTART"
	restarted := hosted(t, config)
	desk.site, phone.site = restarted.site, restarted.site
	c.expect(phone.call("GET /storage", ""), 200, "profiles")
	_, key, _ := strings.Cut(desk.field("POST /server/sign-out", "", "link"), "#owner=")
	c.expect(phone.call("GET /storage", ""), 403, "hosting.owner_only")
	c.expect(phone.call("POST /server/sign-in", `{"key":"`+config.OwnerKey+`"}`), 403, "hosting.bad_key")
	c.expect(desk.call("GET /storage", ""), 200, "profiles")
	restarted.signedIn(key)
	phone.site = hosted(t, config).site
	c.expect(phone.call("GET /storage", ""), 403, "hosting.owner_only")
}

func TestASharedServerStillRefusesOtherSites(t *testing.T) {
	c := hosted(t, Config{OwnerKey: testKey, Proxy: testProxy})
	c.server.machine = "den.home.arpa"
	for _, host := range []string{lanHost, "[2001:db8::1]:2121", "localhost", "den:2121", "Den.local:2121", "den.home.arpa"} {
		c.expect(c.with("Host", host, "Origin", "http://"+host).call("GET /server", ""), 200, "owner")
		c.expect(c.with("Host", host, "Origin", "https://parlor.example").call("GET /server", ""), 200, "owner")
	}
	for _, host := range []string{"other.example", "other.local", "den.other.example", "parlor.example.other.example", "192.0.2.1.other.example", ""} {
		c.expect(c.with("Host", host).call("GET /server", ""), 403, "http.foreign_host")
	}
	c.expect(c.with("Host", "parlor.example", "Origin", "https://parlor.example").call("GET /server", ""), 200, "owner")
	for _, host := range []string{lanHost, "parlor.example"} {
		for _, origin := range []string{"null", "http://192.0.2.1:8080", "http://192.0.2.9:2121", "http://parlor.example", "https://parlor.example:8443"} {
			for _, request := range []string{"POST /tables", "GET /tables/any/events"} {
				c.expect(c.with("Host", host, "Origin", origin).call(request, ""), 403, "http.foreign_origin")
			}
		}
	}
}

func TestAGuestHasTheirOwnGamesAndNobodyElses(t *testing.T) {
	owner := hosted(t, Config{OwnerKey: testKey, Profile: "Mei"}).signedIn(testKey)
	ana, bo := owner.guest("192.0.2.7").with(profileHeader, "Mei"), owner.guest("192.0.2.7")
	owners, anas := owner.storedBlunder("Mei"), ana.storedBlunder("Ana")
	owner.expect(owner.call("POST /settings/change", `{"bet":50}`), 200, `"served":"Mei"`)
	ana.expect(ana.call("POST /settings/change", `{"muted":true}`), 200, `{"profile":"","served":"","settings":{"muted":true}}`)
	ana.expect(ana.call("GET /games/"+anas+"/blackjack/1", ""), 200, `"played":"hit"`)
	ana.expect(ana.call("GET /drills-due", ""), 200, `"blackjack":1`)
	ana.expect(ana.call("GET /progress/blackjack", ""), 200, `"mistakes":1`)
	ana.expect(ana.call("POST /drills/blackjack/next", "{}"), 200, `"ticket":{`)
	bo.expect(bo.call("GET /drills-due", ""), 200, `"blackjack":0`)
	bo.expect(bo.call("GET /settings", ""), 200, `"settings":{}`)
	for _, pair := range []struct {
		caller
		game string
	}{{ana, owners}, {bo, anas}, {owner, anas}, {owner.script("192.0.2.8"), owners}} {
		for _, request := range []string{"GET /games/ID", "GET /games/ID/blackjack/1", "GET /games/ID/record", "GET /history/blackjack?after=ID", "POST /games/ID/delete"} {
			pair.expect(pair.call(strings.Replace(request, "ID", pair.game, 1), ""), 404, "store.not_found")
		}
		pair.expect(pair.call("POST /tables", `{"game":"blackjack","retry":"`+pair.game+`/1/5"}`), 404, "store.not_found")
	}
	if backup := owner.call("GET /export", "").body; !strings.Contains(backup, owners) || strings.Contains(backup, anas) || strings.Contains(backup, "muted") {
		t.Errorf("the backup is %s", backup)
	}
}

func TestAScriptPlaysAndLeavesNothing(t *testing.T) {
	owner := onLAN(t)
	script := owner.script("192.0.2.7")
	table, seat := script.blunder("Script")
	if state := seat.call("GET "+table, "").body; strings.Contains(state, "game_id") {
		t.Errorf("its round was stored: %s", state)
	}
	script.expect(script.call("POST /settings/change", `{"muted":true}`), 403, "hosting.stranger")
	owner.expect(owner.call("GET /storage", ""), 200, `"profiles":[{"name":"","games":0,"cards":0}]`)
}

func TestAGuestIsNeverToldWhereTheDataIs(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	troubled := storetest.In(t, filepath.Join(file, "hideaway"))
	owner := hosted(t, Config{Store: troubled, OwnerKey: testKey}).signedIn(testKey)
	owner.expect(owner.call("GET /storage", ""), 200, "hideaway")
	guest := owner.guest("192.0.2.7")
	ids := strings.NewReplacer("{id}", guest.storedBlunder("Ana"), "{kind}", "blackjack", "{round}", "1", "{event}", "1", "{language}", "xx")
	for _, path := range owner.server.paths {
		request := "GET " + ids.Replace(path)
		if got := guest.call(request, ""); strings.Contains(got.body, "hideaway") {
			t.Errorf("%s gave %s", request, got.body)
		}
	}
	_, told := owner.server.explain(httptest.NewRequest(http.MethodGet, "/", nil), troubled.Trouble())
	if told.Error.Code != "hosting.not_saving" || guest.call("GET /settings", "").header.Get(unsavedHeader) == "" {
		t.Errorf("a guest is told %v", told)
	}
}
