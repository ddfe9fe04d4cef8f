package games

import (
	"math/rand/v2"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
)

// DuelSeats is how many people a Duel has.
const DuelSeats = 2

// Duel is two people who draw at the same time, each seeing only the other's first card and how many more
// they hold. A hand ends only when its person stands, even at 21 or bust, since stopping by itself would show that.
type Duel struct {
	venue    Venue
	shuffled func() blackjack.Hand
	players  []player
	eyes     [DuelSeats + 1]duelEye // each seat's, and then the spectators'
	deck     blackjack.Hand
	hands    [DuelSeats]blackjack.Hand
	finished [DuelSeats]bool
	started  bool
	inRound  bool
}

// NewDuel seats a duel that has not begun. The computer, which draws to 17, plays an empty seat.
func NewDuel(venue Venue, source rand.Source) *Duel {
	const preset = "duel"
	rules, _ := blackjack.Preset(preset) // It is built in.
	d := &Duel{venue: venue, players: make([]player, DuelSeats)}
	d.shuffled = func() (deck blackjack.Hand) {
		for suit := blackjack.Spades; suit <= blackjack.Clubs; suit++ {
			for _, rank := range rules.Ranks() {
				deck = append(deck, blackjack.NewCard(rank, suit))
			}
		}
		rand.New(source).Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		return deck
	}
	for i := range d.eyes {
		d.eyes[i] = duelEye{
			felt: felt{preset: preset, settings: rules.Settings(), known: blackjack.NewView(rules, DuelSeats)},
			side: i % DuelSeats, blind: i == DuelSeats,
		}
	}
	return d
}

// Seats implements table.Game.
func (d *Duel) Seats() int { return DuelSeats }

// Sit implements table.Game. A new pair begins a new tally, on a clear table.
func (d *Duel) Sit(seat int, who table.Person) ([]table.Report, error) {
	if d.inRound {
		return nil, message.Refuse("refusals/blackjack.seat_in_play")
	}
	d.players[seat], d.players[1-seat].tally = player{occupant: d.venue.seat(who)}, Tally{}
	d.finished = [DuelSeats]bool{}
	for i := range d.eyes {
		d.eyes[i].known = blackjack.NewView(d.eyes[i].known.Rules, DuelSeats)
	}
	return d.changeSeat(seat), nil
}

// Stand implements table.Game.
func (d *Duel) Stand(seat int) []table.Report {
	d.players[seat].seated = false
	return d.changeSeat(seat)
}

// Delegate implements table.Game.
func (d *Duel) Delegate(seat int, toBot bool) []table.Report {
	d.players[seat].toBot = toBot
	return d.changeSeat(seat)
}

func (d *Duel) changeSeat(seat int) []table.Report {
	if p := &d.players[seat]; !p.isPlaying() {
		p.nextBet = blackjack.Bet{}
	}
	if !d.started {
		return nil
	}
	return append(d.announce(blackjack.Event{Kind: seatChanged, Seat: seat}), d.playOn()...)
}

// Keeper implements Kept.
func (d *Duel) Keeper(seat int) Keeper { return d.players[seat].keeper }

// Start implements table.Game.
func (d *Duel) Start() ([]table.Report, error) {
	d.started = true
	return nil, nil
}

// Over implements table.Game: there is always another round.
func (d *Duel) Over() bool { return false }

// Actions implements table.Game.
func (d *Duel) Actions(seat int) []any {
	switch p := d.players[seat]; {
	case !d.inRound && p.owesBet():
		return []any{BlackjackAction{Type: Deal}}
	case !d.inRound || d.finished[seat] || !p.isPlaying():
		return nil
	case d.eyes[seat].known.Turn == nil:
		return []any{BlackjackAction{Type: string(blackjack.Stand)}}
	}
	return asActions(d.eyes[seat].known.Actions(seat))
}

// Awaited implements table.Game.
func (d *Duel) Awaited(seat int) bool { return d.inRound || d.players[1-seat].hasBet() }

// Apply implements table.Game.
func (d *Duel) Apply(seat int, chosen any) (reports []table.Report, _ error) {
	if action := chosen.(BlackjackAction).Type; action != Deal {
		reports = d.act(seat, blackjack.Action(action))
	} else if d.players[seat].nextBet = unitBet; d.players[1-seat].owesBet() {
		reports = d.announce(blackjack.Event{Kind: ready, Seat: seat})
	}
	return append(reports, d.playOn()...), nil
}

// TimeOut implements table.Game. Nothing is at stake, so between rounds it deals.
func (d *Duel) TimeOut(seat int) (reports []table.Report) {
	if d.inRound {
		reports = d.finishFor(seat, safePlay)
	} else {
		d.players[seat].nextBet = unitBet
	}
	return append(reports, d.playOn()...)
}
