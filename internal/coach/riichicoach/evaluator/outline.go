package evaluator

import "github.com/parlor/parlor/riichi/tile"

// What a player takes in at a glance.

func pairsIn(h *holding) (pairs int) {
	for _, copies := range h.counts {
		if copies == 2 {
			pairs++
		}
	}
	return pairs
}

// longestSuit is the suit nearest to a flush, and how many of the hand's tiles, honours included, fit it.
func longestSuit(h *holding) (longest tile.Suit, tiles int) {
	whole := h.whole()
	for suit := tile.Man; suit < tile.Honours; suit++ {
		if n := (honours | 0x1ff<<(9*suit)).Among(&whole); n > tiles {
			longest, tiles = suit, n
		}
	}
	return longest, tiles
}

// blocksIn counts melds, sets, pairs and partial sets, taking them greedily from the left. A win needs five.
func blocksIn(h *holding) int {
	counts, blocks := h.counts, len(h.melds)
	for _, pattern := range [][]int{{0, 0, 0}, {0, 1, 2}, {0, 0}, {0, 1}, {0, 2}} {
		for kind := range tile.Kind(tile.Kinds) {
			for counts[kind] > 0 && takeBlock(&counts, kind, pattern) {
				blocks++
			}
		}
	}
	return blocks
}

// takeBlock removes the tiles at those offsets from a kind, if they are all there.
func takeBlock(counts *tile.Counts, kind tile.Kind, offsets []int) bool {
	if reach := offsets[len(offsets)-1]; reach > 0 && heldNear(counts, kind, reach) == 0 {
		return false
	}
	rest := *counts
	for _, offset := range offsets {
		if rest[int(kind)+offset] == 0 {
			return false
		}
		rest[int(kind)+offset]--
	}
	*counts = rest
	return true
}

// hasValueSet reports whether the hand has at least so many copies of some value honour.
func (e *Evaluator) hasValueSet(h *holding, copies uint8) bool {
	whole := h.whole()
	for kind := range honours.All() {
		if e.values[kind] > 0 && whole[kind] >= copies {
			return true
		}
	}
	return false
}
