// Package distance measures how far riichi hands are from complete, by table.
// It trusts its callers: riichi/shanten is the checked way in, and searches use
// a Hand directly, drawing and discarding on it.
//
// A suit's pattern is its copies of each kind. A pattern has ten distances: the
// tiles that it lacks for 0 to 4 sets, without and with the pair, when no kind
// may be used five times. Patterns with the same distances form a class. There
// are only 180 classes, even counting those of several suits together, so
// joining two suits is one look-up.
//
// Kinds are numbered as in riichi/tile, and a set of kinds is a bit mask.
package distance

import (
	_ "embed"
	"encoding/binary"
)

//go:generate go run ./generate

// The tables are read where they lie in the binary, so nothing is built at start-up.
var (
	// ranks orders the low halves of patterns by their number of tiles, so that
	// those which fit beside a high half come first. Two bytes each.
	//go:embed tables/ranks.bin
	ranksFile []byte
	// rows gives where each high half starts in patterns. Four bytes each.
	//go:embed tables/rows.bin
	rowsFile []byte
	// patterns gives the class of every pattern of up to 14 tiles.
	//go:embed tables/patterns.bin
	patterns []byte
	// merges gives the class of two classes together.
	//go:embed tables/merges.bin
	mergesFile []byte
	// missing gives, by number of sets and class, the tiles lacking for those sets and a pair.
	//go:embed tables/missing.bin
	missingFile []byte

	ranks   = (*[2 * lowSlots]byte)(ranksFile)
	rows    = (*[4 * highSlots]byte)(rowsFile)
	merges  = (*[classSlots * classSlots]byte)(mergesFile)
	missing = (*[5 * classSlots]byte)(missingFile)
)

// Tables have a power of two of slots, which lets the compiler drop bounds checks.
const (
	lowSlots   = 1024
	highSlots  = 4096
	classSlots = 256
)

// pattern holds a suit's copies as two numbers in base 5: the first four kinds
// in the low 16 bits, and the rest in the high 16.
type pattern uint32

// noHonours is the empty pattern of honours, whose rows follow those of the numbered suits.
const noHonours pattern = 5 * 5 * 5 * 5 * 5 << 16

// steps is what one tile adds to a pattern, by its place in the suit.
var steps = [9]pattern{1, 5, 25, 125, 1 << 16, 5 << 16, 25 << 16, 125 << 16, 625 << 16}

// patternOf packs the copies of eight kinds, a byte each.
func patternOf(copies uint64) pattern {
	const bytes, words = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff
	copies = copies&bytes + 5*(copies>>8&bytes)
	copies = copies&words + 25*(copies>>16&words)
	return pattern(copies | copies>>16)
}

type class = uint8

func (p pattern) class() class {
	rank := binary.LittleEndian.Uint16(ranks[2*(p%lowSlots):])
	row := binary.LittleEndian.Uint32(rows[4*(p>>16%highSlots):])
	return patterns[row+uint32(rank)]
}

func merge(a, b class) class { return merges[uint(a)*classSlots+uint(b)] }

// mergesWith is the row of merges for one class.
func mergesWith(a class) *[classSlots]class {
	return (*[classSlots]class)(merges[uint(a)*classSlots:])
}

// missingFor is the row of missing for a number of sets.
func missingFor(sets uint8) *[classSlots]uint8 {
	return (*[classSlots]uint8)(missing[uint(sets)*classSlots:])
}
