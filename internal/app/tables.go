package app

import (
	"cmp"
	"context"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/typed"
)

// Tables opens and finds tables. Its zero value is ready, and it is safe for concurrent use.
type Tables struct{ host table.Host }

// Open sets up the table that a query describes: "game", "pace", and that game's own fields.
func (t *Tables) Open(query Query) (*table.Table, error) {
	if query["game"] == "" {
		return nil, message.Refuse("refusals/input.missing_field", "name", "game")
	}
	kind, err := typed.Choice("game", query["game"], "blackjack", "riichi")
	if err != nil {
		return nil, err
	}
	paces := []string{string(table.Normal), string(table.Instant)}
	pace, err := typed.Choice("pace", cmp.Or(query["pace"], paces[0]), paces...)
	if err != nil {
		return nil, err
	}
	game, err := []func(Query) (table.Game, error){newBlackjack, newRiichi}[kind](query)
	if err != nil {
		return nil, err
	}
	return t.host.Open(game, table.Pace(paces[pace]))
}

// Find returns the table with that id.
func (t *Tables) Find(id string) (*table.Table, error) { return t.host.Find(id) }

// SitAlone opens a table, takes its first seat and starts it.
func (t *Tables) SitAlone(query Query) (*table.Seat, error) {
	opened, err := t.Open(query)
	if err != nil {
		return nil, err
	}
	seat, _, err := opened.Join("")
	if err != nil {
		return nil, err
	}
	return seat, seat.Start()
}

// Coach advises a seat at either game, as CoachBlackjack or CoachRiichi does.
func Coach(ctx context.Context, seat *table.Seat, query Query) (any, error) {
	var isRiichi bool
	seat.Read(func(game table.Game, _ []string) { _, isRiichi = game.(*games.Riichi) })
	if isRiichi {
		return CoachRiichi(ctx, seat, query["basis"])
	}
	return CoachBlackjack(seat, query)
}
