package store

import (
	"context"
	"database/sql"
	"errors"

	sqlite3 "modernc.org/sqlite/lib"
)

// Journal keeps the steps of open tables. It is no part of any profile, or of a backup.
type Journal struct{ store *Store }

// Journal is the store's.
func (s *Store) Journal() Journal { return Journal{s} }

var errTaken = errors.New("the journal has an entry of that number")

// Append stores entries, numbered on from first, and the rounds that they finished: all or none. It is not fresh if that number is taken.
func (j Journal) Append(table string, first int, entries []string, finished ...Played) (fresh bool, err error) {
	err = j.store.write(func(tx *sql.Tx) (err error) {
		for i := 0; i < len(entries) && err == nil; i++ {
			_, err = tx.Exec(`INSERT INTO journal (tab, number, at, entry) VALUES (?, ?, ?, ?)`, table, first+i, Now(), entries[i])
		}
		if code(err) == sqlite3.SQLITE_CONSTRAINT {
			return errTaken
		}
		for i := 0; i < len(finished) && err == nil; i++ {
			err = finished[i].save(tx)
		}
		return err
	})
	if errors.Is(err, errTaken) {
		return false, nil
	}
	return err == nil, err
}

// Entries implements table.Journal.
func (j Journal) Entries(table string) ([]string, error) {
	return list(context.Background(), j.store.readers, func(entry *string) []any { return []any{entry} },
		`SELECT entry FROM journal WHERE tab = ? ORDER BY number`, table)
}

// Prune removes the tables whose last step came before a time. Each goes in a transaction of its own, so that play never waits long.
func (j Journal) Prune(ctx context.Context, before Time) error {
	tables, err := list(ctx, j.store.readers, func(table *string) []any { return []any{table} },
		`SELECT tab FROM journal GROUP BY tab HAVING max(at) < ?`, before)
	for i := 0; i < len(tables) && err == nil && ctx.Err() == nil; i++ {
		err = j.store.write(func(tx *sql.Tx) error {
			_, err := tx.Exec(`DELETE FROM journal WHERE tab = ?1 AND NOT EXISTS (SELECT 1 FROM journal WHERE tab = ?1 AND at >= ?2)`, tables[i], before)
			return err
		})
	}
	return err
}
