package solve

import "github.com/parlor/parlor/blackjack"

// ample is a number of cards that covers any dealer's hand and then any run of resplits.
const ample = maxDraws + maxResplitCards

// showdown settles finished hands against one up card.
//
// Its values, and all that are built on them, are never conditioned. With a
// peek, a dealer natural counts as zero, because nothing that the player does
// changes what it costs; dividing by the chance of no natural then conditions
// a value, and subtracting the chance of one gives the value before the peek.
type showdown struct {
	rules   blackjack.Rules
	up      kind
	shoe    shoe               // without the up card, but with the player's cards
	dealers [ample + 1]*dealer // by cards left, made when first needed
}

// dealerFor returns the dealer for a shoe with that many cards. Where they may
// run out, the dealer stands on the last one.
func (s *showdown) dealerFor(left int) *dealer {
	left = min(left, ample)
	if s.dealers[left] == nil {
		limit := left
		if s.rules.CardLimit > 0 {
			limit = min(limit, s.rules.CardLimit-1)
		}
		s.dealers[left] = newDealer(s.rules, &s.shoe, s.up.value(), limit, left < ample)
	}
	return s.dealers[left]
}

// partner is the value that the hole card must have to make a natural.
func (s *showdown) partner() kind {
	if s.up == ace {
		return ten
	}
	return ace
}

// natural is the chance that the dealer has one, once h is drawn.
func (s *showdown) natural(from *shoe, h hand) float64 {
	if s.up != ace && s.up != ten && s.up != jack || s.rules.Natural == blackjack.NaturalNone {
		return 0
	}
	chance := from.chance(h, s.partner())
	if s.up != jack && s.rules.Natural == blackjack.NaturalAceJack {
		return chance * from.jackShare(h)
	}
	return chance
}

// unlessNatural is the value of a result that only a dealer natural can change.
// The chances of everything and of the natural may carry a common weight.
func (s *showdown) unlessNatural(result, whole, natural float64) float64 {
	if s.rules.Peek {
		return result * (whole - natural)
	}
	return result*(whole-natural) - natural
}

// beforePeek adds back the bet that a peek loses.
func (s *showdown) beforePeek(value float64, h hand) float64 {
	if s.rules.Peek {
		return value - s.natural(&s.shoe, h)
	}
	return value
}

// decided returns the result of a hand that the dealer's draws cannot change.
func (s *showdown) decided(h hand) (result float64, ok bool) {
	if h.bust() {
		return -1, !s.rules.BothBustPush
	}
	return 1, int(h.size) == s.rules.Charlie
}

// lowest is the least total of the dealer's that must be told from a bust: the hand beats the rest alike.
func (s *showdown) lowest(h hand) int {
	if s.rules.BothBustPush {
		return 0
	}
	return h.total()
}

// compare is the value of a hand that is not decided, given how the dealer ends.
func (s *showdown) compare(h hand, ends *endings, natural float64) float64 {
	total, value := h.total(), s.unlessNatural(0, 0, natural)
	if h.bust() {
		total = 0
	} else {
		value += ends[busted]
	}
	for _, chance := range ends[:total] {
		value += chance
	}
	for _, chance := range ends[total+1 : busted] {
		value -= chance
	}
	if total < 21 {
		value += natural // It was counted as a 21.
	}
	return value
}

// blackjack is the value, before any peek, of the player's natural.
func (s *showdown) blackjack(h hand) float64 {
	natural, tie := s.natural(&s.shoe, h), 0.0
	switch s.rules.NaturalTie {
	case blackjack.TieDealer:
		tie = -1
	case blackjack.TiePlayer:
		tie = s.rules.BlackjackPays
	}
	return (1-natural)*s.rules.BlackjackPays + natural*tie
}

func (s *showdown) surrender(h hand) float64 {
	if s.rules.Surrender == blackjack.SurrenderEarly {
		return -0.5 - s.beforePeek(0, h)
	}
	return s.unlessNatural(-0.5, 1, s.natural(&s.shoe, h))
}
