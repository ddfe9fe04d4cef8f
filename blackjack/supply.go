package blackjack

import (
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// CheckCards names a card that one shoe could not supply: a rank that these
// rules leave out, or one copy too many. A Ten with NoSuit is any ten-valued card.
func (r Rules) CheckCards(cards []Card) error {
	ranks := r.Ranks()
	var exact [256]int
	var byRank [King + 1]int
	tens := 0
	for _, card := range cards {
		anyTen := card == NewCard(Ten, NoSuit)
		if !card.valid() || !anyTen && !slices.Contains(ranks, card.Rank()) {
			return message.Refuse("refusals/blackjack.card_not_in_deck", "card", typed.Cards(card.String()), "tens", r.Tens)
		}
		if r.Decks == InfiniteDecks {
			continue
		}
		if card.Value() == 10 {
			tens++
		}
		if !anyTen {
			exact[card]++
			byRank[card.Rank()]++
		}
		switch {
		case card.Suit() != NoSuit && exact[card] > r.Decks:
			return tooMany(card, r.Decks)
		case byRank[card.Rank()] > 4*r.Decks:
			return tooMany(NewCard(card.Rank(), NoSuit), 4*r.Decks)
		case tens > 4*r.Tens*r.Decks:
			return tooMany(NewCard(Ten, NoSuit), 4*r.Tens*r.Decks)
		}
	}
	return nil
}

func tooMany(card Card, copies int) error {
	return message.Refuse("refusals/blackjack.too_many_copies", "card", typed.Cards(card.String()), "copies", copies)
}
