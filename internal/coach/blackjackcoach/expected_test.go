package blackjackcoach

import (
	"math"
	"slices"
	"testing"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/blackjack/solve"
)

// The twin deals every ace and pair of cards from a short shoe, and asks the solver what insurance is worth.
func TestExpectedInsuresWheneverThatPays(t *testing.T) {
	rules, _ := blackjack.Preset("single-deck")
	left, _ := blackjack.ParseCards("As Ah 2s 5s 6s 7s 8s 9s 9h Ts Th Js Qs Ks")
	var discards blackjack.Hand
	for suit := blackjack.Spades; suit <= blackjack.Clubs; suit++ {
		for _, rank := range rules.Ranks() {
			if card := blackjack.NewCard(rank, suit); !slices.Contains(left, card) {
				discards = append(discards, card)
			}
		}
	}
	want, _ := solve.Edge(rules, discards)
	edge, deals := want, float64(len(left)*(len(left)-1)*(len(left)-2))
	for _, up := range left[:2] {
		for _, first := range left {
			for _, second := range left {
				if first != up && second != up && first != second {
					advice, _ := solve.Advise(rules, solve.Position{Cards: blackjack.Hand{first, second}, Up: up, Removed: discards})
					want += max(0, advice.Insurance) / deals
				}
			}
		}
	}
	if got, err := Expected(rules, discards, RealShoe, count.System{}); err != nil || math.Abs(got-want) > 1e-12 || want < edge+0.001 {
		t.Errorf("expected %v, not %v, with an edge of %v: %v", got, want, edge, err)
	}
	fresh, _ := solve.Edge(rules, nil)
	if got, _ := Expected(rules, discards, FreshShoe, count.System{}); got != fresh {
		t.Errorf("a fresh shoe is worth %v, not %v", got, fresh)
	}
}
