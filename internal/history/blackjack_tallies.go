package history

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// Bankroll names the tally of the changes to a person's chips, in blackjack.Money.
const Bankroll = "bankroll"

// IsHouseGame reports whether a preset is played for a tally, without chips.
func IsHouseGame(preset string) bool {
	return slices.Contains([]string{"endless", "duel", "pocket", "five-card"}, preset)
}

// HouseTallies names the tallies of a house game's losses, draws and wins.
func HouseTallies(preset string) [3]string {
	return [3]string{"losses/" + preset, "draws/" + preset, "wins/" + preset}
}

// Result is a seat's initial bet, and what it won, insurance included.
func (r BlackjackRound) Result(seat int) (bet, won blackjack.Money) {
	for _, e := range r.Events {
		switch {
		case e.Seat != seat:
		case e.Kind == blackjack.BetPlaced:
			bet = e.Amount
		case e.Kind == blackjack.HandSettled || e.Kind == blackjack.InsuranceSettled:
			won += e.Amount
		}
	}
	return bet, won
}

// Net is what a seat won, in initial bets.
func (r BlackjackRound) Net(seat int) float64 {
	bet, won := r.Result(seat)
	return float64(won) / float64(max(bet, 1))
}

// Tallies is what the round adds to those of the header's seat.
func (r BlackjackRound) Tallies(h BlackjackHeader) map[string]int64 {
	_, won := r.Result(h.Seat)
	switch {
	case h.Chips:
		return map[string]int64{Bankroll: int64(won + r.Refilled)}
	case IsHouseGame(h.Preset):
		return map[string]int64{HouseTallies(h.Preset)[cmp.Compare(won, 0)+1]: 1}
	}
	return nil
}
