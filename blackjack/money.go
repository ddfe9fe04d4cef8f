package blackjack

import (
	"math"
	"strconv"

	"github.com/parlor/parlor/internal/message"
)

// Money is an amount in thousandths of a chip. Bets are whole chips, so that no
// payout, surrender or insurance is ever rounded. In JSON it is a number of chips.
type Money int64

// Chip is the smallest bet.
const Chip Money = 1000

// Chips returns the amount in chips.
func (m Money) Chips() float64 { return float64(m) / float64(Chip) }

// String writes the amount in chips: "7.5".
func (m Money) String() string { return strconv.FormatFloat(m.Chips(), 'f', -1, 64) }

// MarshalJSON writes the amount in chips.
func (m Money) MarshalJSON() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalJSON reads an amount in chips.
func (m *Money) UnmarshalJSON(data []byte) error {
	chips, err := strconv.ParseFloat(string(data), 64)
	if err != nil || !(math.Abs(chips) <= 1e12) {
		return message.Refuse("refusals/blackjack.bad_money", "value", string(data))
	}
	*m = Money(math.Round(chips * float64(Chip)))
	return nil
}

// Bet is what a seat brings to a round.
type Bet struct {
	Stake   Money // whole chips; 0 sits the round out
	Reserve Money // what the seat can add for doubles, splits and insurance
}
