package games

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/blackjack/showdown"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
)

// BlackjackDuel is what a duel between two people adds to a view.
type BlackjackDuel struct {
	// Opponent is the seat whose hand lies in the dealer's place. To a spectator that is seat 1.
	Opponent int    `json:"opponent"`
	Finished []bool `json:"finished"` // by seat: it has stood
}

// duelEye is what one seat, or a spectator, has been told. It follows a duel as it would a
// round against a dealer, so the coach, the history and the page need know nothing more.
type duelEye struct {
	felt
	side  int  // the seat that it takes for the player
	blind bool // to that seat's cards too
	round history.BlackjackRound

	own, other int // cards face down
}

func phase(p blackjack.Phase) blackjack.Event {
	return blackjack.Event{Kind: blackjack.PhaseBegan, Seat: blackjack.Dealer, Phase: p}
}

func (e *duelEye) opening(cards int) []blackjack.Event {
	return []blackjack.Event{
		phase(blackjack.Dealing),
		{Kind: blackjack.Shuffled, Seat: blackjack.Dealer, Cards: cards},
		{Kind: blackjack.BetPlaced, Seat: e.side, Amount: blackjack.Chip},
	}
}

// dealt is as much as the eye sees of a card.
func (e *duelEye) dealt(seat int, card blackjack.Card, isFirst bool) []blackjack.Event {
	if seat != e.side {
		seat = blackjack.Dealer
	}
	if isFirst || seat == e.side && !e.blind {
		return []blackjack.Event{{Kind: blackjack.CardDealt, Seat: seat, Card: card}}
	}
	return []blackjack.Event{{Kind: blackjack.HoleDealt, Seat: seat}}
}

// turn asks for a decision, if the hand may take a card.
func (e *duelEye) turn() []blackjack.Event {
	if total, _ := e.known.Seats[e.side].Hands[0].Cards.Total(); e.blind || total >= 21 {
		return nil
	}
	return []blackjack.Event{{Kind: blackjack.TurnBegan, Seat: e.side}}
}

// showDown turns every card up, and gives the judge's word.
func (e *duelEye) showDown(hands [DuelSeats]blackjack.Hand) []blackjack.Event {
	own, other := hands[e.side], hands[1-e.side]
	events := []blackjack.Event{phase(blackjack.DealerPlays)}
	for _, card := range own[len(own)-e.own:] {
		events = append(events, blackjack.Event{Kind: blackjack.CardDealt, Seat: e.side, Card: card})
	}
	events = append(events, blackjack.Event{Kind: blackjack.HoleRevealed, Seat: blackjack.Dealer, Card: other[1]})
	for _, card := range other[2:] {
		events = append(events, blackjack.Event{Kind: blackjack.CardDealt, Seat: blackjack.Dealer, Card: card})
	}
	isBust := func(hand blackjack.Hand) bool { return len(showdown.Winners(hand)) == 0 }
	verdict := blackjack.Event{Kind: blackjack.HandSettled, Seat: e.side, Outcome: blackjack.Push}
	if winners := showdown.Winners(own, other); slices.Equal(winners, []int{0}) {
		if verdict.Outcome, verdict.Amount = blackjack.Win, blackjack.Chip; isBust(other) {
			verdict.Outcome = blackjack.DealerBust
		}
	} else if slices.Equal(winners, []int{1}) {
		if verdict.Outcome, verdict.Amount = blackjack.Lose, -blackjack.Chip; isBust(own) {
			verdict.Outcome = blackjack.Bust
		}
	}
	return append(events, verdict)
}

// take follows an event. A round against a dealer has one hole card, so any more are only counted.
func (e *duelEye) take(event blackjack.Event) {
	faceDown := &e.own
	if event.Seat == blackjack.Dealer {
		faceDown = &e.other
	}
	switch {
	case event.Phase == blackjack.Dealing:
		e.round = history.BlackjackRound{}
	case event.Kind == blackjack.HoleDealt:
		if *faceDown++; event.Seat != blackjack.Dealer || e.known.HoleDown {
			return
		}
	case event.Card != 0 && e.known.Phase == blackjack.DealerPlays:
		*faceDown--
	}
	e.known.Apply(event)
	e.round.Events = append(e.round.Events, event)
}

// tell has each eye follow its own events.
func (d *Duel) tell(events func(*duelEye) []blackjack.Event) (reports []table.Report) {
	for i := range d.eyes {
		reports = append(reports, d.show(i, events(&d.eyes[i])...)...)
	}
	return reports
}

func (d *Duel) show(eye int, events ...blackjack.Event) (reports []table.Report) {
	for _, event := range events {
		d.eyes[eye].take(event)
		reports = append(reports, d.report(eye, event))
	}
	return reports
}

// announce tells everyone of something that changes no card.
func (d *Duel) announce(event blackjack.Event) (reports []table.Report) {
	for eye := range d.eyes {
		reports = append(reports, d.report(eye, event))
	}
	return reports
}

func (d *Duel) report(eye int, event blackjack.Event) table.Report {
	if eye == DuelSeats {
		eye = table.Spectator
	}
	return d.venue.Link.Report(d, eye, event)
}

// View implements table.Game.
func (d *Duel) View(seat int) any {
	eye := &d.eyes[DuelSeats]
	if seat != table.Spectator {
		eye = &d.eyes[seat]
	}
	view := eye.view(seat, d.players)
	view.Dealer.Hidden, view.Duel = eye.other, &BlackjackDuel{Opponent: 1 - eye.side, Finished: slices.Clone(d.finished[:])}
	for i := range view.Seats[eye.side].Hands {
		view.Seats[eye.side].Hands[i].Hidden = eye.own
	}
	if !eye.blind && eye.known.Phase == blackjack.Playing && eye.known.Turn == nil && !d.finished[seat] {
		view.Blocked[blackjack.Hit] = message.New("refusals/blackjack.duel_stand")
	}
	return view
}
