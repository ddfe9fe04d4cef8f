package web

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/app"
)

func TestSimStreamsProgressAndThenItsResult(t *testing.T) {
	s := serve(t)
	got := s.call("POST /api/v1/blackjack/sim", `{"rules": "pocket", "rounds": 600000, "seed": 1, "paths": 3, "trip": 500, "bankroll": 50}`)
	lines := strings.Split(strings.TrimSpace(got.body), "\n")
	var first, last app.SimAnswer
	if json.Unmarshal([]byte(lines[0]), &first) != nil || json.Unmarshal([]byte(lines[len(lines)-1]), &last) != nil {
		t.Fatalf("got %.300s", got.body)
	}
	if first.Done || first.Rounds == 0 || !last.Done || last.Rounds != 600000 {
		t.Errorf("went from %+v to %+v", first.Result, last.Result)
	}
	trip := last.Trip
	if len(trip.Paths) != 3 || len(trip.Paths[2]) != len(trip.Bands) || trip.Paths[0][0] != 50 || trip.Bands[len(trip.Bands)-1].Round != 500 {
		t.Errorf("the trip is %+v", trip)
	}
}

func TestSimRefusals(t *testing.T) {
	s := serve(t)
	s.expect(s.call("GET /api/v1/blackjack/sim", ""), http.StatusMethodNotAllowed, "POST")
	s.expect(s.call("POST /api/v1/blackjack/sim", `{"rounds": 3e9}`), http.StatusBadRequest, "2,000,000,000")
	s.expect(s.call("POST /api/v1/blackjack/sim", `{"round": 1}`), http.StatusBadRequest, "rounds")
}

func TestAnAbortedSimGivesUpItsTurn(t *testing.T) {
	s := serve(t)
	for range 3 {
		ctx, abort := context.WithCancel(t.Context())
		body := strings.NewReader(`{"rules": "pocket", "rounds": 2e9, "others": 6, "workers": 1}`)
		request, _ := http.NewRequestWithContext(ctx, http.MethodPost, s.url+"/api/v1/blackjack/sim", body)
		reply, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		var first app.SimAnswer
		if err := json.NewDecoder(reply.Body).Decode(&first); err != nil || first.Rounds == 0 || first.Done {
			t.Errorf("began with %+v, %v", first, err)
		}
		abort()
		_ = reply.Body.Close()
	}
}
