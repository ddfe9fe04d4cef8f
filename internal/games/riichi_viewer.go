package games

import (
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// RiichiViewer follows stored events as one seat was told them, with no referee.
// Its views and events number seats as the events do, from the first dealer.
type RiichiViewer struct{ seat riichiSeat }

// NewRiichiViewer starts before a deal.
func NewRiichiViewer(rules riichi.Rules, seat int) (*RiichiViewer, error) {
	if seat < 0 || seat >= riichi.Seats {
		return nil, message.Refuse("refusals/history.unreadable", "cause", "seat")
	}
	return &RiichiViewer{riichiSeat{known: riichi.NewView(rules, seat)}}, nil
}

// Hear takes the next event, the referee's or the seat's own, and returns what the seat is told of it.
func (v *RiichiViewer) Hear(e riichi.Event) (RiichiEvent, error) {
	seen := e.SeenBy(v.seat.known.Seat)
	if err := v.seat.known.Clone().Apply(seen); err != nil {
		return RiichiEvent{}, message.Refuse("refusals/history.unreadable", "cause", err.Error())
	}
	v.seat.hear(seen)
	return v.seat.seating.describe(seen), nil
}

// View is the table after the events so far.
func (v *RiichiViewer) View() RiichiView { return v.seat.view() }

// RiichiViewOf is what a seat is shown after events that begin with a deal. Its seats count from the first dealer.
func RiichiViewOf(rules riichi.Rules, seat int, events []riichi.Event) (RiichiView, error) {
	viewer, err := NewRiichiViewer(rules, seat)
	for i := 0; i < len(events) && err == nil; i++ {
		_, err = viewer.Hear(events[i])
	}
	if err != nil {
		return RiichiView{}, err
	}
	return viewer.View(), nil
}
