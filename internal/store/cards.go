package store

import "database/sql"

// Card is a mistake to practise, and when to do so next.
type Card struct {
	Kind  string
	Key   string // the same for the same mistake, however often it is made
	Topic string
	// Game, Round and Event say where it was last made. That game may have been deleted.
	Game         string
	Round, Event int
	Changed      Time // of two copies of a card, an import keeps the later
	Schedule
	Version  int // of Position
	Position string
}

// Schedule is how well a card is remembered. All but Due are zero before its first answer.
type Schedule struct {
	Due, Reviewed         Time
	Stability, Difficulty float64
	Reviews, Lapses       int
}

// Answer is one answer to a drill.
type Answer struct {
	ID                       string // random
	Kind, Drill, Topic, Spot string
	At                       Time
	Correct                  bool
	Millis                   int // how long it took
}

// makeDue adds the card of a mistake made at that time, or brings forward the one that it has.
func makeDue(tx *sql.Tx, profile int64, c Card, made Time) error {
	_, err := tx.Exec(`INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?8, ?8, 0, 0, 0, 0, 0, ?9, ?10)
		ON CONFLICT DO UPDATE SET game = excluded.game, round = excluded.round, event = excluded.event,
			changed = max(changed, ?8), due = min(due, ?8), version = ?9, position = ?10`,
		profile, c.Kind, c.Key, c.Topic, c.Game, c.Round, c.Event, made, c.Version, c.Position)
	return err
}
