package solve

import (
	"math"

	"github.com/parlor/parlor/blackjack"
)

// tolerance is the least gain that changes a play, so that rounding never breaks a tie.
const tolerance = 1e-12

// search finds the best play of every hand that it is asked about, against one
// up card. It values each set of cards once, and only when something depends on it.
type search struct {
	showdown
	dealt    []kind
	points   int      // of the shoe's cards, with aces as one
	constant *endings // the dealer's, with an infinite deck
	*memory
}

// memory is what one search after another can reuse.
type memory struct {
	hands index
	nodes []*[nodeBlock]node // by number in hands; in blocks, so that they never move

	// The split in hand.
	lines     []line // by rising number of cards
	lineIndex index
}

const nodeBlock = 128

// node is a hand and what is known of it so far.
type node struct {
	hand
	stand, best       float64 // best is the better of hit and stand
	hasStand, hasBest bool
	hits              bool
	// These are known with stand. See showdown.lowest for the totals that are left out.
	dealerBust float64
	ends       [5]float64 // the dealer's chances of 17 to 21
}

func newSearch(rules blackjack.Rules, from shoe, up kind, m *memory) *search {
	m.hands.clear()
	s := &search{showdown: showdown{rules: rules, up: up, shoe: from.without(handOf(up))}, dealt: dealtKinds(rules), memory: m}
	for k, count := range s.shoe.count {
		s.points += (k + 1) * count
	}
	return s
}

func (s *search) node(h hand) *node {
	number, isNew := s.hands.number(h)
	if number == len(s.nodes)*nodeBlock {
		s.nodes = append(s.nodes, new([nodeBlock]node))
	}
	n := &s.nodes[number/nodeBlock][number%nodeBlock]
	if isNew {
		*n = node{hand: h}
	}
	return n
}

// finished reports whether a hand can take no more cards.
func (s *search) finished(h hand) bool {
	return s.complete(h) || !s.shoe.canDeal(h)
}

// complete reports whether the rules leave a hand no choice.
func (s *search) complete(h hand) bool {
	return h.total() >= 21 || int(h.size) == s.rules.CardLimit || int(h.size) == s.rules.Charlie
}

// endings is how the dealer ends. Totals below lowest may be counted as busts.
func (s *search) endings(h hand, lowest int) endings {
	if s.shoe.step > 0 {
		return s.dealerFor(s.shoe.left(h)).play(&s.shoe, h, lowest)
	}
	if s.constant == nil {
		s.constant = new(s.dealerFor(s.shoe.size).play(&s.shoe, h, 0))
	}
	return *s.constant
}

// fixed is the value of ending with this result, unless the dealer has a natural.
func (s *search) fixed(h hand, result float64) float64 {
	return s.unlessNatural(result, 1, s.natural(&s.shoe, h))
}

// stand is the value of taking no more cards. A bust loses here; see refund.
func (s *search) stand(h hand) float64 {
	if result, ok := s.decided(h); ok || h.bust() {
		return s.fixed(h, result)
	}
	return s.stood(h).stand
}

// stood plays the dealer against the hand.
func (s *search) stood(h hand) *node {
	n := s.node(h)
	if !n.hasStand {
		ends := s.endings(h, s.lowest(h))
		n.ends = [5]float64(ends[17:])
		n.stand, n.dealerBust, n.hasStand = s.compare(h, &ends, s.natural(&s.shoe, h)), ends[busted], true
	}
	return n
}

// refund is the chance that the next card busts the hand and it pushes after all.
func (s *search) refund(h hand) (chance float64) {
	if !s.rules.BothBustPush || !h.with(ten).bust() {
		return 0
	}
	// On average a card leaves the dealer's chance to bust as it was, unless the
	// shoe runs out. So the safe cards, whose hands are valued anyway, give the rest.
	bySafeCards, sign := s.shoe.left(h) > maxDraws, 1.0
	if bySafeCards {
		chance, sign = s.stood(h).dealerBust, -1
	}
	for _, k := range s.dealt {
		if p := s.shoe.chance(h, k); p > 0 && h.with(k).bust() != bySafeCards {
			chance += sign * p * s.stood(h.with(k)).dealerBust
		}
	}
	return chance
}

// best is the value of hitting or standing, whichever is better from here on.
func (s *search) best(h hand) float64 {
	if s.finished(h) {
		return s.stand(h)
	}
	return s.decide(h).best
}

// decide chooses between hit and stand for an unfinished hand. It starts from
// the most that a hit could return and corrects that a card at a time, so a
// hopeless hit is dropped before most of its hands are valued.
func (s *search) decide(h hand) *node {
	n := s.node(h)
	if n.hasBest {
		return n
	}
	// Against a strong card, a low hand's hit mostly beats all that standing could return.
	const weakStand = -0.4
	if ceiling, ok := s.standCeiling(h); ok && (h.hard < stiff || s.stood(hand{}).stand-s.natural(&s.shoe, hand{}) < weakStand) {
		if hit := s.mean(h, s.best); hit > ceiling+tolerance {
			n.best, n.hits, n.hasBest = hit, true, true
			return n
		}
	}
	stand, hit := s.stood(h).stand, s.refund(h)
	var chances, ceilings [kinds]float64
	for _, k := range s.dealt {
		chances[k] = s.shoe.chance(h, k)
	}
	s.ceilings(n, &chances, &ceilings)
	for _, k := range s.dealt {
		hit += chances[k] * ceilings[k]
	}
	for _, k := range s.dealt {
		if chances[k] > 0 && hit > stand+tolerance {
			hit += chances[k] * (s.best(h.with(k)) - ceilings[k])
		}
	}
	n.best, n.hasBest = stand, true
	if hit > stand+tolerance {
		n.best, n.hits = hit, true
	}
	return n
}

// draw is the value of taking one more card, if there is one, and then playing for value.
func (s *search) draw(h hand, value func(hand) float64) float64 {
	if !s.shoe.canDeal(h) {
		return s.stand(h)
	}
	return s.mean(h, value) + s.refund(h)
}

// mean averages a measure of the hand over its next card.
func (s *search) mean(h hand, value func(hand) float64) (mean float64) {
	for _, k := range s.dealt {
		if chance := s.shoe.chance(h, k); chance > 0 {
			mean += chance * value(h.with(k))
		}
	}
	return mean
}

func (s *search) double(h hand) float64 { return 2 * s.draw(h, s.stand) }

// value is what an allowed action returns to a seat that holds that many hands.
func (s *search) value(action blackjack.Action, h hand, hands int) float64 {
	switch action {
	case blackjack.Hit:
		return s.draw(h, s.best)
	case blackjack.Double:
		return s.double(h)
	case blackjack.Split:
		return s.split(h, hands, s.asUnsplit, math.Inf(-1))
	case blackjack.Surrender:
		return s.surrender(h)
	}
	return s.stand(h)
}

// opening is the first two cards of a round.
type opening struct {
	hand
	cards  blackjack.Hand
	chance float64
}

func (s *search) openings() (all []opening) {
	for i, first := range s.dealt {
		for _, second := range s.dealt[i:] {
			chance := s.shoe.chance(hand{}, first)
			if chance > 0 {
				chance *= s.shoe.chance(handOf(first), second)
			}
			if first != second {
				chance *= 2
			}
			if chance > 0 {
				all = append(all, opening{handOf(first, second), blackjack.Hand{first.card(), second.card()}, chance})
			}
		}
	}
	return all
}
