package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlor/parlor/internal/message"
)

const (
	// rematchGrace is how long a rematch waits for somebody who has dropped, as in a reload or a restart.
	rematchGrace = 10 * time.Second
	// rematchPatience is how long it waits for somebody whose page is open, since nobody may be looking at it.
	rematchPatience = time.Minute
)

// Rematch asks for another game with the same people and rules. It begins once everyone who is still here has asked, or had time to.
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
	if !slices.ContainsFunc(t.people, func(s *Seat) bool { return s.rematch }) {
		t.rematchAsked = never
		return never
	}
	t.rematchAsked = cmp.Or(t.rematchAsked, now)
	due := now
	for _, seat := range t.people {
		until := cmp.Or(seat.heard, t.loaded).Add(rematchGrace)
		if seat.watchers > 0 {
			until = t.rematchAsked.Add(rematchPatience)
		}
		if !seat.rematch && !seat.toBot && until.After(due) {
			due = until
		}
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
	t.game, t.games, t.rematchAsked = game, t.games+1, never
	for _, seat := range t.people {
		seat.toBot, seat.rematch, seat.idle, seat.last = !seat.rematch, false, false, nil
		if seat.staysAway = seat.staysAway && seat.toBot; seat.toBot {
			reports = append(reports, game.Delegate(seat.index, true)...)
		}
	}
	return reports, nil
}
