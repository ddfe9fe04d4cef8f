package app

import (
	"cmp"
	"strings"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
	"github.com/parlor/parlor/riichi/tile"
)

// readWinds defaults to a non-dealer, South, in the East round.
func readWinds(query Query) (seat, round tile.Kind, err error) {
	seat, seatErr := readWind("seat", cmp.Or(query["seat"], "S"))
	round, roundErr := readWind("round", cmp.Or(query["round"], "E"))
	return seat, round, cmp.Or(seatErr, roundErr)
}

// readWind takes a wind as a tile in any form, or by its English name or initial.
func readWind(name, text string) (tile.Kind, error) {
	folded := typed.Fold(typed.Narrow(text))
	for i, wind := range []string{"east", "south", "west", "north"} {
		if folded == wind || folded == wind[:1] {
			return tile.East + tile.Kind(i), nil
		}
	}
	t, err := tile.ParseOne(strings.TrimRight(text, "家場场風风가장풍 ")) // as in 東家, the east seat
	if err != nil || t.Kind() < tile.East || t.Kind() > tile.North {
		return 0, message.Refuse("refusals/score.not_a_wind", "name", name, "value", text)
	}
	return t.Kind(), nil
}
