package games

import (
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/riichi"
)

// report tells every person, and the spectators, their part of an event.
func (r *Riichi) report(event riichi.Event) (reports []table.Report) {
	for seat := table.Spectator; seat < riichi.Seats; seat++ {
		if heard := r.heardBy(seat); heard != nil {
			seen := event.SeenBy(heard.known.Seat)
			heard.hear(seen)
			reports = append(reports, r.venue.Link.Report(r, seat, r.seating.describe(seen)))
		}
	}
	return reports
}

func (r *Riichi) heardBy(seat int) *riichiSeat {
	if seat == table.Spectator {
		return r.spectator
	}
	return r.players[seat].heard
}

// View implements table.Game.
func (r *Riichi) View(seat int) any {
	heard := r.heardBy(seat)
	if heard == nil {
		heard = r.newSeat(seat)
	}
	view := heard.view()
	view.Practice = r.practice
	for other := range r.players {
		view.Players[other].Level = r.levelOf(other)
	}
	if view.Result != nil {
		view.Result.Last = r.isLastHand()
	}
	if seat != table.Spectator {
		view.Seed, view.TakeBack, view.Lesson = r.setup.Seed, r.lastChoice() >= 0, r.lessonStep(view.Known)
	}
	return view
}
