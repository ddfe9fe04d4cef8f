package odds

import (
	"errors"

	"github.com/parlor/parlor/riichi/tile"
)

// GoodWait is the fewest unseen winning tiles that make a wait good.
const GoodWait = 6

// Shape is how the hand left by a discard can get better on its next draw.
type Shape struct {
	Tile    tile.Tile // as in Discard; it means nothing for a hand that has not drawn
	Shanten int
	Unseen  int // the effective tiles not yet seen
	// Upgrades is the draws that keep Shanten and raise Unseen, in ascending order.
	Upgrades []Upgrade
	// GoodDraws is, at 1-shanten, the effective kinds after which some discard
	// leaves a wait of GoodWait or more unseen tiles. GoodUnseen is their unseen
	// copies, so GoodUnseen/Unseen is how often tenpai comes with a good wait.
	GoodDraws  tile.Set
	GoodUnseen int
}

// Upgrade is a draw that widens a hand without bringing it closer.
type Upgrade struct {
	Draw    tile.Kind
	Copies  int       // unseen copies of Draw, at least one
	Discard tile.Kind // the discard that leaves the most effective tiles
	Unseen  int       // how many it leaves
}

// Shapes returns an entry for each kind in the hand, in ascending order, or one
// entry for a hand that has not drawn. It counts tiles, and ignores yaku and furiten.
func Shapes(_ Position) ([]Shape, error) {
	return nil, errors.ErrUnsupported
}
