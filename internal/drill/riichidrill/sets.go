package riichidrill

import (
	"slices"

	"github.com/parlor/parlor/riichi/tile"
)

// box hands out sets from the 136 tiles.
type box struct {
	dealer
	used tile.Counts
}

// The kinds that a set may be made from.
const (
	anyKind = tile.Set(1<<tile.Kinds - 1)
	honours = tile.Set(0x7f << tile.East)
	simples = anyKind &^ tile.Orphans
)

func suitOf(suit int) tile.Set { return 0x1ff << (9 * suit) }

// take draws a run, for 0 copies, or so many of one kind. It gives nil if the box seems to have none.
func (b *box) take(from tile.Set, copies int) []tile.Tile {
	kinds := slices.Collect(from.All())
	for range 20 {
		first := kinds[b.random.IntN(len(kinds))]
		set := slices.Repeat([]tile.Tile{first.Tile()}, copies)
		if copies == 0 {
			if first >= tile.East || first.Number() > 7 || !from.Has(first+2) {
				continue
			}
			set = []tile.Tile{first.Tile(), (first + 1).Tile(), (first + 2).Tile()}
		}
		if slices.ContainsFunc(set, func(t tile.Tile) bool { return int(b.used[t.Kind()])+max(copies, 1) > tile.Copies }) {
			continue
		}
		for _, t := range set {
			b.used[t.Kind()]++
		}
		return set
	}
	return nil
}

// set draws a triplet with that chance, and otherwise a run.
func (b *box) set(from tile.Set, triplets float64) []tile.Tile {
	if b.chance(triplets) {
		return b.take(from, 3)
	}
	return b.take(from, 0)
}
