package history

import (
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Limits on what is read from outside. Nothing that is played comes near them.
const (
	maxText   = 256 << 10 // bytes of a header or a round
	maxEvents = 2000      // of a round
)

// Outcome is what a round means for its header's seat, as it is stored beside the round.
type Outcome struct {
	Net     float64 // in initial bets, or in points
	Tallies map[string]int64
}

// Validate checks a header that came from outside, and returns the check for each of its game's rounds.
// Whatever passes can be replayed, shown and graded. It need not have been played by the rules.
func Validate(kind string, version int, header string) (round func(events string) (Outcome, error), _ error) {
	switch kind {
	case Blackjack:
		h, err := readValid(version, header, BlackjackHeader.Validate)
		return func(events string) (Outcome, error) {
			r, err := readValid(version, events, func(r BlackjackRound) error { return r.Validate(h) })
			if err != nil {
				return Outcome{}, err
			}
			return Outcome{r.Net(h.Seat), r.Tallies(h)}, nil
		}, err
	case Riichi:
		h, err := readValid(version, header, RiichiHeader.Validate)
		return func(events string) (Outcome, error) {
			hand, err := readValid(version, events, func(hand RiichiHand) error { return hand.Validate(h) })
			if err != nil {
				return Outcome{}, err
			}
			return Outcome{float64(hand.Net(h.Seat)), hand.Tallies(h.Seat)}, nil
		}, err
	}
	return nil, invalid("kind")
}

func readValid[T any](version int, text string, validate func(T) error) (value T, err error) {
	if len(text) > maxText {
		return value, invalid("length")
	}
	if value, err = Read[T](version, text); err == nil {
		err = validate(value)
	}
	return value, err
}

func invalid(part string) error { return message.Refuse("refusals/history.unreadable", "cause", part) }

func within[T ~int | ~int64](value, least, most T) bool { return least <= value && value <= most }

func areNames(texts ...string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return !typed.IsPersonName(text) })
}
