// Package store keeps what people have played in one SQLite file, which several
// processes may have open at once. It knows no game: headers, events and
// positions are versioned JSON that package history reads.
package store

import (
	"context"
	"database/sql"
	"errors"
	"math"
	"sync"
	"time"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	writer  *sql.DB // one connection, so that this process's writers queue rather than poll
	readers *sql.DB

	mu      sync.Mutex
	trouble error
}

// Amount is millionths of a game's unit: a bet or a point.
type Amount int64

// AmountOf rounds a number of units.
func AmountOf(units float64) Amount { return Amount(math.Round(units * 1e6)) }

// Units is the inverse of AmountOf.
func (a Amount) Units() float64 { return float64(a) / 1e6 }

// Time is Unix milliseconds.
type Time int64

// Now is the present.
func Now() Time { return Time(time.Now().UnixMilli()) }

// Trouble is a refusal that says why progress is not being saved, or nil while it is.
func (s *Store) Trouble() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.trouble
}

// Close waits for the queries in progress.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writer.Close()) }

// write runs a transaction. No context cancels it: what was played is kept though its player has left.
func (s *Store) write(change func(*sql.Tx) error) error {
	tx, err := s.writer.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // It does nothing after a commit.
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// list runs a query. fields returns where each column of a row goes.
func list[T any](ctx context.Context, db querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }() // Err has any error.
	var items []T
	for rows.Next() {
		var item T
		if err := rows.Scan(fields(&item)...); err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, rows.Err()
}
