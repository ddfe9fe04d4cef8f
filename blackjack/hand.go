package blackjack

import "strings"

// Hand is some cards, in the order that they came.
type Hand []Card

// Total counts the hand, with one ace as 11 unless that busts it; soft says whether one is.
func (h Hand) Total() (total int, soft bool) {
	hasAce := false
	for _, card := range h {
		total += card.Value()
		hasAce = hasAce || card.Rank() == Ace
	}
	if hasAce && total <= 11 {
		return total + 10, true
	}
	return total, false
}

// IsPair reports whether the hand is two cards of one value.
func (h Hand) IsPair() bool { return len(h) == 2 && h[0].Value() == h[1].Value() }

// String joins the cards with commas: "A,T,6".
func (h Hand) String() string {
	names := make([]string, len(h))
	for i, card := range h {
		names[i] = card.String()
	}
	return strings.Join(names, ",")
}
