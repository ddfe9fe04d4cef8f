package app

import (
	"math"

	"github.com/parlor/parlor/blackjack/sim"
)

// SimAnswer is a simulation's results so far. Amounts are in units of the minimum bet.
type SimAnswer struct {
	sim.Result
	Done   bool   `json:"done"`   // every round has been dealt
	Wanted int64  `json:"wanted"` // the rounds asked for
	Seed   uint64 `json:"seed"`
	// Running says that Counts go by the running count, as an unbalanced system's do.
	Running bool `json:"running,omitempty"`

	Bankroll   float64 `json:"bankroll"` // as asked
	Risk       float64 `json:"risk"`     // as asked, a share
	RiskOfRuin float64 `json:"risk_of_ruin"`
	// These three are left out unless the player wins.
	N0             float64 `json:"n0,omitempty"`
	Score          float64 `json:"score,omitempty"`
	BankrollNeeded float64 `json:"bankroll_needed,omitempty"` // for Risk

	Trip SimTrip `json:"trip"`
}

// SimTrip is what may become of the bankroll over a stretch of rounds.
type SimTrip struct {
	Rounds int64   `json:"rounds"`
	Risk   float64 `json:"risk"` // of ruin on the way
	// Bands and Paths are there when the query asks for paths. Each path is a trip
	// that was really dealt: its bankroll at each band's round, and 0 once ruined.
	Bands []SimBand   `json:"bands,omitempty"`
	Paths [][]float64 `json:"paths,omitempty"`
}

// SimBand is the bankroll expected after some rounds, ruin aside. About two
// trips in three lie within one SD of it, and 95% within two.
type SimBand struct {
	Round int64   `json:"round"`
	Mean  float64 `json:"mean"`
	SD    float64 `json:"sd"`
}

// with fills in a result, and what follows from it for the bankroll.
func (a SimAnswer) with(result sim.Result, marks []int64) SimAnswer {
	a.Result, a.Done = result, result.Rounds == a.Wanted
	a.RiskOfRuin, a.Trip.Risk = result.Risk(a.Bankroll), result.TripRisk(a.Bankroll, a.Trip.Rounds)
	if result.EV > 0 && result.SD > 0 {
		a.N0, a.Score, a.BankrollNeeded = result.N0(), result.Score(), result.Bankroll(a.Risk)
	}
	for _, round := range marks {
		n := float64(round)
		a.Trip.Bands = append(a.Trip.Bands, SimBand{round, a.Bankroll + n*result.EV, result.SD * math.Sqrt(n)})
	}
	return a
}
