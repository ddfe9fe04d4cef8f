package handgraph

import (
	"math/bits"
	"slices"

	"github.com/parlor/parlor/internal/riichi/distance"
	"github.com/parlor/parlor/riichi/tile"
)

func (b *builder) breadth(m manner) *Breadth {
	if m == behind {
		return &b.plan.Back
	}
	return &b.plan.Closest
}

// widest returns the most discards, among spare, that leave the most effective
// tiles. Of equals it lets go of a tile that is no dora, and then the outermost.
func (b *builder) widest(hand *distance.Hand, spare uint64, most int) uint64 {
	var buffer [distance.MostTiles]int
	ranks := buffer[:0]
	for kind := range tile.Set(spare).All() {
		after := *hand
		after.Discard(uint8(kind))
		width := 0
		for rest := after.Outlook().Effective; rest != 0; rest &= rest - 1 {
			k := bits.TrailingZeros64(rest)
			width += int(b.start.Unseen[k] - b.drawn[k])
		}
		plain, outer := 1, 5
		if b.start.Dora.Has(kind) {
			plain = 0
		}
		if kind < tile.East {
			outer = max(kind.Number()-5, 5-kind.Number())
		}
		ranks = append(ranks, width<<10|plain<<9|outer<<6|int(kind))
	}
	slices.Sort(ranks)
	var chosen uint64
	for _, rank := range ranks[len(ranks)-most:] {
		chosen |= 1 << (rank & 63)
	}
	return chosen
}

// sample keeps up to n draws, which share all the copies. It lays the copies in
// a row, cuts the row into n equal parts, and takes from each the tile at a
// place that the seed picks, so a kind is kept in proportion to its copies.
func sample(draws []Draw, n int, seed key) []Draw {
	if len(draws) <= n {
		return draws
	}
	var buffer [tile.Kinds * tile.Copies]tile.Kind
	row := buffer[:0]
	for _, d := range draws {
		for range d.Copies {
			row = append(row, d.Kind)
		}
	}
	kept := draws[:0]
	for i := range n {
		part := row[i*len(row)/n : (i+1)*len(row)/n]
		kind := part[uint64(seed>>8)%uint64(len(part))]
		if len(kept) == 0 || kept[len(kept)-1].Kind != kind {
			kept = append(kept, Draw{Kind: kind})
		}
		kept[len(kept)-1].Copies += uint8(len(part))
	}
	return kept
}
