package distance

import "math/bits"

// Spare returns the kinds that a hand which has drawn can discard and keep its
// shanten. A complete hand has none.
func (h *Hand) Spare() uint64 {
	c, lacks := &h.classes, missingFor(h.size/3)
	front, back := merge(c[0], c[1]), merge(c[2], c[3])
	now := lacks[merge(front, back)]
	standard, pairs, thirteen := int(now)-1, h.SevenPairs(), h.ThirteenOrphans()
	shanten, held, paired := min(standard, pairs, thirteen), h.tally.Held(), h.tally.paired()
	tripled := h.tally.ones&h.tally.twos | h.tally.fours

	var spare uint64
	if standard == shanten {
		others := [suits]class{merge(c[1], back), merge(c[0], back), merge(front, c[3]), merge(front, c[2])}
		for suit, other := range others {
			with, p := mergesWith(other), h.patterns[suit]
			for rest := held >> (9 * suit) & 0x1ff; rest != 0; rest &= rest - 1 {
				place := bits.TrailingZeros64(rest)
				after := lacks[with[(p-steps[place]).class()]]
				spare |= uint64((after-now-1)>>7) << ((9*suit + place) & 63)
			}
		}
	}
	if pairs == shanten {
		spare |= tripled
		if bits.OnesCount64(held) > 7 {
			spare |= held &^ paired
		}
	}
	if thirteen == shanten {
		spare |= held&^orphans | tripled
		if bits.OnesCount64(paired&orphans) > 1 {
			spare |= paired
		}
	}
	return spare
}
