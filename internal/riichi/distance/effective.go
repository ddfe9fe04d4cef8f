package distance

import "math/bits"

// Outlook is how a hand stands before its draw.
type Outlook struct {
	Effective uint64 // the kinds that lower Shanten, but for those held four times
	Shanten   int
}

// draws holds the class that a suit has after drawing each of its kinds.
type draws [9]class

// fill looks up the draws of a pattern of up to 13 tiles. A fifth copy carries
// into the next digit and so finds the class of some smaller pattern; outlook
// masks those kinds out.
func (d *draws) fill(suit uint8, p pattern) {
	d[0], d[1], d[2], d[3] = (p + steps[0]).class(), (p + steps[1]).class(), (p + steps[2]).class(), (p + steps[3]).class()
	d[4], d[5], d[6] = (p + steps[4]).class(), (p + steps[5]).class(), (p + steps[6]).class()
	if suit != honours {
		d[7], d[8] = (p + steps[7]).class(), (p + steps[8]).class()
	}
}

// closer returns a bit for each draw that, joined with the other suits, lacks fewer than now tiles.
func (d *draws) closer(others class, lacks *[classSlots]uint8, now uint8) uint64 {
	with := mergesWith(others)
	bit := func(i uint) uint64 { return uint64((lacks[with[d[i]]]-now)>>7) << i }
	return bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7) | bit(8)
}

// Outlook finds the effective tiles of a hand that has not drawn.
func (h *Hand) Outlook() Outlook {
	var all [suits]draws
	for suit := range uint8(suits) {
		all[suit].fill(suit, h.patterns[suit])
	}
	return h.outlook(&all)
}

func (h *Hand) outlook(all *[suits]draws) Outlook {
	c, lacks := &h.classes, missingFor(h.size/3)
	front, back := merge(c[0], c[1]), merge(c[2], c[3])
	now := lacks[merge(front, back)]
	standard, pairs, thirteen := int(now)-1, h.SevenPairs(), h.ThirteenOrphans()
	shanten, held := min(standard, pairs, thirteen), h.tally.Held()

	var effective uint64
	if standard == shanten {
		effective = all[0].closer(merge(c[1], back), lacks, now) |
			all[1].closer(merge(c[0], back), lacks, now)<<9 |
			all[2].closer(merge(front, c[3]), lacks, now)<<18 |
			all[3].closer(merge(front, c[2]), lacks, now)<<27
	}
	if pairs == shanten {
		effective |= held &^ h.tally.paired()
		if bits.OnesCount64(held) < 7 {
			effective |= ^held
		}
	}
	if thirteen == shanten {
		effective |= orphans &^ held
		if h.tally.paired()&orphans == 0 {
			effective |= orphans
		}
	}
	return Outlook{effective & allKinds &^ h.tally.fours, shanten}
}

// Discards finds the outlook after each discard from a hand that has drawn. It
// writes one for each kind held, in ascending order.
func (h *Hand) Discards(outlooks *[MostTiles]Outlook) {
	// A discard changes one suit, so the draws of the others are looked up once.
	var all [suits]draws
	held := h.tally.Held()
	for suit := range uint8(suits) {
		if held&^suitKinds(suit) != 0 {
			all[suit].fill(suit, h.patterns[suit])
		}
	}
	next := 0
	for suit := range uint8(suits) {
		before := all[suit]
		for rest := held & suitKinds(suit); rest != 0; rest &= rest - 1 {
			after := *h
			after.Discard(uint8(bits.TrailingZeros64(rest)))
			all[suit].fill(suit, after.patterns[suit])
			outlooks[next] = after.outlook(&all)
			next++
		}
		all[suit] = before
	}
}

func suitKinds(suit uint8) uint64 { return 0x1ff << (9 * suit) }
