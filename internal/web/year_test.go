package web

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/app/progress"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

var yearFolder = flag.String("year", "", "keep BenchmarkYear's store in this folder, and reuse it")

// The size of a year's store. Only the first few games are played; the rest are copies.
const (
	yearRounds, roundsAGame, blackjackPlayed = 100_000, 100, 8
	yearHanchan, hanchanPlayed               = 1000, 4
	yearCards, yearAnswers                   = 20_000, 50_000 // in each game
)

// regular calls the handler as the page does, without a network.
type regular struct {
	testing.TB
	server *Server
	token  string
}

// call makes a request such as "GET /progress/riichi", which must succeed, and reads the answer unless that is nil.
func (v regular) call(request string, body, answer any) {
	v.Helper()
	method, path, _ := strings.Cut(request, " ")
	text, _ := json.Marshal(body)
	r := httptest.NewRequest(method, "http://localhost/api/v1"+path, strings.NewReader(string(text)))
	r.RemoteAddr = "127.0.0.1:1" // Any other address is held to a rate.
	r.Header.Set("Authorization", "Bearer "+v.token)
	w := httptest.NewRecorder()
	v.server.ServeHTTP(w, r)
	if w.Code != http.StatusOK {
		v.Fatalf("%s: %d %.300s", request, w.Code, w.Body)
	}
	if answer != nil {
		if err := json.Unmarshal(w.Body.Bytes(), answer); err != nil {
			v.Fatalf("%s: %v", request, err)
		}
	}
}

// fillYear returns a regular to a server whose store holds a year of heavy play.
func fillYear(b *testing.B) (regular, *store.Store) {
	folder := cmp.Or(*yearFolder, b.TempDir())
	s := storetest.In(b, folder)
	v := regular{TB: b, server: New(Config{Store: s})}
	b.Cleanup(v.server.Close)
	if v.progress("blackjack").Rounds == 0 {
		for seed := range blackjackPlayed {
			v.play("blackjack", seed)
		}
		for seed := range hanchanPlayed {
			v.play("riichi", seed)
		}
		v.answerCards("blackjack")
		v.answerCards("riichi")
		storetest.Multiply(b, folder, storetest.Year{Kind: "blackjack", Games: yearRounds / roundsAGame, Pace: 20 * time.Second, Cards: yearCards, Answers: yearAnswers})
		storetest.Multiply(b, folder, storetest.Year{Kind: "riichi", Games: yearHanchan, Pace: 3 * time.Minute, Cards: yearCards, Answers: yearAnswers})
	}
	blackjack, riichi := v.progress("blackjack"), v.progress("riichi")
	if blackjack.Rounds != yearRounds || riichi.Rates.Place == nil || riichi.Rates.Place.Of != yearHanchan {
		b.Fatalf("the store holds %d rounds, and hanchan: %+v", blackjack.Rounds, riichi.Rates.Place)
	}
	b.Logf("%d rounds and %d hands, %d decisions, %d cards due",
		blackjack.Rounds, riichi.Rounds, blackjack.Decisions+riichi.Decisions, blackjack.DrillsDue+riichi.DrillsDue)
	return v, s
}

func (v regular) progress(kind string) (p progress.Progress) {
	v.call("GET /progress/"+kind, nil, &p)
	return p
}

// play plays a hanchan, or roundsAGame of blackjack. One choice in six is the coach's second best.
func (v regular) play(kind string, seed int) {
	var table struct{ ID, Token string }
	v.call("POST /tables", map[string]any{"game": kind, "pace": "instant", "seed": seed}, &table)
	path := "/tables/" + table.ID
	v.call("POST "+path+"/join", map[string]any{"name": ""}, &table)
	v.token = table.Token
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	type state struct {
		Decision int
		Actions  []map[string]any
		Over     bool
	}
	var now state
	v.call("POST "+path+"/start", nil, &now)
	for bets := 0; !now.Over; {
		if len(now.Actions) == 0 {
			v.Fatalf("%s %d asks nothing", kind, seed)
		}
		var coaching struct {
			Now struct{ Options []struct{ Action any } }
		}
		v.call("GET "+path+"/coach", nil, &coaching)
		var action any = now.Actions[0]
		if options := coaching.Now.Options; len(options) > 0 {
			action = options[min(rng.IntN(6)/5, len(options)-1)].Action
		} else if now.Actions[0]["type"] == "bet" {
			if bets++; bets > roundsAGame {
				return
			}
		}
		if name, isBlackjack := action.(string); isBlackjack {
			action = now.Actions[slices.IndexFunc(now.Actions, func(a map[string]any) bool { return a["type"] == name })]
		}
		move := map[string]any{"decision": now.Decision, "action": action}
		now = state{}
		v.call("POST "+path+"/act", move, &now)
	}
}

// answerCards gives up on a few of the due cards.
func (v regular) answerCards(kind string) {
	if due := v.progress(kind).DrillsDue; due == 0 {
		v.Fatalf("%s made no cards", kind)
	}
	for number := range 10 {
		var turn struct{ Ticket json.RawMessage }
		v.call(fmt.Sprintf("POST /drills/%s/next", kind), map[string]any{"seed": 1, "number": number}, &turn)
		v.call(fmt.Sprintf("POST /drills/%s/answer", kind), map[string]any{"ticket": turn.Ticket, "millis": 3000}, nil)
	}
}
