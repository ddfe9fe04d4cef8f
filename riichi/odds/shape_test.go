package odds

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// plainShape works a shape out from the discard table of each draw.
func plainShape(hand, seen tile.Counts) Shape {
	now, _ := shanten.Effective(&hand, &seen)
	shape := Shape{Shanten: now.Shanten, Unseen: now.Unseen}
	for draw := range tile.Kind(tile.Kinds) {
		drawn, copies := hand, tile.Copies-int(hand[draw]+seen[draw])
		drawn[draw]++
		discards, err := shanten.AppendDiscards(nil, &drawn, &seen)
		if err != nil {
			continue
		}
		best := discards[0]
		for _, d := range discards {
			if d.Shanten < best.Shanten || d.Shanten == best.Shanten && d.Unseen >= best.Unseen {
				best = d
			}
		}
		if now.Shanten == 1 && best.Shanten == 0 && best.Unseen >= GoodWait {
			shape.GoodDraws, shape.GoodUnseen = shape.GoodDraws.With(draw), shape.GoodUnseen+copies
		}
		if !now.Effective.Has(draw) && best.Unseen > now.Unseen {
			shape.Upgrades = append(shape.Upgrades, Upgrade{draw, copies, best.Kind, best.Unseen})
		}
	}
	return shape
}

func TestShapesMatchTheDiscardTables(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for i := range 60 {
		p := dealt(t, random, 1+i%4)
		v, _ := p.view()
		shapes, err := Shapes(p)
		if err != nil || len(shapes) == 0 {
			t.Fatal(shapes, err)
		}
		for _, got := range shapes {
			hand, seen := v.hand, v.unseen.Rest()
			if v.drawn {
				hand[got.Tile.Kind()]--
			}
			for kind := range seen {
				seen[kind] -= hand[kind]
			}
			want := plainShape(hand, seen)
			if want.Tile = got.Tile; !reflect.DeepEqual(got, want) {
				t.Fatalf("%+v: got %+v, want %+v", p, got, want)
			}
		}
	}
}
