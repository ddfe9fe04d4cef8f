package odds

import (
	"github.com/parlor/parlor/internal/riichi/distance"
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
	Discard tile.Kind // the discard that leaves the most effective tiles; of equals, the highest kind
	Unseen  int       // how many it leaves
}

// Shapes returns an entry for each kind in the hand, in ascending order, or one
// entry for a hand that has not drawn. It counts tiles, and ignores yaku and furiten.
func Shapes(position Position) ([]Shape, error) {
	v, err := position.view()
	if err != nil {
		return nil, err
	}
	var hand distance.Hand
	hand.Set((*[tile.Kinds]uint8)(&v.hand))
	if !v.drawn {
		return []Shape{shapeOf(hand, v.unseen)}, nil
	}
	var shapes []Shape
	for kind := range tile.Set(hand.Tally().Held()).All() {
		after := hand
		after.Discard(uint8(kind))
		shape := shapeOf(after, v.unseen)
		shape.Tile = v.discardOf(kind)
		shapes = append(shapes, shape)
	}
	return shapes, nil
}

func shapeOf(hand distance.Hand, unseen tile.Counts) Shape {
	outlook := hand.Outlook()
	effective := tile.Set(outlook.Effective)
	shape := Shape{Shanten: outlook.Shanten, Unseen: effective.Among(&unseen)}
	for draw := range tile.Kind(tile.Kinds) {
		copies := int(unseen[draw])
		if copies == 0 || effective.Has(draw) && shape.Shanten != 1 {
			continue
		}
		discard, width := widestAfter(hand, unseen, draw)
		switch {
		case effective.Has(draw) && width >= GoodWait:
			shape.GoodDraws = shape.GoodDraws.With(draw)
			shape.GoodUnseen += copies
		case !effective.Has(draw) && width > shape.Unseen:
			shape.Upgrades = append(shape.Upgrades, Upgrade{draw, copies, discard, width})
		}
	}
	return shape
}

// widestAfter finds the discard that, after a draw, keeps shanten and leaves the most effective tiles.
func widestAfter(hand distance.Hand, unseen tile.Counts, draw tile.Kind) (discard tile.Kind, most int) {
	hand.Draw(uint8(draw))
	unseen[draw]--
	for kind := range tile.Set(hand.Spare()).All() {
		after := hand
		after.Discard(uint8(kind))
		if width := tile.Set(after.Outlook().Effective).Among(&unseen); width >= most {
			discard, most = kind, width
		}
	}
	return discard, most
}
