package solve

import "github.com/parlor/parlor/blackjack"

// shoe is the unseen cards, the hole card among them. Its methods take the hand
// that has been drawn from it since, so that a search need not copy it.
type shoe struct {
	count [values]int
	size  int
	step  int // what a draw takes out: 1, or 0 from an infinite deck
	// The ten-valued cards whose rank is unknown, in the shoe or out of it, and the jacks among them.
	unknownTens, jacks int
}

func newShoe(rules blackjack.Rules, removed []blackjack.Card) shoe {
	copies, step := 4*rules.Decks, 1
	if rules.Decks == blackjack.InfiniteDecks {
		copies, step = 4, 0
	}
	s := shoe{size: (9 + rules.Tens) * copies, step: step, unknownTens: rules.Tens * copies, jacks: copies}
	for k := range ten {
		s.count[k] = copies
	}
	s.count[ten] = s.unknownTens
	for _, card := range removed {
		s = s.without(handOf(kindOf(rules, card)))
	}
	return s
}

func (s shoe) without(h hand) shoe {
	for k := range kind(values) {
		s.count[k] = s.copiesLeft(h, k)
	}
	s.size = s.left(h)
	s.unknownTens -= s.step * (h.count(jack) + h.count(otherTen))
	s.jacks -= s.step * h.count(jack)
	return s
}

func (s *shoe) left(h hand) int { return s.size - s.step*int(h.size) }

func (s *shoe) copiesLeft(h hand, value kind) int { return s.count[value] - s.step*h.count(value) }

// canDeal reports whether there is a card to draw besides the hole card.
func (s *shoe) canDeal(h hand) bool { return s.left(h) > 1 }

// jackShare is the chance that a ten-valued card of unknown rank is a jack.
func (s *shoe) jackShare(h hand) float64 {
	jacks := s.jacks - s.step*h.count(jack)
	if jacks == 0 {
		return 0
	}
	return float64(jacks) / float64(s.unknownTens-s.step*(h.count(jack)+h.count(otherTen)))
}

// chance is how likely the next card is to be of this kind.
func (s *shoe) chance(h hand, k kind) float64 {
	p := float64(s.copiesLeft(h, k.value())) / float64(s.left(h))
	switch k {
	case jack:
		return p * s.jackShare(h)
	case otherTen:
		return p * (1 - s.jackShare(h))
	}
	return p
}
