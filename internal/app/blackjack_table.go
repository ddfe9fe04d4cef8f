package app

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/typed"
)

// BlackjackDealFields lists the fields that fix the cards of a table.
func BlackjackDealFields() []Field {
	return []Field{
		{Name: "seed", Help: message.New("command.field.seed")},
		{Name: "stack", Help: message.New("command.field.stack")},
	}
}

func newBlackjack(venue games.Venue, query Query) (table.Game, error) {
	names := fieldNames(append(BlackjackRuleFields(), BlackjackDealFields()...))
	fieldsErr := query.check(slices.Concat(names, tableFields(), []string{"seats", "chips"}))
	preset, rules, rulesErr := blackjackRules(query)
	seats, seatsErr := typed.Int("seats", cmp.Or(query["seats"], "1"), 1, blackjack.MaxSeats)
	chips, chipsErr := typed.Bool("chips", cmp.Or(query["chips"], "true"))
	source, seedErr := seeded(query["seed"])
	stack, stackErr := blackjack.ParseCards(query["stack"])
	switch err := cmp.Or(fieldsErr, rulesErr, seatsErr, chipsErr, seedErr, stackErr); {
	case err != nil:
		return nil, err
	case seats > 1 && (source != nil || len(stack) > 0):
		// Whoever chose the seed would know cards that the others do not.
		return nil, message.Refuse("refusals/blackjack.stack_shared")
	case source == nil:
		source = rand.NewChaCha8(randomKey(venue.Link))
	}
	if seats > 1 && preset == "duel" {
		if usual, _ := blackjack.Preset(preset); seats != games.DuelSeats || rules != usual {
			return nil, message.Refuse("refusals/blackjack.duel_seats")
		}
		return games.NewDuel(venue, source), nil
	}
	referee, err := blackjack.NewGame(rules, seats, source)
	if err == nil && len(stack) > 0 {
		err = referee.Stack(stack)
	}
	if err != nil {
		return nil, err
	}
	blackjackcoach.Prepare(rules)
	return games.NewBlackjack(venue, referee, preset, chips && !history.IsHouseGame(preset)), nil
}

// seeded returns the source for a typed seed, or nil for none.
func seeded(text string) (rand.Source, error) {
	if text == "" {
		return nil, nil
	}
	seed, err := typed.Int("seed", text, 0, math.MaxInt)
	return rand.NewPCG(uint64(seed), 0), err
}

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
