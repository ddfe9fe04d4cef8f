package games

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
)

// Sit implements table.Game. Someone who comes during a round plays from the next.
func (b *Blackjack) Sit(seat int, who table.Person) ([]table.Report, error) {
	p := &b.players[seat]
	switch {
	case b.retried: // Its hand and chips are the stored round's.
		p.occupant = b.venue.seat(who)
		return nil, nil
	case !b.betweenRounds() && len(b.known.Seats[seat].Hands) > 0:
		return nil, message.Refuse("refusals/blackjack.seat_in_play")
	}
	*p = player{occupant: b.venue.seat(who)}
	p.bring(&b.felt, table.Input(b.venue.Link, p.keeper.Tallies))
	return b.changeSeat(seat), nil
}

// Stand implements table.Game. A hand in play is still the person's to win or lose.
func (b *Blackjack) Stand(seat int) []table.Report {
	b.players[seat].seated = false
	return b.changeSeat(seat)
}

// Delegate implements table.Game. The bot finishes the person's hand, and then bets the minimum with the house's chips.
func (b *Blackjack) Delegate(seat int, toBot bool) []table.Report {
	b.players[seat].toBot, b.players[seat].sitsOut = toBot, false
	return b.changeSeat(seat)
}

// Awaited implements table.Game. Nobody waits for a bet until somebody has made one.
func (b *Blackjack) Awaited(seat int) bool {
	return !b.betweenRounds() || b.players[seat].owesBet() && slices.ContainsFunc(b.players, player.hasBet)
}

// TimeOut implements table.Game. The seat sits out until its person is back, after finishing any hand with no more chips.
func (b *Blackjack) TimeOut(seat int) (reports []table.Report) {
	for b.known.Turn != nil && b.known.Turn.Seat == seat {
		reports = append(reports, b.playFor(safePlay)...)
	}
	b.players[seat].sitsOut = true
	return append(reports, b.changeSeat(seat)...)
}

// Keeper implements Kept.
func (b *Blackjack) Keeper(seat int) Keeper { return b.players[seat].keeper }

// changeSeat tells everyone, and plays on if the seat was holding that up.
func (b *Blackjack) changeSeat(seat int) []table.Report {
	if p := &b.players[seat]; !p.isPlaying() {
		p.nextBet = blackjack.Bet{}
	}
	if !b.started {
		return nil
	}
	return append(b.tell(blackjack.Event{Kind: seatChanged, Seat: seat}), b.playOn(nil)...)
}
