// Package botstest has bots play games for tests.
package botstest

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/record"
)

// Events has four beginners play up to so many hands under the default rules.
func Events(t testing.TB, seed uint64, hands int) (events []riichi.Event) {
	t.Helper()
	keep := func(more []riichi.Event, err error) {
		if events = append(events, more...); err != nil {
			t.Fatal(err)
		}
	}
	source := rand.NewPCG(seed, 0)
	level, err := bots.ParseLevel("bots", "beginner")
	keep(nil, err)
	game, err := riichi.NewGame(riichi.Rules{}, riichi.Opening())
	keep(nil, err)
	bot := level.New(source)
	for ; hands > 0 && game.Phase() != riichi.Over; hands-- {
		keep(game.Deal(riichi.ShuffledWall(riichi.Rules{}, source)))
		for seat := 0; game.Phase() != riichi.BetweenHands && game.Phase() != riichi.Over; seat = (seat + 1) % riichi.Seats {
			if actions := game.Actions(seat); len(actions) > 0 {
				keep(game.Act(seat, bot.Choose(game.View(seat), actions)))
			}
		}
	}
	return events
}

// Record writes events as mjai.
func Record(t testing.TB, names [riichi.Seats]string, events []riichi.Event) string {
	t.Helper()
	var text bytes.Buffer
	if err := record.WriteMjai(&text, riichi.Rules{}, names, events); err != nil {
		t.Fatal(err)
	}
	return text.String()
}
