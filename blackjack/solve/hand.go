package solve

import "github.com/parlor/parlor/blackjack"

// kind is a card as far as it can matter. The first ten are the values, less one.
// Only where a natural needs a jack are the ten-valued cards told apart.
type kind uint8

const (
	ace      kind = 0
	ten      kind = 9 // any ten-valued card
	jack     kind = 10
	otherTen kind = 11 // ten-valued, and known not to be a jack

	values = 10
	kinds  = 12
)

func kindOf(rules blackjack.Rules, card blackjack.Card) kind {
	switch {
	case rules.Natural != blackjack.NaturalAceJack || card.Value() < 10 || card == ten.card():
		return kind(card.Value() - 1)
	case card.Rank() == blackjack.Jack:
		return jack
	}
	return otherTen
}

// dealtKinds lists the kinds that a card can show when it is turned over.
func dealtKinds(rules blackjack.Rules) []kind {
	if rules.Natural == blackjack.NaturalAceJack {
		return []kind{ace, 1, 2, 3, 4, 5, 6, 7, 8, jack, otherTen}
	}
	return []kind{ace, 1, 2, 3, 4, 5, 6, 7, 8, ten}
}

// value forgets which ten-valued card this is.
func (k kind) value() kind { return min(k, ten) }

// card is a card of this kind, for asking the rules.
func (k kind) card() blackjack.Card { return blackjack.NewCard(blackjack.Rank(k+1), blackjack.NoSuit) }

// hand is some cards in no order.
type hand struct {
	copies uint64 // five bits a kind; a jack or otherTen counts as a ten too
	size   int32
	hard   int32 // the total with every ace as one
}

func handOf(cards ...kind) (h hand) {
	for _, k := range cards {
		h = h.with(k)
	}
	return h
}

func (h hand) with(k kind) hand {
	if k > ten {
		h.copies += 1 << (5 * k)
		k = ten
	}
	return hand{h.copies + 1<<(5*k), h.size + 1, h.hard + int32(k) + 1}
}

func (h hand) count(k kind) int { return int(h.copies >> (5 * k & 63) & 31) }

func (h hand) soft() bool { return h.hard <= 11 && h.count(ace) > 0 }

func (h hand) bust() bool { return h.hard > 21 }

func (h hand) total() int {
	if h.soft() {
		return int(h.hard) + 10
	}
	return int(h.hard)
}
