package table

import (
	"encoding/json"
	"errors"
)

// Link is a game's line to its table, for use during the table's calls. A nil Link is a table that keeps no journal.
type Link struct {
	replaying bool
	inputs    []json.RawMessage // of the step in progress: those noted so far, or those still to be read back
	err       error
	watched   func() bool
	journaled bool
	enclosed  []any // by the step in progress
}

// Enclose has the Journal store something with the step in progress, so that a crash keeps both or neither.
// It does nothing, and reports false, at a table that keeps no journal. It is not for a call that is replaying.
func (l *Link) Enclose(item any) bool {
	if l == nil || !l.journaled {
		return false
	}
	l.enclosed = append(l.enclosed, item)
	return true
}

// Replaying reports whether the call in progress was made before, so that whatever it stored is stored.
func (l *Link) Replaying() bool { return l != nil && l.replaying }

// Input returns what fetch does, and notes it as JSON. When the table is played
// again it returns the note instead. It is for what may differ another time:
// random keys, stored figures, and the choices of bots.
func Input[T any](l *Link, fetch func() T) (value T) {
	switch {
	case l == nil:
		return fetch()
	case !l.replaying:
		value = fetch()
		note, err := json.Marshal(value)
		l.inputs, l.err = append(l.inputs, note), errors.Join(l.err, err)
	case len(l.inputs) == 0:
		l.err = errors.New("the game wants an input that was not noted")
	default:
		l.inputs, l.err = l.inputs[1:], errors.Join(l.err, json.Unmarshal(l.inputs[0], &value))
	}
	return value
}

// Report tells a seat of an event that the game has just taken in. It leaves out a view that nobody would see.
func (l *Link) Report(game Game, seat int, event any) Report {
	report := Report{Seat: seat, Event: event}
	if l == nil || !l.replaying && (seat != Spectator || l.watched()) {
		report.View = game.View(seat)
	}
	return report
}
