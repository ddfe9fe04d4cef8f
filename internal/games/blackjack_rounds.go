package games

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/history"
)

// mostBankroll keeps the sums of any stored tallies far inside Money's range.
const mostBankroll = 1e9 * blackjack.Chip

// Finished is a round as it is stored, with its number at the table, from 1.
type Finished[Round any] struct {
	Number int
	Round  Round
}

// Bring gives a seat the bankroll or the house game's tally that a person's stored tallies
// add up to. It is for a table that has not started, and a retry takes no notice of it.
func (b *Blackjack) Bring(seat int, tallies map[string]int64) {
	switch p := &b.players[seat]; {
	case b.retried:
	case b.chips:
		// Two tables at once, or a deleted game, can leave a debt. The house forgives it.
		owned := BuyIn + blackjack.Money(min(tallies[history.Bankroll], int64(mostBankroll)))
		p.bankroll = max(owned, 0)
		p.given, p.refilled = p.bankroll, min(p.bankroll-owned, mostBankroll-BuyIn)
	case history.IsHouseGame(b.preset):
		names := history.HouseTallies(b.preset)
		p.tally = Tally{Losses: int(tallies[names[0]]), Draws: int(tallies[names[1]]), Wins: int(tallies[names[2]])}
	}
}

// Counted reports whether the table's rounds count towards progress.
func (b *Blackjack) Counted() bool { return !b.retried }

// Drain hands over the rounds that a seat has finished since the last call, and their header. It changes nothing in play.
func (b *Blackjack) Drain(seat int, names []string) (history.BlackjackHeader, []Finished[history.BlackjackRound]) {
	header := history.BlackjackHeader{Preset: b.preset, Settings: b.settings, Chips: b.chips, Seat: seat, Seats: len(b.players)}
	if len(names) > 1 {
		header.Names = names
	}
	finished := b.players[seat].finished
	b.players[seat].finished = nil
	return header, finished
}

// note adds an event, which the table already knows of, to the round in play.
func (b *Blackjack) note(e blackjack.Event) {
	switch {
	case e.Kind == Refill:
		return
	case e.Phase == blackjack.Dealing:
		b.round = history.BlackjackRound{Discards: slices.Clone(history.Discards(b.known.Discards)), Left: b.known.Left}
	case e.Kind == blackjack.Shuffled && len(b.round.Events) == 1:
		b.round.Discards, b.round.Left = nil, 0
	}
	if b.round.Events = append(b.round.Events, e); e.Kind != blackjack.RoundSettled {
		return
	}
	for seat := range b.people {
		p, round := &b.players[seat], b.round
		round.Refilled, p.refilled = p.refilled, 0
		p.finished = append(p.finished, Finished[history.BlackjackRound]{b.known.Round, round})
	}
}
