package table

import (
	"cmp"
	"time"

	"github.com/parlor/parlor/internal/message"
)

// rematchGrace is how long a rematch waits for somebody who has dropped, as in a reload or a restart.
const rematchGrace = 10 * time.Second

// Rematch asks for another game with the same people and rules. It begins once everyone who is still here has asked.
func (s *Seat) Rematch() error {
	return s.change(func(t *Table) error {
		if !t.game.Over() {
			return message.Refuse("refusals/table.not_over")
		} else if s.rematch {
			return nil
		}
		return t.take(step{Kind: askedRematch, Seat: s.index})
	})
}

// rematchDue is when the rematch begins, as things stand.
func (t *Table) rematchDue(now time.Time) time.Time {
	due, asked := now, false
	for _, seat := range t.people {
		switch gone := cmp.Or(seat.heard, t.loaded).Add(rematchGrace); {
		case seat.rematch:
			asked = true
		case seat.toBot:
		case seat.watchers > 0:
			return never
		case gone.After(due):
			due = gone
		}
	}
	if !asked {
		return never
	}
	return due
}

// rematch starts the next game. Bots play for those who did not ask for it.
func (t *Table) rematch() ([]Report, error) {
	game, err := t.host.Make(t.setup.Fields, &t.link)
	if err != nil {
		return nil, err
	}
	for _, seat := range t.people {
		if _, err := game.Sit(seat.index, seat.person); err != nil {
			return nil, err
		}
	}
	reports, err := game.Start()
	if err != nil {
		return nil, err
	}
	t.game, t.games = game, t.games+1
	for _, seat := range t.people {
		seat.toBot, seat.rematch, seat.idle, seat.last = !seat.rematch, false, false, nil
		if seat.staysAway = seat.staysAway && seat.toBot; seat.toBot {
			reports = append(reports, game.Delegate(seat.index, true)...)
		}
	}
	return reports, nil
}
