package games

import (
	"math/rand/v2"
	"slices"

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

// Sit implements table.Game. A new pair begins a new tally.
func (d *Duel) Sit(seat int, who table.Person) ([]table.Report, error) {
	if d.inRound {
		return nil, message.Refuse("refusals/blackjack.seat_in_play")
	}
	d.players[seat], d.players[1-seat].tally = player{occupant: d.venue.seat(who)}, Tally{}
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

// playOn deals if both are ready, plays the computer's hands, and has the judge compare when both have finished.
func (d *Duel) playOn() (reports []table.Report) {
	if !d.inRound && slices.ContainsFunc(d.players, player.hasBet) && !slices.ContainsFunc(d.players, player.owesBet) {
		reports = d.deal()
	}
	for seat, p := range d.players {
		if d.inRound && !p.isPlaying() {
			reports = append(reports, d.finishFor(seat, drawToSeventeen)...)
		}
	}
	if d.inRound && d.finished[0] && d.finished[1] {
		reports = append(reports, d.showDown()...)
	}
	return reports
}

func drawToSeventeen(known *blackjack.View) blackjack.Action {
	if total, _ := known.Seats[known.Turn.Seat].Hands[0].Cards.Total(); total < 17 {
		return blackjack.Hit
	}
	return blackjack.Stand
}

func (d *Duel) finishFor(seat int, choose func(*blackjack.View) blackjack.Action) (reports []table.Report) {
	for eye := &d.eyes[seat]; !d.finished[seat]; {
		action := blackjack.Stand
		if eye.known.Turn != nil {
			action = table.Input(d.venue.Link, func() blackjack.Action { return choose(&eye.known) })
			d.players[seat].auto = append(d.players[seat].auto, len(eye.round.Events))
		}
		reports = append(reports, d.act(seat, action)...)
	}
	return reports
}

func (d *Duel) deal() []table.Report {
	d.inRound, d.hands, d.finished, d.deck = true, [DuelSeats]blackjack.Hand{}, [DuelSeats]bool{}, d.shuffled()
	for i := range d.players {
		p := &d.players[i]
		p.nextBet, p.botsHand, p.auto = blackjack.Bet{}, !p.isPlaying(), nil
	}
	reports := d.tell(func(eye *duelEye) []blackjack.Event { return eye.opening(len(d.deck)) })
	for card := range 2 * DuelSeats {
		reports = append(reports, d.draw(card%DuelSeats)...)
	}
	return append(reports, d.tell(func(eye *duelEye) []blackjack.Event {
		return append([]blackjack.Event{phase(blackjack.Playing)}, eye.turn()...)
	})...)
}

func (d *Duel) draw(seat int) []table.Report {
	card := d.deck[0]
	d.deck, d.hands[seat] = d.deck[1:], append(d.hands[seat], card)
	return d.tell(func(eye *duelEye) []blackjack.Event { return eye.dealt(seat, card, len(d.hands[seat]) == 1) })
}

func (d *Duel) act(seat int, action blackjack.Action) (reports []table.Report) {
	if d.eyes[seat].known.Turn != nil {
		reports = d.show(seat, blackjack.Event{Kind: blackjack.Acted, Seat: seat, Action: action})
	}
	if action == blackjack.Stand {
		d.finished[seat] = true
		return append(reports, d.announce(blackjack.Event{Kind: ready, Seat: seat})...)
	}
	reports = append(reports, d.draw(seat)...)
	return append(reports, d.show(seat, d.eyes[seat].turn()...)...)
}

func (d *Duel) showDown() []table.Report {
	reports := d.tell(func(eye *duelEye) []blackjack.Event { return eye.showDown(d.hands) })
	d.inRound = false
	for seat := range d.players {
		eye, p := &d.eyes[seat], &d.players[seat]
		eye.take(blackjack.Event{Kind: blackjack.RoundSettled, Seat: blackjack.Dealer})
		if p.settle(&eye.felt, seat, eye.round, d.players); p.botsHand {
			p.tally.add(eye.known.Seats[seat].Net())
		}
	}
	d.eyes[DuelSeats].take(blackjack.Event{Kind: blackjack.RoundSettled, Seat: blackjack.Dealer})
	return append(reports, d.announce(blackjack.Event{Kind: blackjack.RoundSettled, Seat: blackjack.Dealer})...)
}
