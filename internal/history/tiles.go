package history

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parlor/parlor/riichi/tile"
)

// Tiles keep their order. They are stored as two characters each: "3z0p1m".
type Tiles []tile.Tile

// MarshalText implements encoding.TextMarshaler.
func (t Tiles) MarshalText() (text []byte, err error) {
	for _, each := range t {
		text = append(text, each.String()...)
	}
	return text, nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Tiles) UnmarshalText(text []byte) error {
	*t = nil
	for name := range slices.Chunk(text, 2) {
		suit, number := strings.IndexByte("mpsz", name[len(name)-1]), int(name[0])-'0'
		switch {
		case suit < 0 || number < 0 || number > 9 || name[1] == 'z' && (number == 0 || number > 7):
			return fmt.Errorf("tile %q", name)
		case number == 0:
			*t = append(*t, tile.RedMan+tile.Tile(suit))
		default:
			*t = append(*t, tile.NewKind(tile.Suit(suit), number).Tile())
		}
	}
	return nil
}
