package count

import (
	"math"

	"github.com/parlor/parlor/blackjack"
)

// BettingCorrelation is how closely the tags follow the effects of removal, as
// solve.EffectsOfRemoval gives them: 1 for a count that knows the edge as well as any can.
func (s System) BettingCorrelation(rules blackjack.Rules, effects [10]float64) float64 {
	return correlation(deckOf(rules), s.Tags, effects)
}

// InsuranceCorrelation is how closely the tags follow the tens alone: 1 for a count that always insures rightly.
func (s System) InsuranceCorrelation(rules blackjack.Rules) float64 {
	return correlation(deckOf(rules), s.Tags, [values]float64{values - 1: -1})
}

func correlation(deck shoe, a, b [values]float64) float64 {
	spread := math.Sqrt(deck.covariance(a, a) * deck.covariance(b, b))
	if spread == 0 {
		return 0
	}
	return deck.covariance(a, b) / spread
}
