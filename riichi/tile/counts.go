package tile

import (
	"iter"
	"math/bits"

	"github.com/parlor/parlor/internal/message"
)

// Counts is a number of copies for each Kind.
type Counts [Kinds]uint8

// Count adds up the tiles of all the groups. It refuses a fifth copy of a kind.
func Count(groups ...[]Tile) (Counts, error) {
	var counts Counts
	for _, tiles := range groups {
		for _, t := range tiles {
			k := t.Kind()
			if counts[k] == Copies {
				return Counts{}, message.Refuse("refusals/riichi.fifth_copy", "tile", k.String())
			}
			counts[k]++
		}
	}
	return counts, nil
}

// Len is the number of tiles.
func (c Counts) Len() int {
	n := 0
	for _, copies := range c {
		n += int(copies)
	}
	return n
}

// Rest is what remains of the 136 tiles without these.
func (c Counts) Rest() Counts {
	for k, copies := range c {
		c[k] = Copies - min(copies, Copies)
	}
	return c
}

// String is the tiles in mpsz.
func (c Counts) String() string {
	var tiles []Tile
	for k, copies := range c {
		for range copies {
			tiles = append(tiles, Tile(k))
		}
	}
	return Format(tiles)
}

// Set is a set of kinds: bit k stands for Kind k.
type Set uint64

// Orphans is the terminals and honours.
const Orphans Set = 0x101 | 0x101<<9 | 0x101<<18 | 0x7f<<East

// With returns the set with k added.
func (s Set) With(k Kind) Set { return s | 1<<k }

// Has reports whether k is in the set.
func (s Set) Has(k Kind) bool { return s>>k&1 != 0 }

// Len is the number of kinds in the set.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the kinds in ascending order.
func (s Set) All() iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for rest := uint64(s); rest != 0; rest &= rest - 1 {
			if !yield(Kind(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

// Among is how many of the counted tiles are of a kind in the set.
func (s Set) Among(counts *Counts) int {
	n := 0
	for k := range s.All() {
		n += int(counts[k])
	}
	return n
}

// String is the kinds in mpsz, such as "2789p123s".
func (s Set) String() string {
	tiles := make([]Tile, 0, Kinds)
	for k := range s.All() {
		tiles = append(tiles, k.Tile())
	}
	return Format(tiles)
}
