package solve

import (
	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
)

// EffectsOfRemoval is how Edge changes when one more card leaves a shoe that
// lacks the removed cards. It is indexed by card value less one, so aces are
// first and tens last. A value that has run out has no effect. An infinite deck is refused.
func EffectsOfRemoval(rules blackjack.Rules, removed []blackjack.Card) (effects [10]float64, err error) {
	if err := checkShoe(rules, removed, dealtCards+1); err != nil {
		return effects, err
	}
	if rules.Decks == blackjack.InfiniteDecks {
		return effects, message.Refuse("refusals/solve.infinite_removal")
	}
	from := newShoe(rules, removed)
	whole := deal(rules, from, bestRound)
	for k := range kind(values) {
		if from.count[k] > 0 {
			effects[k] = deal(rules, from.without(handOf(k)), bestRound) - whole
		}
	}
	return effects, nil
}
