package history

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/riichi"
)

// playedHands has four bots play one game, and tells watch of each choice.
func playedHands(t testing.TB, seed uint64, watch func(hand, seat int, made RiichiDecision)) (hands []RiichiHand) {
	source := rand.NewPCG(seed, 0)
	dice := rand.New(source)
	level, _ := bots.ParseLevel("bots", "efficient")
	bot := level.New(source)
	game, _ := riichi.NewGame(riichi.Rules{}, riichi.Opening())
	for game.Phase() != riichi.Over {
		wall := riichi.ShuffledWall(riichi.Rules{}, source)
		events, err := game.Deal(wall)
		for seat := 0; err == nil && game.Phase() != riichi.BetweenHands && game.Phase() != riichi.Over; seat = (seat + 1) % riichi.Seats {
			if actions := game.Actions(seat); len(actions) > 0 {
				var more []riichi.Event
				action := bot.Choose(game.View(seat), actions)
				if dice.IntN(3) == 0 {
					action = actions[len(actions)-1] // calls, kans and riichi
				}
				watch(len(hands), seat, RiichiDecision{Event: len(events), Actions: slices.Clone(actions), Played: action})
				more, err = game.Act(seat, action)
				events = append(events, more...)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		hands = append(hands, RiichiHand{Wall: wall[:], Events: events})
	}
	return hands
}

// spelt prints an event with what it points to, and an empty list like a missing one.
func spelt(e riichi.Event) string {
	deal, win, draw, final := e.Deal, e.Win, e.Draw, e.Final
	e.Deal, e.Win, e.Draw, e.Final = nil, nil, nil, nil
	return fmt.Sprintf("%+v %+v %+v %+v %+v", e, deal, win, draw, final)
}

func TestRiichiHandsReadBackAsTheyWere(t *testing.T) {
	for seed := range uint64(3) {
		for _, hand := range playedHands(t, seed, func(int, int, RiichiDecision) {}) {
			for _, e := range hand.Events {
				hand.Events = append(hand.Events, e.SeenBy(1))
			}
			got, err := Read[RiichiHand](Version, Write(hand))
			if err != nil || !slices.Equal(got.Wall, hand.Wall) || len(got.Events) != len(hand.Events) {
				t.Fatalf("seed %d: %v", seed, err)
			}
			for i, want := range hand.Events {
				if spelt(got.Events[i]) != spelt(want) {
					t.Fatalf("got  %s\nwant %s", spelt(got.Events[i]), spelt(want))
				}
			}
		}
	}
}

func TestRiichiDecisionsAreThoseThatWereMade(t *testing.T) {
	for seed := range uint64(6) {
		made := map[[2]int][]RiichiDecision{}
		hands := playedHands(t, seed, func(hand, seat int, d RiichiDecision) { made[[2]int{hand, seat}] = append(made[[2]int{hand, seat}], d) })
		for key, want := range made {
			got, err := hands[key[0]].Decisions(riichi.Rules{}, key[1])
			if err != nil {
				t.Fatal(err)
			}
			for _, d := range want {
				next, _ := nextMove(hands[key[0]].Events[d.Event:])
				if len(got) > 0 && got[0].Event == d.Event && got[0].Played == d.Played && slices.Equal(got[0].Actions, d.Actions) {
					got = got[1:]
				} else if next.Seat == key[1] || next.Kind != riichi.Called && next.Kind != riichi.Won {
					t.Fatalf("seed %d, hand and seat %v: %v at event %d is missing, and nobody took the tile", seed, key, d.Played, d.Event)
				}
			}
			if len(got) > 0 {
				t.Fatalf("seed %d, hand and seat %v: %v at event %d was never played", seed, key, got[0].Played, got[0].Event)
			}
		}
	}
}
