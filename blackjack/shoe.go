package blackjack

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/message"
)

// ShoeSize is how many cards a full shoe holds; 0 with infinite decks.
func (r Rules) ShoeSize() int { return r.Decks * 4 * (9 + r.Tens) }

// CutCard is how many cards lie behind the cut card. A shoe with no more than
// that left is shuffled before the next round.
func (r Rules) CutCard() int {
	return r.ShoeSize() - int(math.Round(r.Penetration*float64(r.ShoeSize())))
}

// shoe holds the cards that are still to come, the next one first.
type shoe struct {
	rules Rules
	rng   *rand.Rand
	deck  Hand // one of each card
	cards Hand // with infinite decks, only the stacked ones
}

func newShoe(rules Rules, source rand.Source) *shoe {
	s := &shoe{rules: rules, rng: rand.New(source)}
	for suit := Spades; suit <= Clubs; suit++ {
		for _, rank := range rules.Ranks() {
			s.deck = append(s.deck, NewCard(rank, suit))
		}
	}
	s.fill()
	return s
}

// fill shuffles a full shoe.
func (s *shoe) fill() { s.shuffle(slices.Repeat(s.deck, s.rules.Decks)) }

// shuffle makes these cards the shoe, in an order drawn by Fisher-Yates.
func (s *shoe) shuffle(cards Hand) {
	s.rng.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	s.cards = cards
}

// draw takes the next card. A finite shoe must not be empty.
func (s *shoe) draw() Card {
	if len(s.cards) == 0 && s.rules.Decks == InfiniteDecks {
		return s.deck[s.rng.IntN(len(s.deck))]
	}
	card := s.cards[0]
	s.cards = s.cards[1:]
	return card
}

// stack moves these cards to the top, choosing a suit for those without one.
func (s *shoe) stack(wanted Hand) error {
	if err := s.rules.CheckCards(wanted); err != nil {
		return err
	}
	top, rest := make(Hand, len(wanted)), slices.Clone(s.cards)
	// The more exactly a card is named, the sooner it picks, so that no looser one takes its only match.
	for looseness := range 3 {
		for i, want := range wanted {
			if want.looseness() != looseness {
				continue
			}
			if s.rules.Decks == InfiniteDecks {
				rest = slices.Clone(s.deck)
				s.rng.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
			}
			at := slices.IndexFunc(rest, func(c Card) bool {
				return c == want || want.Suit() == NoSuit && c.Rank() == want.Rank()
			})
			if at < 0 && looseness == 2 {
				at = slices.IndexFunc(rest, func(c Card) bool { return c.Value() == 10 })
			}
			if at < 0 {
				return message.Refuse("refusals/blackjack.stack_late")
			}
			top[i] = rest[at]
			rest = slices.Delete(rest, at, at+1)
		}
	}
	if s.rules.Decks == InfiniteDecks {
		rest = nil
	}
	// Picking the first match pushed the other copies back, so shuffle again.
	s.shuffle(rest)
	s.cards = append(top, s.cards...)
	return nil
}

// looseness is 0 for a card with a suit, 1 for a rank and 2 for any ten-valued card.
func (c Card) looseness() int {
	switch {
	case c.Suit() != NoSuit:
		return 0
	case c.Rank() != Ten:
		return 1
	}
	return 2
}
