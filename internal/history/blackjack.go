package history

import (
	"errors"
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// BlackjackHeader is what the rounds of one stored game share.
type BlackjackHeader struct {
	Preset   string            `json:"preset"`
	Settings map[string]string `json:"rules"` // every switch, so that a changed preset changes no old game
	Chips    bool              `json:"chips"` // else each round is for one unit and a tally
	Seat     int               `json:"seat"`
	Seats    int               `json:"seats"`
	Names    []string          `json:"names,omitempty"` // by seat, as the last round at a shared table found them
}

// Rules reads the header's settings.
func (h BlackjackHeader) Rules() (blackjack.Rules, error) {
	rules, err := blackjack.Preset(blackjack.Presets()[0])
	for _, s := range blackjack.Switches() {
		if value, ok := h.Settings[s.Key]; ok && err == nil {
			err = rules.Set(s.Key, value)
		}
	}
	return rules, err
}

// BlackjackRound stands alone: it says what had left the shoe before it.
type BlackjackRound struct {
	Discards Discards `json:"discards,omitempty"`
	Left     int      `json:"left,omitzero"`
	// Refilled is the chips that the house gave the seat since its last round.
	Refilled blackjack.Money `json:"refilled,omitzero"`
	// Basis and Count are what the person asked the coach to go by; empty for a fresh shoe.
	Basis string `json:"basis,omitempty"`
	Count string `json:"count,omitempty"`
	// Names are by seat, since seats change hands in a game. One that no person was dealt into has none.
	Names []string `json:"names,omitempty"`
	Bots  []int    `json:"bots,omitempty"` // the seats whose hands a bot was dealt
	// Auto lists, as in BlackjackDecision.Event, the seat's decisions that a clock or a bot made.
	Auto   []int             `json:"auto,omitempty"`
	Events []blackjack.Event `json:"events"` // from the phase Dealing to RoundSettled
}

// Before is the table just before the first event of a round, which has that number.
func (r BlackjackRound) Before(rules blackjack.Rules, seats, number int) blackjack.View {
	view := blackjack.NewView(rules, seats)
	view.Round, view.Left, view.Discards = number-1, r.Left, slices.Clone(blackjack.Hand(r.Discards))
	return view
}

// DealtWithout is the cards that were out of the shoe at the deal: none if the round began with a shuffle.
func (r BlackjackRound) DealtWithout() blackjack.Hand {
	if len(r.Events) > 1 && r.Events[1].Kind == blackjack.Shuffled {
		return nil
	}
	return blackjack.Hand(r.Discards)
}

// Discards are cards in no order. They are stored as a digit for each card of a
// deck, its copies: ace to king of spades, and then of hearts, diamonds and clubs.
type Discards []blackjack.Card

const (
	ranks = int(blackjack.King)
	deck  = 4 * ranks
)

// MarshalText implements encoding.TextMarshaler.
func (d Discards) MarshalText() ([]byte, error) {
	digits := slices.Repeat([]byte{'0'}, deck)
	for _, card := range d {
		digits[int(card.Suit()-blackjack.Spades)*ranks+int(card.Rank()-blackjack.Ace)]++
	}
	return digits, nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Discards) UnmarshalText(digits []byte) error {
	if len(digits) != deck || slices.ContainsFunc(digits, func(digit byte) bool { return digit < '0' || digit > '8' }) {
		return errors.New("discards")
	}
	*d = nil
	for i, digit := range digits {
		card := blackjack.NewCard(blackjack.Ace+blackjack.Rank(i%ranks), blackjack.Spades+blackjack.Suit(i/ranks))
		*d = append(*d, slices.Repeat([]blackjack.Card{card}, int(digit-'0'))...)
	}
	return nil
}
