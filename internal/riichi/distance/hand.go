package distance

import (
	"encoding/binary"
	"math/bits"
)

const (
	// MostTiles is the size of a hand with no melds after its draw.
	MostTiles = 14
	// Never is the shanten of a form that a hand with melds cannot make. It is above every real one.
	Never = 99

	suits    = 4
	honours  = 3
	allKinds = 1<<kinds - 1
	orphans  = 0x101 | 0x101<<9 | 0x101<<18 | 0x7f<<27
)

// Hand is up to 14 concealed tiles, with the table indexes kept up to date.
// The sets that it is too small for count as melds. It is a small value: copy
// it to branch, and compare it with ==. Make one with Set.
type Hand struct {
	tally    Tally
	patterns [suits]pattern
	classes  [suits]class
	size     uint8
}

// Set replaces the tiles. It reports false, and leaves h unusable, if there are
// over 14 tiles or over four of a kind.
func (h *Hand) Set(counts *[kinds]uint8) bool {
	tally, ok := NewTally(counts)
	size := tally.Among(allKinds)
	if !ok || size > MostTiles {
		return false
	}
	man := patternOf(binary.LittleEndian.Uint64(counts[0:])) + pattern(counts[8])*steps[8]
	pin := patternOf(binary.LittleEndian.Uint64(counts[9:])) + pattern(counts[17])*steps[8]
	sou := patternOf(binary.LittleEndian.Uint64(counts[18:])) + pattern(counts[26])*steps[8]
	honour := patternOf(binary.LittleEndian.Uint64(counts[26:])>>8) + noHonours
	h.tally, h.size = tally, uint8(size)
	h.patterns[0], h.patterns[1], h.patterns[2], h.patterns[3] = man, pin, sou, honour
	h.classes[0], h.classes[1], h.classes[2], h.classes[3] = man.class(), pin.class(), sou.class(), honour.class()
	return true
}

// Draw adds a tile. The hand must hold fewer than 14 tiles, and fewer than four of kind.
func (h *Hand) Draw(kind uint8) {
	h.tally.Add(kind)
	h.size++
	h.setPattern(kind/9, h.patterns[kind/9]+steps[kind%9])
}

// Discard removes a tile that the hand holds.
func (h *Hand) Discard(kind uint8) {
	h.tally.Remove(kind)
	h.size--
	h.setPattern(kind/9, h.patterns[kind/9]-steps[kind%9])
}

func (h *Hand) setPattern(suit uint8, p pattern) { h.patterns[suit], h.classes[suit] = p, p.class() }

// Len is the number of tiles.
func (h *Hand) Len() int { return int(h.size) }

// Tally is the copies held.
func (h *Hand) Tally() Tally { return h.tally }

// Shanten is the least of the three forms: 0 is tenpai and -1 complete.
func (h *Hand) Shanten() int { return min(h.Standard(), h.SevenPairs(), h.ThirteenOrphans()) }

// Standard is the shanten for sets and a pair.
func (h *Hand) Standard() int {
	c := &h.classes
	return int(missingFor(h.size / 3)[merge(merge(c[0], c[1]), merge(c[2], c[3]))]) - 1
}

// SevenPairs is the shanten for pairs of seven different kinds.
func (h *Hand) SevenPairs() int {
	if h.size < MostTiles-1 {
		return Never
	}
	return 13 - bits.OnesCount64(h.tally.paired()) - min(7, bits.OnesCount64(h.tally.Held()))
}

// ThirteenOrphans is the shanten for one of each terminal and honour, and one more.
func (h *Hand) ThirteenOrphans() int {
	if h.size < MostTiles-1 {
		return Never
	}
	return 13 - bits.OnesCount64(h.tally.Held()&orphans) - int(min(1, h.tally.paired()&orphans))
}
