package sim

import (
	"math"
	"testing"

	"github.com/parlor/parlor/blackjack"
)

func TestEveryOrderIsAsLikely(t *testing.T) {
	// Six cards take one batch of four and then the tail. Each shuffle starts from the same order, so a bias cannot wash out.
	const orders, each = 720, 300
	s := shoe{size: 6, deck: []uint8{1, 2, 3, 4, 5, 6}}
	s.open(1, 1)
	seen := map[[6]uint8]float64{}
	for range orders * each {
		copy(s.cards[:], s.deck)
		s.ready = 0
		s.decide(2)
		s.decide(6)
		seen[[6]uint8(s.cards[:])]++
	}
	chiSquare := 0.0
	for _, n := range seen {
		chiSquare += (n - each) * (n - each) / each
	}
	if len(seen) != orders || math.Abs(chiSquare-orders) > 4*math.Sqrt(2*orders) {
		t.Errorf("%d orders, with a chi-square of %.0f", len(seen), chiSquare)
	}
}

func TestStatesFitTheirTables(t *testing.T) {
	rules := preset(t, "downtown")
	rules.Natural = blackjack.NaturalAceJack
	for _, rules.CardLimit = range []int{0, 10} {
		h := newHouse(rules)
		if most := max(len(h.player.examples), len(h.dealer.examples)); most > len(h.player.next) {
			t.Errorf("a card limit of %d makes %d states", rules.CardLimit, most)
		}
	}
}
