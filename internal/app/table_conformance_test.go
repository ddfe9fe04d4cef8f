package app

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/internal/table"
)

// evening is people at a lasting table, who do at random all that a table lets them.
type evening struct {
	*testing.T
	random   *rand.Rand
	store    *store.Store
	tables   *Tables
	id       string
	tokens   []string
	profiles []store.Profile
}

func (e *evening) table() *table.Table { return sure(e.tables.Find(e.id)) }

func (e *evening) seat(token string) *Seat { return &Seat{sure(e.table().Seat(token))} }

func (e *evening) join() {
	profile := sure(e.store.Profile(e.Context(), fmt.Sprint("person ", len(e.profiles))))
	if _, token, err := Join(e.table(), profile, profile.Name); err == nil {
		e.tokens, e.profiles = append(e.tokens, token), append(e.profiles, profile)
	}
}

// known is all that must come back after a crash.
func (e *evening) known() (known []string) {
	for _, token := range append([]string{table.SpectatorToken}, e.tokens...) {
		state := e.seat(token).Answer()
		known = append(known, jsonOf(state.Seq, state.Decision, state.Actions, state.View, state.Over, state.GameID, state.Room.Host))
	}
	return known
}

func (e *evening) step(mayLeave bool) {
	at := e.random.IntN(len(e.tokens))
	seat := e.seat(e.tokens[at])
	switch luck := e.random.IntN(300); {
	case luck == 0 && mayLeave && len(e.tokens) > 1:
		sure(0, seat.Vacate(seat.Index()))
		e.tokens = slices.Delete(e.tokens, at, at+1)
	case luck < 4:
		e.join()
	case luck < 7:
		sure(0, seat.HandOver(seat.Index()))
	case luck < 20:
		time.Sleep(time.Duration(e.random.IntN(6)) * time.Second)
		synctest.Wait()
	case luck < 23:
		before := e.known()
		e.tables.Close()
		if e.tables = NewLastingTables(e.store, func() {}); !slices.Equal(e.known(), before) {
			e.Fatalf("the table was\n%v\nand came back as\n%v", before, e.known())
		}
	default:
		e.answer(seat)
	}
}

func (e *evening) answer(seat *Seat) {
	state := seat.State()
	switch {
	case state.Over:
		sure(0, seat.Rematch())
	case len(state.Actions) > 0:
		answer := sure(json.Marshal(state.Actions[e.random.IntN(len(state.Actions))]))
		sure(0, seat.Act(state.Decision, answer))
		if code := codeOf(seat.Act(state.Decision, answer)); code != "table.stale" {
			e.Fatalf("the same answer again got %q", code)
		}
	default:
		sure(0, seat.Return())
	}
}

// checkStored returns how many rounds were stored, and fails unless a backup of them would be read.
func (e *evening) checkStored(kind string) (rounds int) {
	for _, profile := range e.profiles {
		for _, game := range sure(profile.Games(e.Context(), kind, "", 99)) {
			validate := sure(history.Validate(kind, game.Version, game.Header))
			for i, round := range sure(profile.Rounds(e.Context(), game.ID, 1, 999)) {
				if _, err := validate(round.Events); err != nil || round.Number != i+1 {
					e.Fatalf("round %d, stored as %d: %v in %s", i+1, round.Number, err, round.Events)
				}
				rounds++
			}
		}
	}
	return rounds
}

func TestEveryGameSurvivesWhateverPeopleDo(t *testing.T) {
	for name, query := range map[string]Query{
		"vegas":       {"game": "blackjack", "seats": "7"},
		"single deck": {"game": "blackjack", "seats": "7", "rules": "single-deck"},
		"pocket":      {"game": "blackjack", "seats": "3", "rules": "pocket"},
		"duel":        {"game": "blackjack", "seats": "2", "rules": "duel"},
		"riichi":      {"game": "riichi", "length": "east", "bots": "beginner", "pace": "instant"},
		"windows":     {"game": "riichi", "length": "east", "bots": "efficient", "seats": "2", "call_window": "1"},
		"solo":        {"game": "riichi", "length": "solo"},
	} {
		t.Run(name, func(t *testing.T) {
			s := storetest.New(t)
			cryptotest.SetGlobalRandom(t, 1)
			synctest.Test(t, func(t *testing.T) {
				e := &evening{T: t, random: rand.New(rand.NewPCG(1, 2)), store: s, tables: NewLastingTables(s, func() {})}
				defer func() { e.tables.Close() }()
				query["clock"] = "4"
				e.id = sure(e.tables.Open(t.Context(), store.Profile{}, query)).ID()
				for range 3 {
					e.join()
				}
				sure(0, e.seat(e.tokens[0]).Start())
				for steps := 0; steps < 800 || steps%100 != 0 || e.checkStored(query["game"]) < 6; steps++ {
					if e.step(steps > 500); steps > 20_000 {
						t.Fatalf("the table is stuck at %v", e.known())
					}
				}
			})
		})
	}
}
