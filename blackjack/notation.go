package blackjack

import (
	"strings"
	"unicode"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// maxTypedCards is twice the largest shoe, which leaves room to stack many rounds.
const maxTypedCards = 2 * maxDecks * 52

// ParseCard reads exactly one card, in any form that ParseCards takes.
func ParseCard(text string) (Card, error) {
	cards, err := ParseCards(text)
	if err != nil {
		return 0, err
	}
	if len(cards) != 1 {
		return 0, message.Refuse("refusals/blackjack.one_card", "text", text)
	}
	return cards[0], nil
}

// ParseCards reads up to 832 cards as people type them, in either case:
// "A,T,6", "a 10 6", "AT6", "K♠ 6♥", "♠K", "10-S", "Ks".
func ParseCards(text string) (Hand, error) {
	cards := Hand{}
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;+/、", r) }
	for word := range strings.FieldsFuncSeq(typed.Narrow(text), isSeparator) {
		var ok bool
		if cards, ok = appendCards(cards, word); !ok {
			return nil, message.Refuse("refusals/blackjack.unknown_card", "card", word)
		}
		if len(cards) > maxTypedCards {
			return nil, message.Refuse("refusals/blackjack.too_many_cards", "most", maxTypedCards)
		}
	}
	return cards, nil
}

// noise drops hyphens and the selectors that ask for a suit as text or as an emoji.
var noise = strings.NewReplacer("-", "", "\ufe0e", "", "\ufe0f", "", "10", "T")

// appendCards reads a run of cards. A run that starts with a suit has every suit before its rank.
func appendCards(cards Hand, word string) (Hand, bool) {
	rest := []rune(noise.Replace(strings.ToUpper(word)))
	if len(rest) == 0 {
		return cards, false
	}
	suitFirst := suitOf(rest[0]) != NoSuit
	for len(rest) > 0 && len(cards) <= maxTypedCards {
		suit := NoSuit
		if suitFirst {
			if suit, rest = suitOf(rest[0]), rest[1:]; suit == NoSuit || len(rest) == 0 {
				return cards, false
			}
		}
		rank := Rank(strings.IndexRune("A23456789TJQK", rest[0]) + 1)
		if rest = rest[1:]; rank == 0 {
			return cards, false
		}
		if !suitFirst && len(rest) > 0 && suitOf(rest[0]) != NoSuit {
			suit, rest = suitOf(rest[0]), rest[1:]
		}
		cards = append(cards, NewCard(rank, suit))
	}
	return cards, true
}

func suitOf(r rune) Suit {
	switch r {
	case 'S', '♠', '♤':
		return Spades
	case 'H', '♥', '♡':
		return Hearts
	case 'D', '♦', '♢':
		return Diamonds
	case 'C', '♣', '♧':
		return Clubs
	}
	return NoSuit
}
