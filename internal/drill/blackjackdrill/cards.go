package blackjackdrill

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// shoeOf lists a full shoe. For infinite decks, it holds more of each card than a hand can.
func shoeOf(rules blackjack.Rules) blackjack.Hand {
	var deck blackjack.Hand
	for suit := blackjack.Spades; suit <= blackjack.Clubs; suit++ {
		for _, rank := range rules.Ranks() {
			deck = append(deck, blackjack.NewCard(rank, suit))
		}
	}
	if rules.Decks == blackjack.InfiniteDecks {
		return slices.Repeat(deck, 6)
	}
	return slices.Repeat(deck, rules.Decks)
}

func shuffled(random *rand.Rand, cards blackjack.Hand) blackjack.Hand {
	cards = slices.Clone(cards)
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return cards
}

// dress deals the hand and the up card anew, as any cards that play alike, and returns the rest of the shoe, shuffled.
func (h *hand) dress(random *rand.Rand, rules blackjack.Rules) blackjack.Hand {
	shoe, cards := shuffled(random, shoeOf(rules)), append(blackjack.Hand{h.Up}, h.Cards...)
	for i, card := range cards {
		if at := slices.IndexFunc(shoe, func(c blackjack.Card) bool { return bare(rules, c) == bare(rules, card) }); at >= 0 {
			cards[i] = shoe[at]
			shoe = slices.Delete(shoe, at, at+1)
		}
	}
	h.Up, h.Cards = cards[0], cards[1:]
	// Taking the first match of each card left the front of the shoe short of them.
	return shuffled(random, shoe)
}

// isSensible reports whether a player might have drawn these cards in this order: never to a hard 17 or a soft 19.
func isSensible(cards blackjack.Hand) bool {
	for n := 2; n < len(cards); n++ {
		if total, soft := cards[:n].Total(); total >= 19 || total >= 17 && !soft {
			return false
		}
	}
	return true
}

// recompose gives other cards of the same number, total and softness, in a sensible order, or else the cards as they are.
// A pair stays as it is, no other hand becomes one, and a split hand keeps the card that was split.
func (h *hand) recompose(random *rand.Rand) blackjack.Hand {
	const tries = 200
	total, soft := h.Cards.Total()
	for range tries {
		cards := slices.Clone(h.Cards)
		for i := range cards {
			if i > 0 || h.Hands == 1 {
				cards[i] = cardWorth(1 + random.IntN(10))
			}
		}
		// The last card makes up the total, if any can.
		for value := 1; value <= 10 && !h.Cards.IsPair(); value++ {
			cards[len(cards)-1] = cardWorth(value)
			if t, s := cards.Total(); t == total && s == soft && !cards.IsPair() && isSensible(cards) {
				return cards
			}
		}
	}
	return h.Cards
}
