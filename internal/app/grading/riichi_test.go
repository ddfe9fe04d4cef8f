package grading

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/riichi"
)

// If this fails after the evaluator was fitted again, set pessimism by the mean that it logs.
func TestTheSeatsExpectationsSumToNothing(t *testing.T) {
	const deals = 100
	source, mean := rand.NewPCG(1, 2), 0.0
	for range deals {
		referee := must(riichi.NewGame(riichi.Rules{}, riichi.Opening()))
		events := must(referee.Deal(riichi.ShuffledWall(riichi.Rules{}, source)))
		// Each seat in turn lets its draw go, and nobody calls.
		for seat := 0; len(referee.View(0).Players[riichi.Seats-1].River) == 0; seat = (seat + 1) % riichi.Seats {
			for _, action := range referee.Actions(seat) {
				if action.Kind == riichi.Pass || action.Kind == riichi.Discard && action.Drawn {
					events = append(events, must(referee.Act(seat, action))...)
					break
				}
			}
		}
		for seat := range riichi.Seats {
			game := store.Game{Kind: history.Riichi, Version: history.Version, Header: history.Write(history.RiichiHeader{Seat: seat})}
			grading := must(grade(t.Context(), store.Ungraded{Game: game, Events: history.Write(history.RiichiHand{Events: events})}))
			mean += grading.Expected.Units() / deals / riichi.Seats
		}
	}
	if t.Logf("a seat expects %.0f points of a hand on average", mean); math.Abs(mean) > 150 {
		t.Error("so luck would drift")
	}
}
