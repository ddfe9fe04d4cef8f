package store

import (
	"context"
	"database/sql"
	"fmt"
)

// What a guest keeps. The oldest goes first.
const (
	guestGameBytes    = 10 << 20
	guestCards        = 1000
	guestAnswers      = 10_000
	guestSettingBytes = 64 << 10
)

// TidyGuests removes the guests who have not come back, and what the others hold beyond their limits.
// Each removal is a transaction of its own, so that play never waits long.
func (s *Store) TidyGuests(ctx context.Context) error {
	before := Now() - guestsKeptFor
	gone, err := listIDs(ctx, s.readers, `SELECT profile FROM guests WHERE seen < ?`, before)
	for i := 0; i < len(gone) && err == nil && ctx.Err() == nil; i++ {
		err = s.write(func(tx *sql.Tx) error { return deleteProfile(tx, gone[i]) })
	}
	if err != nil {
		return err
	}
	guests, err := listIDs(ctx, s.readers, `SELECT profile FROM guests`)
	for i := 0; i < len(guests) && err == nil; i++ {
		err = s.trimGuest(ctx, guests[i])
	}
	return err
}

func (s *Store) trimGuest(ctx context.Context, profile int64) error {
	games, err := listIDs(ctx, s.readers, `SELECT id FROM (SELECT id, sum(size) OVER (ORDER BY began DESC, id DESC) AS total FROM (SELECT id, began,
		octet_length(header) + (SELECT total(octet_length(events)) FROM rounds WHERE game = games.id) AS size FROM games WHERE profile = ?))
		WHERE total > ?`, profile, guestGameBytes)
	for i := 0; i < len(games) && err == nil && ctx.Err() == nil; i++ {
		err = s.exec(`DELETE FROM games WHERE id = ? AND profile = ?`, games[i], profile)
	}
	if err == nil {
		err = s.keepLatest(ctx, profile, "cards", "changed", guestCards)
	}
	if err == nil {
		err = s.keepLatest(ctx, profile, "answers", "at", guestAnswers)
	}
	return err
}

// keepLatest leaves a profile at most so many rows of a table, by a column of times.
func (s *Store) keepLatest(ctx context.Context, profile int64, table, column string, most int) error {
	last, err := listIDs(ctx, s.readers, fmt.Sprintf(`SELECT %s FROM %s WHERE profile = ? ORDER BY 1 DESC LIMIT 1 OFFSET ?`, column, table), profile, most)
	if len(last) == 0 {
		return err
	}
	return s.exec(fmt.Sprintf(`DELETE FROM %s WHERE profile = ? AND %s <= ?`, table, column), profile, last[0])
}

// exec is a write of one statement.
func (s *Store) exec(statement string, args ...any) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}
