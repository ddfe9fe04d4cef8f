package sim

// course is a flat bettor's hand, from its deal to its end, with the strategy
// folded in. One below unsettled is over, and holds its ending, how many cards
// it took and whether it doubled.
type course = uint16

const (
	takenShift   = 5
	doubledShift = 7
	mostTaken    = 3

	courses = 2048
)

// unsettled is a split or a long hand, which the shortcut leaves to table.round.
const unsettled course = 256

// shortcut settles the usual round of a lone flat bettor, all but a few in 100, without a single decision for the processor to guess.
type shortcut struct {
	column    [256]uint8      // by the dealer's two cards: the up card, or one of the two below
	first     [16][256]course // by column and the player's two cards
	next      [courses][16]course
	pays      [unsettled][endings]int16
	contested [unsettled]uint8
}

const (
	peekedColumn = 0  // the round ends on the dealer's natural
	earlyColumn  = 15 // the same, but after an offer of surrender
)

func newShortcut(h *house, strategy *plays) *shortcut {
	s := new(shortcut)
	plan := planner{s, h, strategy, map[[3]uint8]course{}}
	for c := range unsettled + 1 {
		for rank := range s.next[c] {
			s.next[c][rank] = c
		}
	}
	// Up cards that are played alike share their courses, which keeps the table in the nearest cache.
	var alike [16]uint8
	for _, rank := range h.rules.Ranks() {
		up := uint8(rank)
		for alike[up] = ace; strategy[firstHand][alike[up]] != strategy[firstHand][up]; {
			alike[up]++
		}
		for pair, hand := range h.player.twice[noCards] {
			if strategy[earlyOffer][up][hand] == surrender {
				hand = givenUp
			}
			s.first[up][pair] = plan.from(alike[up], hand, 0)
		}
	}
	for pair, hand := range h.player.twice[noCards] {
		s.first[peekedColumn][pair], s.first[earlyColumn][pair] = plan.end(hand, 0, stand), unsettled
		switch up := pair >> 4; {
		case !h.rules.Peek || h.dealer.ending[h.dealer.twice[noCards][pair]] != natural:
			s.column[pair] = uint8(up)
		case h.earlyOffer[up]:
			s.column[pair] = earlyColumn
		}
	}
	return s
}

// planner fills a shortcut in.
type planner struct {
	*shortcut
	house    *house
	strategy *plays
	known    map[[3]uint8]course
}

// from is the course of a hand that has taken so many cards.
func (p planner) from(up uint8, hand state, taken uint8) course {
	choice := p.strategy[firstHand][up][hand]
	switch {
	case choice == stand:
		return p.end(hand, taken, stand)
	case choice == surrender:
		return p.end(givenUp, taken, stand)
	case choice == split || taken == mostTaken:
		return unsettled
	}
	key := [3]uint8{up, hand, taken}
	if c, ok := p.known[key]; ok {
		return c
	}
	c := unsettled + 1 + course(len(p.known))
	p.known[key] = c
	for rank, after := range p.house.player.next[hand] {
		if choice == double {
			p.next[c][rank] = p.end(after, taken+1, double)
		} else {
			p.next[c][rank] = p.from(up, after, taken+1)
		}
	}
	return c
}

func (p planner) end(hand state, taken uint8, last move) course {
	mine := p.house.player.ending[hand]
	c := course(mine | taken<<takenShift | last<<doubledShift)
	p.contested[c] = p.house.contested[hand]
	for dealer, pay := range p.house.pays[mine] {
		p.pays[c][dealer] = pay * int16(1+last)
	}
	return c
}

// usualRound is table.round for the rounds that the shortcut settles. For the others, its end lies past every shoe.
func (t *table) usualRound(start uint) (net int, end uint) {
	s, d := t.shortcut, &t.house.dealer
	cards := (*[16]uint8)(t.shoe.cards[start%(room/2):])
	dealt := cards[1]<<4 | cards[3]
	c := s.first[s.column[dealt]%16][cards[0]<<4|cards[2]]
	c = s.next[c%courses][cards[4]%16]
	c = s.next[c%courses][cards[5]%16]
	c = s.next[c%courses][cards[6]%16]
	taken := uint(c >> takenShift & mostTaken)
	dealer := d.twice[d.twice[noCards][dealt]][cards[taken+4]<<4|cards[taken+5]]
	dealer = d.twice[dealer][cards[taken+6]<<4|cards[taken+7]]
	if c >= unsettled || !d.finished[dealer] {
		return 0, 2 * room
	}
	return int(s.pays[c][d.ending[dealer]%endings]), start + 4 + taken + uint((d.cards[dealer]-2)&-s.contested[c])
}
