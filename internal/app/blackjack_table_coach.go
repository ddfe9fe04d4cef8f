package app

import (
	"cmp"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
)

// BlackjackCoaching is what the coach has to say to one seat.
type BlackjackCoaching struct {
	Decision int                    `json:"decision"`
	Now      *blackjackcoach.Advice `json:"now"`  // on the decision that the seat owes
	Last     *BlackjackVerdict      `json:"last"` // on its last move of this round
	// Bet holds this round's bet against the ramp, if there is one.
	Bet *blackjackcoach.BetCheck `json:"bet"`
}

// BlackjackVerdict is a move, and the advice that grades it.
type BlackjackVerdict struct {
	Decision int                   `json:"decision"`
	Played   blackjack.Action      `json:"played"`
	Advice   blackjackcoach.Advice `json:"advice"`
}

// CoachBlackjack advises a seat from its own views, and holds up nobody else at
// the table. The query's basis is a "fresh" shoe (the default), the real "shoe" or
// the "count"; its count and spread choose a system and a ramp. The rounds
// that end from now on are stored with that basis.
func CoachBlackjack(seat *Seat, query Query) (BlackjackCoaching, error) {
	basis, err := blackjackcoach.ParseBasis("basis", cmp.Or(query["basis"], string(blackjackcoach.FreshShoe)))
	if err != nil {
		return BlackjackCoaching{}, err
	}
	state, move := seat.StateAndLastMove()
	view := state.View.(games.BlackjackView)
	system, ramp, err := tableCount(query, view.Known.Rules)
	if err == nil && basis == blackjackcoach.CountedShoe && view.Round == 0 && len(view.Counts) > 0 {
		_, err = blackjackcoach.IndicesFor(view.Known.Rules, system) // so that the first advice does not wait for them
	}
	if err != nil {
		return BlackjackCoaching{}, err
	}
	if basis == blackjackcoach.CountedShoe {
		seat.recorder().goBy(string(basis), query["count"])
	} else {
		seat.recorder().goBy(string(basis), "")
	}
	adviseOn := func(view any) (*blackjackcoach.Advice, error) {
		shown := view.(games.BlackjackView)
		known := shown.Known
		if known.Turn == nil || known.Turn.Seat != seat.Index() {
			return nil, nil
		}
		advice, err := blackjackcoach.Advise(&known, blackjackcoach.SideAt(shown.Preset), basis, system)
		return &advice, err
	}
	coaching := BlackjackCoaching{Decision: state.Decision}
	if ramp != nil && !view.House && !view.ToppedUp {
		stakes := blackjackcoach.Stakes{Least: games.MinBet, Most: games.MaxBet, Step: games.BetStep}
		coaching.Bet = blackjackcoach.CheckBet(&view.Known, seat.Index(), system, ramp, stakes)
	}
	if coaching.Now, err = adviseOn(state.View); err != nil || move == nil {
		return coaching, err
	}
	advice, err := adviseOn(move.View)
	if advice != nil {
		played := blackjack.Action(move.Action.(games.BlackjackAction).Type)
		coaching.Last = &BlackjackVerdict{Decision: move.Decision, Played: played, Advice: *advice}
	}
	return coaching, err
}
