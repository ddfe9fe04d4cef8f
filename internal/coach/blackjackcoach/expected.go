package blackjackcoach

import (
	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/blackjack/solve"
)

var freshEdges memo[blackjack.Rules, float64]

// Expected is the exact return of a round with the best play, in initial bets, before any of its
// cards is dealt. The shoe is the basis's: fresh, without the discards, or typical of their count.
func Expected(rules blackjack.Rules, discards blackjack.Hand, basis Basis, system count.System) (float64, error) {
	if basis != FreshShoe && len(discards) > 0 && rules.CheckCards(discards) == nil {
		if basis == CountedShoe {
			discards = system.Typical(rules, nil, discards)
		}
		// A shoe too short to deal from is topped up, and Advise then takes it for a fresh one.
		if edge, err := solve.Edge(rules, discards); err == nil {
			return edge + insuranceGain(rules, discards), nil
		}
	}
	return freshEdges.get(rules, func() (float64, error) { return solve.Edge(rules, nil) })
}

// insuranceGain is what insuring whenever it pays adds to solve.Edge, which never insures.
func insuranceGain(rules blackjack.Rules, discards blackjack.Hand) float64 {
	ace := blackjack.NewCard(blackjack.Ace, blackjack.NoSuit)
	if !rules.OffersInsurance(ace) {
		return 0
	}
	var cards, aces, naturals float64 // the last are the cards that make one under an ace
	note := func(card blackjack.Card, copies float64) {
		if cards += copies; card.Rank() == blackjack.Ace {
			aces += copies
		} else if rules.IsNatural(blackjack.Hand{ace, card}) {
			naturals += copies
		}
	}
	for _, rank := range rules.Ranks() {
		note(blackjack.NewCard(rank, blackjack.Spades), float64(4*rules.Decks))
	}
	for _, card := range discards {
		note(card, -1)
	}
	others, gain := cards-1-naturals, 0.0
	for held, ways := range []float64{others * (others - 1), 2 * others * naturals, naturals * (naturals - 1)} {
		natural := (naturals - float64(held)) / (cards - 3)
		gain += ways / ((cards - 1) * (cards - 2)) * max(0, (3*natural-1)/2)
	}
	return aces / cards * gain
}
