// Package counting reads one tag or one step of a ramp, so that a file can say which of its lines is wrong.
package counting

import (
	"math"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// MaxBet is the largest bet of a ramp, in units.
const MaxBet = 1000

const (
	maxCount = 10000
	maxTag   = 20
)

// Tag reads the tag of a card: a multiple of a half.
func Tag(card blackjack.Card, text string) (float64, error) {
	tag, ok := typed.Decimal(text)
	if !ok || !IsTag(tag) {
		return 0, RefuseTag(card, text)
	}
	return tag, nil
}

// RefuseTag refuses text as the tag of a card.
func RefuseTag(card blackjack.Card, text string) error {
	return message.Refuse("refusals/count.bad_tag", "card", card.String(), "value", text, "most", maxTag)
}

// IsTag reports whether Tag takes the number.
func IsTag(tag float64) bool { return math.Abs(tag) <= maxTag && 2*tag == math.Round(2*tag) }

// step is count.Step, which this package cannot import.
type step = struct {
	Count int `json:"count"`
	Bet   int `json:"bet"`
}

// AddStep reads one more step of a ramp, whose count must be above the last one's.
func AddStep[Ramp ~[]S, S ~step](ramp *Ramp, count, bet string) (err error) {
	var next step
	if next.Count, err = typed.Int("count", count, -maxCount, maxCount); err != nil {
		return err
	}
	if next.Bet, err = typed.Int("bet", bet, 0, MaxBet); err != nil {
		return err
	}
	if n := len(*ramp); n > 0 {
		if last := step((*ramp)[n-1]); next.Count <= last.Count {
			return message.Refuse("refusals/count.ramp_order", "count", next.Count, "last", last.Count)
		}
	}
	*ramp = append(*ramp, S(next))
	return nil
}
