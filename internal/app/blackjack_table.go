package app

import (
	"cmp"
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

func blackjackOpeningFields() []string {
	return slices.Concat(fieldNames(BlackjackRuleFields()), fieldNames(BlackjackDealFields()), tableFields(), []string{"seats", "chips"})
}

func newBlackjack(venue games.Venue, query Query) (table.Game, error) {
	fieldsErr := query.check(blackjackOpeningFields())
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
