package riichicoach

import (
	"slices"

	"github.com/parlor/parlor/riichi/tile"
)

// shape is a block by the kinds of its tiles.
type shape struct {
	kind  BlockKind
	kinds []tile.Kind
}

// divide splits a hand into the blocks of a form, and its loose tiles. Where it
// can choose, it leaves a tile of a spare kind loose, and keeps a red five in a block.
func divide(hand []tile.Tile, form Form, spare tile.Set) (blocks []Block, loose []string) {
	var counts tile.Counts
	for _, t := range hand {
		counts[t.Kind()]++
	}
	var shapes []shape
	switch form {
	case Standard:
		search := division{left: counts, sets: len(hand) / 3, spare: spare}
		search.from(0)
		shapes = search.best
	case SevenPairs:
		shapes = pairShapes(counts)
	case ThirteenOrphans:
		shapes = orphanShapes(counts)
	}

	left := slices.SortedFunc(slices.Values(hand), tile.Compare)
	blocks = make([]Block, len(shapes))
	for i, s := range shapes {
		blocks[i].Kind = s.kind
		for _, k := range s.kinds {
			at := slices.IndexFunc(left, func(t tile.Tile) bool { return t.Kind() == k })
			blocks[i].Tiles = append(blocks[i].Tiles, left[at].String())
			left = slices.Delete(left, at, at+1)
		}
	}
	return blocks, Names(left)
}

func pairShapes(counts tile.Counts) (shapes []shape) {
	for k := range tile.Kind(tile.Kinds) {
		if counts[k] >= 2 {
			shapes = append(shapes, shape{Pair, []tile.Kind{k, k}})
		}
	}
	return shapes
}

func orphanShapes(counts tile.Counts) []shape {
	var pair []shape
	singles := shape{kind: Orphans}
	for k := range tile.Orphans.All() {
		if counts[k] >= 2 && pair == nil {
			pair = []shape{{Pair, []tile.Kind{k, k}}}
		} else if counts[k] > 0 {
			singles.kinds = append(singles.kinds, k)
		}
	}
	return append([]shape{singles}, pair...)
}

// division searches every way to split a hand for the standard form.
type division struct {
	left  tile.Counts // not yet placed
	sets  int         // that the concealed tiles must make
	spare tile.Set

	shapes []shape
	loose  tile.Set

	best  []shape
	merit [5]int // of best
}

// from places the tiles of kind k and above.
func (d *division) from(k tile.Kind) {
	for k < tile.Kinds && d.left[k] == 0 {
		k++
	}
	if k == tile.Kinds {
		if merit := d.judge(); slices.Compare(merit[:], d.merit[:]) > 0 {
			d.best, d.merit = slices.Clone(d.shapes), merit
		}
		return
	}
	for _, s := range shapesFrom(k) {
		d.try(s)
	}
	// The copies of k that are in no block by now are loose.
	copies, loose := d.left[k], d.loose
	d.left[k], d.loose = 0, loose.With(k)
	d.from(k)
	d.left[k], d.loose = copies, loose
}

func (d *division) try(s shape) {
	before := d.left
	defer func() { d.left = before }()
	for _, k := range s.kinds {
		if d.left[k] == 0 {
			return
		}
		d.left[k]--
	}
	d.shapes = append(d.shapes, s)
	d.from(s.kinds[0])
	d.shapes = d.shapes[:len(d.shapes)-1]
}

// shapesFrom lists the blocks whose lowest tile is k.
func shapesFrom(k tile.Kind) []shape {
	shapes := []shape{{Triplet, []tile.Kind{k, k, k}}, {Pair, []tile.Kind{k, k}}}
	if k.Suit() == tile.Honours || k.Number() == 9 {
		return shapes
	}
	if k.Number() == 1 || k.Number() == 8 {
		shapes = append(shapes, shape{Edge, []tile.Kind{k, k + 1}})
	} else {
		shapes = append(shapes, shape{TwoSided, []tile.Kind{k, k + 1}})
	}
	if k.Number() < 8 {
		shapes = append(shapes, shape{Run, []tile.Kind{k, k + 1, k + 2}}, shape{Closed, []tile.Kind{k, k + 2}})
	}
	return shapes
}

// judge rates the present split; earlier figures outweigh later ones. The first
// is the players' count of shanten: two steps for a set, one for the pair, and
// one for a partial set while there is a set for it to become.
func (d *division) judge() [5]int {
	var sets, pairs, twoSided, closed int
	for _, s := range d.shapes {
		switch s.kind {
		case Run, Triplet:
			sets++
		case Pair:
			pairs++
		case TwoSided:
			twoSided++
		case Closed:
			closed++
		}
	}
	head := min(pairs, 1)
	steps := 2*sets + head + min(len(d.shapes)-sets-head, d.sets-sets)
	return [5]int{steps, sets, len(d.shapes), (d.loose & d.spare).Len(), 4*twoSided + 4*head + 2*pairs + closed}
}
