package handgraph

import (
	"slices"

	"github.com/parlor/parlor/riichi/tile"
)

// key identifies a hand, the tiles drawn for it and its manner of play. It is
// the sum of a scrambled number for each, so a draw or a discard is one
// addition. Two of a million keys are equal once in thirty million graphs.
type key uint64

// keys is the numbers that make up a key.
type keys struct {
	held, drawn [tile.Kinds]key
	manner      [manners]key
}

// fill takes the numbers from the SplitMix64 sequence.
func (k *keys) fill() {
	var x key
	for _, list := range [][]key{k.held[:], k.drawn[:], k.manner[:]} {
		for i := range list {
			x += 0x9e3779b97f4a7c15
			z := (x ^ x>>30) * 0xbf58476d1ce4e5b9
			z = (z ^ z>>27) * 0x94d049bb133111eb
			list[i] = z ^ z>>31
		}
	}
}

// entry is a node, or the discards of a hand that has drawn.
type entry struct {
	key   key // 0 in an empty slot
	first int32
	count uint8
}

// index is a hash table with linear probing. It starts small, to stay in the
// processor's cache for small graphs, and is never over half full.
type index struct {
	slots, spare []entry
	used         int
}

const firstSlots = 1024

func (x *index) reset() {
	if cap(x.spare) < cap(x.slots) {
		x.slots, x.spare = x.spare, x.slots
	}
	x.slots, x.used = emptied(x.slots, firstSlots), 0
}

func emptied(slots []entry, size int) []entry {
	slots = slices.Grow(slots[:0], size)[:size]
	clear(slots)
	return slots
}

// find returns the slot that holds k, or else the empty one where it belongs.
func (x *index) find(k key) *entry {
	mask := uint64(len(x.slots) - 1)
	for i := uint64(k) >> 32; ; i++ {
		if e := &x.slots[i&mask]; e.key == k || e.key == 0 {
			return e
		}
	}
}

func (x *index) add(e entry) {
	if x.used++; 2*x.used > len(x.slots) {
		x.slots, x.spare = emptied(x.spare, 4*len(x.slots)), x.slots
		for _, old := range x.spare {
			if old.key != 0 {
				*x.find(old.key) = old
			}
		}
	}
	*x.find(e.key) = e
}
