package score

import (
	"encoding/binary"
	"math/bits"

	"github.com/parlor/parlor/riichi/tile"
)

// Sets of kinds that the yaku are made of.
const (
	suit      tile.Set = 0x1ff
	eachSuit  tile.Set = 1 | 1<<9 | 1<<18
	winds     tile.Set = 0xf << tile.East
	dragons   tile.Set = 0x7 << tile.White
	honours            = winds | dragons
	greens    tile.Set = 0b010101110<<18 | 1<<tile.Green
	runStarts          = 0x7f * eachSuit
	lowRuns            = eachSuit      // 123
	highRuns           = eachSuit << 6 // 789
	straight  tile.Set = 0b001001001   // 123, 456 and 789
	run       tile.Set = 0b111
)

// pile is a multiset of kinds, held as those with at least one, two, three and
// four copies, so that a whole run is added or taken in a few instructions.
type pile struct{ one, two, three, four tile.Set }

// pileOf also returns the kinds that have more than four copies.
func pileOf(c *tile.Counts) (p pile, over tile.Set) {
	var ones, twos, fours, more uint64
	add := func(eight uint64, at int) {
		ones |= lowBits(eight) << at
		twos |= lowBits(eight>>1) << at
		fours |= lowBits(eight>>2) << at
		more |= eight
	}
	add(binary.LittleEndian.Uint64(c[0:]), 0)
	add(binary.LittleEndian.Uint64(c[8:]), 8)
	add(binary.LittleEndian.Uint64(c[16:]), 16)
	add(binary.LittleEndian.Uint64(c[24:]), 24)
	add(uint64(binary.LittleEndian.Uint16(c[32:])), 32)
	if more&^(7*eachByte) != 0 || fours&(ones|twos) != 0 {
		for k, copies := range c {
			if copies > tile.Copies {
				over = over.With(tile.Kind(k))
			}
		}
	}
	return pile{tile.Set(ones | twos | fours), tile.Set(twos | fours), tile.Set(ones&twos | fours), tile.Set(fours)}, over
}

const eachByte = 0x0101010101010101

// lowBits gathers the lowest bit of each byte.
func lowBits(eight uint64) uint64 { return (eight & eachByte) * 0x0102040810204080 >> 56 }

// plus adds a copy of each kind.
func (p pile) plus(kinds tile.Set) pile {
	return pile{p.one | kinds, p.two | p.one&kinds, p.three | p.two&kinds, p.four | p.three&kinds}
}

// minus takes away a copy of each kind.
func (p pile) minus(kinds tile.Set) pile {
	return pile{p.one&^kinds | p.two, p.two&^kinds | p.three, p.three&^kinds | p.four, p.four &^ kinds}
}

// plusThree adds three copies of each kind.
func (p pile) plusThree(kinds tile.Set) pile {
	return pile{p.one | kinds, p.two | kinds, p.three | kinds, p.four | p.one&kinds}
}

// minusThree takes away three copies of each kind.
func (p pile) minusThree(kinds tile.Set) pile {
	return pile{p.one&^kinds | p.four, p.two &^ kinds, p.three &^ kinds, p.four &^ kinds}
}

func (p pile) len() int { return p.one.Len() + p.two.Len() + p.three.Len() + p.four.Len() }

// copies counts one kind.
func (p pile) copies(k tile.Kind) int {
	k &= 63
	return int(p.one>>k&1 + p.two>>k&1 + p.three>>k&1 + p.four>>k&1)
}

func only(k tile.Kind) tile.Set { return 1 << (k & 63) }

func lowest(s tile.Set) tile.Set { return s & -s }

func first(s tile.Set) tile.Kind { return tile.Kind(bits.TrailingZeros64(uint64(s))) }

// inEachSuit reports whether some number is in the set in all three suits.
func inEachSuit(s tile.Set) bool { return s&(s>>9)&(s>>18)&suit != 0 }
