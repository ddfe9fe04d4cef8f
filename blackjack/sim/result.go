package sim

import "math"

// Result is what some rounds came to.
type Result struct {
	Rounds int64   `json:"rounds"` // dealt, those sat out included
	Played int64   `json:"played"` // with a bet
	Shoes  int64   `json:"shoes"`
	EV     float64 `json:"ev"` // units won a round
	SD     float64 `json:"sd"` // of one round
	// SE is the standard error of EV. It is measured between whole shoes, since
	// the rounds of one shoe are not independent.
	SE         float64 `json:"se"`
	AverageBet float64 `json:"average_bet"`      // the first bet of a round played
	Edge       float64 `json:"edge"`             // units won for each unit first bet
	Counts     []Count `json:"counts,omitempty"` // a counter's rounds, from the lowest count up
}

// Count is the rounds that began at one count: the true count rounded down, or
// the running count of an unbalanced system.
type Count struct {
	Count  int     `json:"count"`
	Rounds int64   `json:"rounds"`
	Bet    float64 `json:"bet"`  // 0 where the player sits out
	Edge   float64 `json:"edge"` // what a bet of one unit wins there, whether or not it was made
	SD     float64 `json:"sd"`   // of that bet
	SE     float64 `json:"se"`   // of Edge, taking these rounds as independent
}

// N0 is how many rounds it takes for the expected win to equal one standard
// deviation. It is infinite unless the player wins.
func (r Result) N0() float64 {
	if r.EV <= 0 {
		return math.Inf(1)
	}
	return r.SD * r.SD / (r.EV * r.EV)
}

// Score is the win in 100 rounds for a bankroll of 10,000, with the unit sized
// for the fastest growth. It is 0 unless the player wins.
func (r Result) Score() float64 { return 1e6 / r.N0() }

// Risk is the chance of ever losing a bankroll of so many units, without resizing the bets.
func (r Result) Risk(bankroll float64) float64 {
	if r.EV <= 0 {
		return 1
	}
	return math.Exp(-2 * r.EV * bankroll / (r.SD * r.SD))
}

// Bankroll is the units for which Risk is that chance. It is infinite unless the player wins.
func (r Result) Bankroll(risk float64) float64 {
	if r.EV <= 0 {
		return math.Inf(1)
	}
	return -r.SD * r.SD * math.Log(risk) / (2 * r.EV)
}

// TripRisk is the chance of losing a bankroll at some point within so many rounds.
func (r Result) TripRisk(bankroll float64, rounds int64) float64 {
	mean, spread := r.EV*float64(rounds), r.SD*math.Sqrt(float64(rounds))
	endsBelow := normalTail((bankroll + mean) / spread)
	if r.SD == 0 {
		return endsBelow
	}
	// The paths that touch zero and recover mirror those that end below it. Far
	// out, one factor overflows as the other vanishes, so use the tail's asymptote.
	z, exponent := (bankroll-mean)/spread, -2*r.EV*bankroll/(r.SD*r.SD)
	if z > 20 {
		return min(1, endsBelow+math.Exp(exponent-z*z/2)/(z*math.Sqrt(2*math.Pi)))
	}
	return min(1, endsBelow+math.Exp(exponent)*normalTail(z))
}

func normalTail(z float64) float64 { return math.Erfc(z/math.Sqrt2) / 2 }
