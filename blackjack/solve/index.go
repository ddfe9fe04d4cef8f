package solve

import "math/bits"

// index numbers sets of cards in the order that they are first met. It is an
// open-addressed table, several times quicker here than a map.
type index struct {
	slots []uint16 // a number plus one, or 0; a power of two long
	keys  []uint64 // by number
}

// number returns the number of a hand's cards, and whether it was given just now.
func (x *index) number(h hand) (number int, isNew bool) {
	if 4*len(x.keys) >= len(x.slots) {
		x.slots = make([]uint16, max(256, 4*len(x.slots)))
		for i, key := range x.keys {
			*x.slot(key) = uint16(i + 1)
		}
	}
	slot := x.slot(h.copies)
	if isNew = *slot == 0; isNew {
		x.keys = append(x.keys, h.copies)
		*slot = uint16(len(x.keys)) // Far fewer than 65,536 hands can be drawn.
	}
	return int(*slot) - 1, isNew
}

func (x *index) slot(key uint64) *uint16 {
	const goldenRatio = 0x9e3779b97f4a7c15
	mask := uint64(len(x.slots) - 1)
	for at := key * goldenRatio >> (bits.LeadingZeros64(mask) & 63); ; at = (at + 1) & mask {
		if slot := &x.slots[at]; *slot == 0 || x.keys[*slot-1] == key {
			return slot
		}
	}
}

func (x *index) clear() {
	clear(x.slots)
	x.keys = x.keys[:0]
}
