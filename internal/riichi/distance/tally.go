package distance

import (
	"encoding/binary"
	"math/bits"
)

const kinds = 34

// Tally is 0 to 4 copies of each kind, kept as one set of kinds for each binary digit.
type Tally struct{ ones, twos, fours uint64 }

// NewTally reports false if a count is over four.
func NewTally(counts *[kinds]uint8) (Tally, bool) {
	a := binary.LittleEndian.Uint64(counts[0:])
	b := binary.LittleEndian.Uint64(counts[8:])
	c := binary.LittleEndian.Uint64(counts[16:])
	d := binary.LittleEndian.Uint64(counts[24:])
	e := uint64(binary.LittleEndian.Uint16(counts[32:]))
	t := Tally{
		ones:  lowBits(a) | lowBits(b)<<8 | lowBits(c)<<16 | lowBits(d)<<24 | lowBits(e)<<32,
		twos:  lowBits(a>>1) | lowBits(b>>1)<<8 | lowBits(c>>1)<<16 | lowBits(d>>1)<<24 | lowBits(e>>1)<<32,
		fours: lowBits(a>>2) | lowBits(b>>2)<<8 | lowBits(c>>2)<<16 | lowBits(d>>2)<<24 | lowBits(e>>2)<<32,
	}
	return t, (a|b|c|d|e)&0xf8f8f8f8f8f8f8f8|t.fours&(t.ones|t.twos) == 0
}

// lowBits gathers the lowest bit of each byte into one byte.
func lowBits(x uint64) uint64 { return x & 0x0101010101010101 * 0x0102040810204080 >> 56 }

// Add puts in a copy of kind, of which there must be fewer than four.
func (t *Tally) Add(kind uint8) {
	bit := uint64(1) << (kind % 64)
	t.fours |= t.twos & t.ones & bit
	t.twos ^= t.ones & bit
	t.ones ^= bit
}

// Remove takes out a copy of kind, of which there must be one.
func (t *Tally) Remove(kind uint8) {
	bit := uint64(1) << (kind % 64)
	t.ones ^= bit
	t.twos ^= t.ones & bit
	t.fours &^= bit
}

// Held is the set of kinds with a copy.
func (t Tally) Held() uint64 { return t.ones | t.twos | t.fours }

func (t Tally) paired() uint64 { return t.twos | t.fours }

// Among is the number of copies of the kinds in set.
func (t Tally) Among(set uint64) int {
	return bits.OnesCount64(t.ones&set) + 2*bits.OnesCount64(t.twos&set) + 4*bits.OnesCount64(t.fours&set)
}
