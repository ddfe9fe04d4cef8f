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
	"sync/atomic"
	"time"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	writer  *sql.DB // one connection, so that this process's writers queue rather than poll
	readers *sql.DB
	path    string // of the file, even if memory stands in for it

	readOnly atomic.Bool // the last write found it so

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

// Close waits for the queries in progress.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writer.Close()) }

// write runs a transaction. No context cancels it: what was played is kept though its player has left.
// If the disk is at fault, the error is also the store's Trouble.
func (s *Store) write(change func(*sql.Tx) error) error {
	trouble := s.Trouble()
	if isDamage(trouble) {
		return trouble
	}
	if s.readOnly.Swap(false) {
		s.reconnect()
	}
	return s.note(s.transact(func(tx *sql.Tx) error {
		if err := change(tx); err != nil || trouble == nil {
			return err
		}
		return touch(tx) // A change of nothing would succeed on a full disk, and end the trouble.
	}))
}

func (s *Store) transact(change func(*sql.Tx) error) error {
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

// each runs a query and passes on its rows one at a time, in one value that it reuses.
func each[T any](ctx context.Context, db querier, fields func(*T) []any, take func(*T) error, query string, args ...any) error {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err has any error.
	item := new(T)
	for into := fields(item); rows.Next(); {
		if err := rows.Scan(into...); err != nil {
			return err
		}
		if err := take(item); err != nil {
			return err
		}
	}
	return rows.Err()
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
