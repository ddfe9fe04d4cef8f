package blackjack

// Rank is a card's face. Ace through Ten equal their pips, so Rank(5) is a five.
type Rank uint8

// The ranks that have a name.
const (
	Ace   Rank = 1
	Ten   Rank = 10
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Suit is a card's suit. It never affects play.
type Suit uint8

// The suits. A card typed without one has NoSuit.
const (
	NoSuit Suit = iota
	Spades
	Hearts
	Diamonds
	Clubs
)

// Card is a rank and a suit. The zero Card is no card; in a query, a Ten with
// NoSuit stands for any ten-valued card.
type Card uint8

// NewCard makes the card with that rank and suit.
func NewCard(rank Rank, suit Suit) Card { return Card(rank) | Card(suit)<<4 }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c & 15) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c >> 4) }

// Value is what the card counts, from 1 for an ace to 10.
func (c Card) Value() int { return int(min(c.Rank(), Ten)) }

func (c Card) valid() bool { return c.Rank() >= Ace && c.Rank() <= King && c.Suit() <= Clubs }

// String writes the rank, A23456789TJQK, and then the suit if there is one, shdc: "Ks", "T".
func (c Card) String() string {
	if !c.valid() {
		return "?"
	}
	text := string(" A23456789TJQK"[c.Rank()])
	if c.Suit() != NoSuit {
		text += string(" shdc"[c.Suit()])
	}
	return text
}

// MarshalText writes the card as String does.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads one card as ParseCard does.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCard(string(text))
	return err
}
