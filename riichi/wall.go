package riichi

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

const (
	handSize    = 13
	liveTiles   = 70
	maxKans     = 4
	indicators  = 1 + maxKans
	aloneDraws  = 18
	tileVariety = int(tile.RedSou) + 1 // the kinds and the red fives
)

// Where each part of a Wall starts.
const (
	drawsAt        = Seats * handSize
	replacementsAt = drawsAt + liveTiles
	doraAt         = replacementsAt + maxKans
	uraAt          = doraAt + indicators
)

// Wall is the 136 tiles of one hand in the order that they are used: 13 for each
// of seats 0 to 3, the 70 live tiles, and then the dead wall's 4 replacement
// tiles, 5 dora indicators and 5 ura indicators. Each kan takes the last live
// tile out of play.
type Wall [tile.Kinds * tile.Copies]tile.Tile

// supply is how many copies of each tile a set has under these rules.
func (r Rules) supply() (copies [tileVariety]uint8) {
	for kind := range tile.Kinds {
		copies[kind] = tile.Copies
	}
	if !r.Scoring.NoRedFives {
		for red := tile.RedMan; red <= tile.RedSou; red++ {
			copies[red], copies[red.Kind()] = 1, tile.Copies-1
		}
	}
	return copies
}

// ShuffledWall returns a wall in an order drawn uniformly from the source.
// With a nil source the tiles are left in order.
func ShuffledWall(rules Rules, source rand.Source) *Wall {
	wall := new(Wall)
	fill(wall[:0], rules.supply(), source)
	return wall
}

// fill appends the tiles to dst, shuffled unless source is nil.
func fill(dst []tile.Tile, copies [tileVariety]uint8, source rand.Source) []tile.Tile {
	for t, n := range copies {
		for range n {
			dst = append(dst, tile.Tile(t))
		}
	}
	if source != nil {
		rand.New(source).Shuffle(len(dst), func(i, j int) { dst[i], dst[j] = dst[j], dst[i] })
	}
	return dst
}

// Stack names the start of each part of a wall, to set up a position or to follow a record.
type Stack struct {
	Hands        [Seats][]tile.Tile // by seat
	Draws        []tile.Tile        // in order, whoever takes them
	Replacements []tile.Tile
	Dora, Ura    []tile.Tile // indicators
}

// Wall completes the stack with the other tiles: shuffled by the source, or in
// order if that is nil. It refuses a tile of which the set has no more.
func (s Stack) Wall(rules Rules, source rand.Source) (*Wall, error) {
	parts := [][]tile.Tile{s.Hands[0], s.Hands[1], s.Hands[2], s.Hands[3], s.Draws, s.Replacements, s.Dora, s.Ura}
	sizes := []int{handSize, handSize, handSize, handSize, liveTiles, maxKans, indicators, indicators}
	copies := rules.supply()
	for i, part := range parts {
		if len(part) > sizes[i] {
			return nil, message.Refuse("refusals/referee.long_stack", "tiles", len(part), "most", sizes[i])
		}
		if err := take(&copies, part); err != nil {
			return nil, err
		}
	}
	wall := new(Wall)
	rest, filled := fill(nil, copies, source), wall[:0]
	for i, part := range parts {
		missing := sizes[i] - len(part)
		filled, rest = append(append(filled, part...), rest[:missing]...), rest[missing:]
	}
	return wall, nil
}

// take removes tiles from a supply.
func take(copies *[tileVariety]uint8, tiles []tile.Tile) error {
	for _, t := range tiles {
		if int(t) >= tileVariety {
			return message.Refuse("refusals/referee.no_such_tile", "tile", int(t))
		}
		if copies[t] == 0 {
			return message.Refuse("refusals/referee.too_many_copies", "tile", t.String())
		}
		copies[t]--
	}
	return nil
}

func (w *Wall) hand(seat int) []tile.Tile {
	hand := slices.Clone(w[seat*handSize:][:handSize])
	slices.SortFunc(hand, tile.Compare)
	return hand
}
