package progress

import (
	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
)

// Purse is what blackjack has won and lost, in chips and in the games that have none.
type Purse struct {
	Bankroll blackjack.Money `json:"bankroll"` // as a table would give it, with any debt forgiven
	Tallies  []HouseTally    `json:"tallies"`  // of the games that have been played, in the presets' order
}

// HouseTally counts the rounds of one game without chips.
type HouseTally struct {
	Preset string `json:"preset"`
	Wins   int64  `json:"wins"`
	Losses int64  `json:"losses"`
	Draws  int64  `json:"draws"`
}

func purse(tallies map[string]int64) *Purse {
	p := &Purse{Bankroll: max(games.BuyIn+blackjack.Money(tallies[history.Bankroll]), 0), Tallies: []HouseTally{}}
	for _, preset := range blackjack.Presets() {
		names := history.HouseTallies(preset)
		tally := HouseTally{Preset: preset, Losses: tallies[names[0]], Draws: tallies[names[1]], Wins: tallies[names[2]]}
		if tally != (HouseTally{Preset: preset}) {
			p.Tallies = append(p.Tallies, tally)
		}
	}
	return p
}
