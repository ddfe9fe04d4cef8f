package store

import (
	"context"
	"database/sql"
)

// Deck is a profile's cards of one kind of game, or only those of one topic.
type Deck struct {
	profile     Profile
	kind, topic string
}

// Deck picks cards. The topic "" is every topic.
func (p Profile) Deck(kind, topic string) Deck { return Deck{p, kind, topic} }

// inDeck narrows a query to a deck, and leaves parameters from ?4 on to the rest.
const inDeck = ` FROM cards INDEXED BY cards_by_due WHERE profile = ?1 AND kind = ?2 AND ?3 IN ('', topic) `

const queuedColumns = `kind, key, topic, game, round, event, changed, due, reviewed, stability, difficulty, reviews, lapses, version, position`

func queuedFields(c *Card) []any {
	return []any{
		&c.Kind, &c.Key, &c.Topic, &c.Game, &c.Round, &c.Event, &c.Changed,
		&c.Due, &c.Reviewed, &c.Stability, &c.Difficulty, &c.Reviews, &c.Lapses, &c.Version, &c.Position,
	}
}

// Standing counts a deck.
type Standing struct {
	Cards, Due int
	Next       Time // when the first card that is not yet due will be; 0 if there is none
}

// Standing counts the cards at a time.
func (d Deck) Standing(ctx context.Context, now Time) (Standing, error) {
	return only(list(ctx, d.profile.store.readers, func(s *Standing) []any { return []any{&s.Cards, &s.Due, &s.Next} },
		`SELECT count(*), count(*) FILTER (WHERE due <= ?4), coalesce(min(due) FILTER (WHERE due > ?4), 0)`+inDeck,
		d.profile.id, d.kind, d.topic, now))
}

// Due lists up to so many of the cards that are due, the longest due first, after skipping some.
func (d Deck) Due(ctx context.Context, now Time, skip, most int) ([]Card, error) {
	return list(ctx, d.profile.store.readers, queuedFields, `SELECT `+queuedColumns+inDeck+`AND due <= ?4 ORDER BY due LIMIT ?5 OFFSET ?6`,
		d.profile.id, d.kind, d.topic, now, most, skip)
}

// Missed lists the cards that an answer between two times left due, the earliest first.
func (d Deck) Missed(ctx context.Context, from, to Time, most int) ([]Card, error) {
	return list(ctx, d.profile.store.readers, queuedFields,
		`SELECT `+queuedColumns+inDeck+`AND due BETWEEN ?4 AND ?5 AND due = reviewed ORDER BY due LIMIT ?6`,
		d.profile.id, d.kind, d.topic, from, to, most)
}

// Postpone changes when cards are due, and nothing else about them.
func (d Deck) Postpone(until Time, keys ...string) error {
	return d.profile.store.write(func(tx *sql.Tx) (err error) {
		for i := 0; i < len(keys) && err == nil; i++ {
			_, err = tx.Exec(`UPDATE cards SET due = ? WHERE profile = ? AND kind = ? AND key = ?`, until, d.profile.id, d.kind, keys[i])
		}
		return err
	})
}

// Drop removes a card, if it is there. Making the mistake again makes a new one.
func (d Deck) Drop(key string) error {
	return d.profile.store.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM cards WHERE profile = ? AND kind = ? AND key = ?`, d.profile.id, d.kind, key)
		return err
	})
}
