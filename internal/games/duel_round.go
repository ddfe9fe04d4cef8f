package games

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/table"
)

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
		p.nextBet, p.dealtIn, p.botsHand, p.auto = blackjack.Bet{}, p.isPlaying(), !p.isPlaying(), nil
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
