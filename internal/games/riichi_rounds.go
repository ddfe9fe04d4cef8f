package games

import (
	"slices"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/riichi"
)

// Counted reports whether the table's hands count towards progress.
func (r *Riichi) Counted() bool { return r.setup.Lesson == nil && r.setup.Retry == nil }

// Drain hands over the hands that have ended since a seat's last call, and the header as of the latest.
// A hand that was taken back and played out again comes again, with the same number. It changes nothing in play.
func (r *Riichi) Drain(seat int, names []string) (history.RiichiHeader, []Finished[history.RiichiHand]) {
	header := history.RiichiHeader{Settings: r.setup.Rules.Settings(), Seat: r.seating.referee(seat), Practice: r.practice}
	for other := range riichi.Seats {
		if at := r.seating.referee(other); other < len(names) {
			header.Names[at] = names[other]
		} else if !r.setup.Rules.Length.IsSolo() {
			header.Levels[at] = r.setup.Levels[other-1].Name
		}
	}
	if r.latest.Number > 0 {
		header = header.After(r.latest.Round)
	}
	finished := r.undrained[seat]
	r.undrained[seat] = nil
	return header, finished
}

// finishHand is called when the hand in play has just ended.
func (r *Riichi) finishHand() {
	hand := history.RiichiHand{Solo: r.setup.Rules.Length.IsSolo(), Wall: r.hand.Wall[:], Events: slices.Clone(r.hand.Events)}
	if r.hand.final != nil {
		hand.Events = append(hand.Events, riichi.Event{Kind: riichi.GameEnded, Final: r.hand.final})
	}
	r.latest = Finished[history.RiichiHand]{r.dealt, hand}
	for seat := range r.people {
		r.undrained[seat] = append(r.undrained[seat], r.latest)
	}
}
