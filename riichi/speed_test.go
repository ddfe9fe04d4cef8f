package riichi_test

import (
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/riichi"
)

// BenchmarkPassiveGame plays one hanchan an operation, shuffles included, among four seats that discard each draw.
func BenchmarkPassiveGame(b *testing.B) {
	var rules riichi.Rules
	source, hands := rand.NewPCG(1, 2), 0
	b.ReportAllocs()
	for b.Loop() {
		game, err := riichi.NewGame(rules, riichi.Opening())
		for seat := 0; err == nil && game.Phase() != riichi.Over; seat = (seat + 1) % riichi.Seats {
			if actions := game.Actions(seat); len(actions) > 0 {
				_, err = game.Act(seat, actions[len(actions)-1])
			} else if game.Phase() == riichi.BetweenHands {
				_, err = game.Deal(riichi.ShuffledWall(rules, source))
				hands++
			}
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(hands)/float64(b.N), "hands/op")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "hanchan/s")
}
