package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/internal/typed"
)

func TestNoSecretIsStoredOrLogged(t *testing.T) {
	var kept bytes.Buffer
	log.SetOutput(&kept)
	defer log.SetOutput(os.Stderr)
	folder := t.TempDir()
	owner := hosted(t, Config{Store: storetest.In(t, folder), OwnerKey: testKey}).signedIn(testKey)
	owner.server.route(http.MethodGet, "/broken/{id}", func(*http.Request) (any, error) { return nil, os.ErrInvalid })
	secrets := []string{testKey}
	for _, c := range []caller{owner, owner.guest("192.0.2.7")} {
		table, seat := c.blunder("Stored Name")
		for i := 0; i < len(seat.headers); i += 2 {
			if seat.headers[i] != "Host" {
				secrets = append(secrets, strings.TrimPrefix(seat.headers[i+1], "Bearer "))
			}
		}
		token := secrets[len(secrets)-1]
		c.expect(c.call("GET "+table+"?token="+token+"&access_token="+token, ""), 401, "table.bad_token")
		kept.WriteString(seat.call("GET /broken/"+token, "").body + seat.call("GET "+table, "").body + seat.call("GET /export", "").body)
	}
	owner.server.Close()
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	var stored []byte
	for _, file := range files {
		content, _ := os.ReadFile(file)
		stored = append(stored, content...)
	}
	if !bytes.Contains(stored, []byte("Stored Name")) || !strings.Contains(kept.String(), os.ErrInvalid.Error()) || len(secrets) != 5 {
		t.Fatal("the test does not see the store, the log or the secrets")
	}
	for _, secret := range secrets {
		if bytes.Contains(stored, []byte(secret)) || strings.Contains(kept.String(), secret) {
			t.Errorf("%s was kept", secret)
		}
	}
}

func TestASpectatorGetsNoSeedCoachOrRecord(t *testing.T) {
	owner := onLAN(t)
	spectator := owner.guest("192.0.2.7").bearing("spectator")
	for settings, secret := range map[string]string{
		`{"game":"riichi","length":"solo","seed":987654321}`: "987654321",
		`{"game":"riichi","hand0":"111m456p789s1155z"}`:      `"5z"`,
	} {
		table := owner.open(strings.Replace(settings, "}", `,"dora":"9m"}`, 1))
		owner.expect(owner.join(table, "Mei").call("POST "+table+"/start", ""), 200, secret)
		if got := spectator.call("GET "+table, ""); got.status != 200 || strings.Contains(got.body, secret) {
			t.Errorf("a spectator got %s", got.body)
		}
		for _, request := range []string{"GET ID/coach", "GET ID/record", "GET ID/comparison", "POST ID/take-back"} {
			spectator.expect(spectator.call(strings.Replace(request, "ID", table, 1), ""), 403, "table.spectator")
		}
		spectator.expect(spectator.call("POST "+table+"/join", "{}"), 409, "table.")
	}
	for _, fixed := range []string{`"blackjack","seed":1`, `"blackjack","stack":"A"`, `"riichi","seed":1`, `"riichi","draws":"1m"`, `"riichi","length":"solo"`} {
		spectator.expect(spectator.call("POST /tables", `{"seats":2,"game":`+fixed+`}`), 400, "error")
	}
}

// storedRound starts a table, plays each first action until a round is stored for the last seat, and returns that game's id.
func storedRound(table string, seats ...caller) string {
	last := seats[len(seats)-1]
	seats[0].call("POST "+table+"/start", "")
	for turn := 0; !strings.Contains(last.call("GET "+table, "").body, "game_id"); turn++ {
		var state struct {
			Decision int
			Actions  []json.RawMessage
		}
		seat := seats[turn%len(seats)]
		if _ = json.Unmarshal([]byte(seat.call("GET "+table, "").body), &state); len(state.Actions) > 0 {
			seat.expect(seat.call("POST "+table+"/act", fmt.Sprintf(`{"decision":%d,"action":%s}`, state.Decision, state.Actions[0])), 200, "view")
		} else if turn > 2000 {
			last.Fatal("the round never ended")
		}
	}
	return last.field("GET "+table, "", "game_id")
}

func TestAGuestGetsNoHiddenTileBetweenHands(t *testing.T) {
	owner := onLAN(t)
	table := owner.open(`{"game":"riichi","pace":"instant","bots":"passive","clock":"none"}`)
	seats := []caller{owner.join(table, "Mei"), owner.guest("192.0.2.7").join(table, "Ana")}
	guest := seats[1]
	game := storedRound(table, seats...)
	for _, request := range []string{"GET " + table + "/record", "GET " + table + "/comparison", "POST " + table + "/take-back", "GET /games/" + game + "/record"} {
		guest.expect(guest.call(request, ""), 400, "error")
	}
	replay := guest.call("GET /games/"+game+"/riichi/1", "")
	var steps struct {
		Steps []struct{ Hidden json.RawMessage }
	}
	if guest.expect(replay, 200, `"steps"`); json.Unmarshal([]byte(replay.body), &steps) != nil || strings.Contains(replay.body, `"retry":true`) {
		t.Errorf("the hand can be tried again on its wall: %.300s", replay.body)
	}
	for _, step := range steps.Steps {
		if strings.ContainsAny(string(step.Hidden), "mps") && strings.ContainsAny(string(step.Hidden), "456789") {
			t.Fatalf("the review shows %s", step.Hidden)
		}
	}
}

func TestANameAtATableStaysTextAndImportsAgain(t *testing.T) {
	owner := onLAN(t)
	names := []string{`<img src=x onerror="alert(1)">`, `=1+1"},{"`, "👩\u200d🔬 \U0001faff", strings.Repeat("名", typed.LongestName)}
	var games []string
	for _, name := range names {
		table := owner.open(`{"game":"blackjack","seats":2,"pace":"instant"}`)
		games = append(games, storedRound(table, owner.guest("192.0.2.7").join(table, name), owner.join(table, "Mei")))
	}
	other := onLAN(t)
	other.expect(other.call("POST /import", owner.call("GET /export", "").body), 200, `"games":4`)
	for i, game := range games {
		written, _ := json.Marshal(names[i])
		other.expect(other.call("GET /games/"+game, ""), 200, string(written))
	}
	table := owner.open(`{"game":"blackjack"}`)
	for _, name := range []string{`\u001b]0;x\u0007`, `a\u009b2J`, `a\u202eb`, `a\nb`, `\u200b`} {
		owner.expect(owner.call("POST "+table+"/join", `{"name":"`+name+`"}`), 400, "table.bad_name")
	}
}
