package table

import (
	"slices"
	"time"

	"github.com/parlor/parlor/internal/message"
)

// regather lengthens a call window that people come back to, so that all of them have time to.
const regather = 10 * time.Second

// longestHold ends a hold at a table with no clock. Nobody is shown who holds, so nobody could be asked to let go.
const longestHold = time.Minute

func (t *Table) claiming() bool {
	claimer, ok := t.game.(Claimer)
	return ok && t.games > 0 && claimer.Claiming()
}

// callWindow is 0 where there is nobody to keep a claim from.
func (t *Table) callWindow() time.Duration {
	if t.playing() < 2 {
		return 0
	}
	return time.Duration(t.setup.Options.CallWindow) * time.Second
}

// delaysClaims reports whether the claims stay open for this seat's sake.
func (s *Seat) delaysClaims() bool {
	return s.holding || s.table.callWindow() == 0 && len(s.actions) > 0
}

// claimsDue is when the open claims close, as things stand.
func (t *Table) claimsDue(now time.Time) time.Time {
	delayed := slices.ContainsFunc(t.people, (*Seat).delaysClaims)
	switch window, clock := t.callWindow(), t.clock(); {
	case window == 0 && !delayed:
		return now
	case t.claimsBegan.IsZero():
		return never
	case !delayed:
		return t.claimsBegan.Add(window)
	case clock > 0:
		return t.claimsBegan.Add(max(window, clock))
	case window > 0:
		return t.claimsBegan.Add(longestHold)
	}
	return never
}

// Hold keeps the call window open for up to a turn's clock, until the seat answers or lets go.
// Anyone may, with or without a claim, so the pause is the person's own to give away.
// seq is the seat's latest event, which tells one window from the next.
func (s *Seat) Hold(seq int, holding bool) error {
	return s.change(func(t *Table) error {
		if !t.claiming() || seq != s.log.latest || s.toBot {
			return message.Refuse("refusals/table.window_closed")
		}
		s.holding = holding
		return nil
	})
}
