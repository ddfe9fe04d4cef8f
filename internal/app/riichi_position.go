package app

import (
	"cmp"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

func readRiichiPosition(query Query) (riichicoach.Position, error) {
	hand, handErr := tile.Parse(query["hand"])
	melds, meldsErr := readRiichiField(query, "melds", tile.ParseMelds)
	dora, doraErr := readRiichiField(query, "dora", tile.Parse)
	seen, seenErr := readRiichiField(query, "seen", tile.Parse)
	river, riverErr := readRiichiField(query, "river", tile.Parse)
	seat, round, windsErr := readWinds(query)
	position := riichicoach.Position{Hand: hand, Melds: melds, Indicators: dora, Seen: seen, River: river, Seat: seat, Round: round}
	return position, cmp.Or(handErr, meldsErr, doraErr, seenErr, riverErr, windsErr)
}

// readRiichiField names the field in a refusal, since several hold tiles.
func readRiichiField[T any](query Query, name string, parse func(string) (T, error)) (T, error) {
	value, err := parse(query[name])
	if refusal := message.AsRefusal(err); refusal != nil {
		err = message.Refuse("refusals/riichi.in_field", "name", name, "cause", refusal)
	}
	return value, err
}
