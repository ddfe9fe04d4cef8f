package games

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
)

func noRetry() error { return message.Refuse("refusals/retry.no_decision") }

// RetryBlackjack is a table for one, at the decision that the header's seat had after so many
// of a round's events. The cards come as they did, and then from a shoe shuffled by the source.
func RetryBlackjack(venue Venue, header history.BlackjackHeader, round history.BlackjackRound, event int, source rand.Source) (*Blackjack, error) {
	rules, err := header.Rules()
	if err != nil {
		return nil, err
	}
	if event < 0 || event >= len(round.Events) || round.Events[event].Kind != blackjack.Acted || round.Events[event].Seat != header.Seat {
		return nil, noRetry()
	}
	discards, stack := retriedCards(round, header.Seat, event)
	referee, err := blackjack.NewGame(rules, 1, source)
	if err != nil {
		return nil, err
	}
	// A shoe that was topped up in mid-round dealt some of its own discards, and then a full one stands in.
	if rules.Decks != blackjack.InfiniteDecks && rules.CheckCards(slices.Concat(discards, stack)) == nil {
		err = referee.Discard(discards)
	}
	if err := cmp.Or(err, referee.Stack(stack)); err != nil {
		return nil, err
	}
	b := NewBlackjack(venue, referee, header.Preset, header.Chips)
	b.retried, b.players[0].dealtIn = true, true
	for _, e := range round.Events[:event] {
		var events []blackjack.Event
		if e.Seat == header.Seat && e.Kind == blackjack.BetPlaced {
			b.players[0].bankroll, b.players[0].given = e.Amount+e.Reserve, e.Amount+e.Reserve
			events, err = referee.Deal(blackjack.Bet{Stake: e.Amount, Reserve: e.Reserve})
		} else if e.Seat == header.Seat && e.Kind == blackjack.Acted {
			events, err = referee.Act(0, e.Action)
		}
		if err != nil || referee.View().Phase == blackjack.Settled {
			return nil, noRetry()
		}
		b.report(events)
	}
	return b, nil
}

// retriedCards returns the cards that are out of the shoe, with those that other seats had
// by that event, and the seat's and the dealer's own in the order that a table for one draws them.
func retriedCards(round history.BlackjackRound, seat, event int) (discards, stack blackjack.Hand) {
	discards = slices.Clone(round.DealtWithout())
	var own, dealers blackjack.Hand // the first two of each, which a duel's second seat is dealt in another order
	for i, e := range round.Events {
		switch {
		case e.Kind != blackjack.CardDealt && e.Kind != blackjack.HoleRevealed:
		case e.Seat == seat && len(own) < 2:
			own = append(own, e.Card)
		case e.Seat == blackjack.Dealer && len(dealers) < 2:
			dealers = append(dealers, e.Card)
		case e.Seat == seat || e.Seat == blackjack.Dealer:
			stack = append(stack, e.Card)
		case i < event:
			discards = append(discards, e.Card)
		}
	}
	for i := min(len(own), len(dealers)) - 1; i >= 0; i-- {
		stack = slices.Insert(stack, 0, own[i], dealers[i])
	}
	return discards, stack
}
