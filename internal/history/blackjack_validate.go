package history

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
)

const (
	maxBet    = 1_000_000 * blackjack.Chip
	maxRefill = 1000 * maxBet
	maxCards  = 32 // of one hand
)

// Validate refuses a header that no table could have had.
func (h BlackjackHeader) Validate() error {
	rules, err := h.Rules()
	switch {
	case !slices.Contains(blackjack.Presets(), h.Preset):
		return invalid("preset")
	case !within(h.Seats, 1, blackjack.MaxSeats) || !within(h.Seat, 0, h.Seats-1):
		return invalid("seat")
	case len(h.Names) > h.Seats || !areNames(h.Names...):
		return invalid("names")
	}
	return cmp.Or(err, rules.Validate())
}

// Validate refuses a round that cannot be replayed at a table with that valid header.
func (r BlackjackRound) Validate(h BlackjackHeader) error {
	rules, err := h.Rules()
	if err == nil && r.Count != "" {
		_, err = count.ParseSystem(r.Count)
	}
	last := len(r.Events) - 1
	switch {
	case err != nil:
		return err
	case !slices.Contains([]string{"", "fresh", "shoe", "count"}, r.Basis):
		return invalid("basis")
	case !within(r.Left, 0, rules.ShoeSize()) || len(r.Discards) > 0 && rules.Decks == blackjack.InfiniteDecks || rules.CheckCards(r.Discards) != nil:
		return invalid("discards")
	case len(r.Names) > h.Seats || !areNames(r.Names...):
		return invalid("names")
	case len(r.Bots) > h.Seats || slices.ContainsFunc(r.Bots, func(seat int) bool { return !within(seat, 0, h.Seats-1) }):
		return invalid("bots")
	case !within(r.Refilled, 0, maxRefill):
		return invalid("refilled")
	case !within(last, 1, maxEvents) || len(r.Auto) > last || r.Events[last].Kind != blackjack.RoundSettled:
		return invalid("events")
	}
	view := r.Before(rules, h.Seats, 1)
	for i, e := range r.Events {
		begins := e.Kind == blackjack.PhaseBegan && e.Phase == blackjack.Dealing
		if begins != (i == 0) || view.Phase == blackjack.Settled || !fitsTable(&view, e) {
			return invalid("event " + strconv.Itoa(i))
		}
		view.Apply(e)
	}
	if len(view.Seats[h.Seat].Hands) == 0 {
		return invalid("bet")
	}
	return nil
}

// fitsTable reports whether an event leaves a view that can be drawn, and advised on if it owes a decision.
func fitsTable(v *blackjack.View, e blackjack.Event) bool {
	isCard := e.Card.Suit() != blackjack.NoSuit && slices.Contains(v.Rules.Ranks(), e.Card.Rank())
	if (v.Turn != nil) != (e.Kind == blackjack.Acted) || !within(e.Seat, blackjack.Dealer, len(v.Seats)-1) || e.Card != 0 && !isCard {
		return false
	}
	if e.Seat != blackjack.Dealer {
		return fitsSeat(v, e, v.Seats[e.Seat])
	}
	switch e.Kind {
	case blackjack.Shuffled:
		return within(e.Cards, 1, v.Rules.ShoeSize())
	case blackjack.PhaseBegan:
		return slices.Contains([]blackjack.Phase{blackjack.Dealing, blackjack.Insuring, blackjack.Surrendering, blackjack.Playing, blackjack.DealerPlays}, e.Phase)
	case blackjack.CardDealt:
		return isCard && len(v.Dealer) < maxCards
	case blackjack.HoleDealt:
		return len(v.Dealer) == 1 && !v.HoleDown
	case blackjack.HoleRevealed:
		return isCard && v.HoleDown
	}
	return e.Kind == blackjack.Peeked || e.Kind == blackjack.RoundSettled && len(v.Dealer) > 1
}

func fitsSeat(v *blackjack.View, e blackjack.Event, seat blackjack.Seat) bool {
	if e.Kind == blackjack.BetPlaced {
		return len(seat.Hands) == 0 && len(v.Dealer) == 0 && within(e.Amount, blackjack.Chip, maxBet) && e.Amount%blackjack.Chip == 0 && e.Reserve >= 0
	}
	if !within(e.Hand, 0, len(seat.Hands)-1) {
		return false
	}
	hand := seat.Hands[e.Hand]
	switch e.Kind {
	case blackjack.CardDealt:
		return e.Card != 0 && len(hand.Cards) < maxCards
	case blackjack.TurnBegan:
		total, _ := hand.Cards.Total()
		asks := v.Phase == blackjack.Insuring || v.Phase == blackjack.Surrendering || v.Phase == blackjack.Playing
		return asks && len(v.Dealer) == 1 && len(hand.Cards) > 1 && total <= 21 && !hand.Doubled
	case blackjack.Acted:
		maySplit := len(hand.Cards) == 2 && len(seat.Hands) < v.Rules.MaxHands
		return *v.Turn == blackjack.Turn{Seat: e.Seat, Hand: e.Hand} && slices.Contains(blackjack.Actions(), e.Action) && (e.Action != blackjack.Split || maySplit)
	case blackjack.InsuranceSettled:
		return seat.InsuranceNet == 0 && within(e.Amount, -seat.Insurance, 2*seat.Insurance)
	}
	const mostOdds = 10
	outcomes := []blackjack.Outcome{
		blackjack.Blackjack, blackjack.DealerBlackjack, blackjack.Bust, blackjack.DealerBust,
		blackjack.Win, blackjack.Lose, blackjack.Push, blackjack.Surrendered,
	}
	return e.Kind == blackjack.HandSettled && hand.Outcome == "" && slices.Contains(outcomes, e.Outcome) && within(e.Amount, -hand.Stake, mostOdds*hand.Stake)
}
