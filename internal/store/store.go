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

	sqlite3 "modernc.org/sqlite/lib"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	writer  *sql.DB // one connection, so that this process's writers queue rather than poll
	readers readers
	path    string // of the file, even if memory stands in for it

	// writing is held for a transaction. The pool would serve its queue in random order, and leave some waiting very long.
	writing   sync.Mutex
	readOnly  atomic.Bool // the last write found it so
	lockedOut atomic.Bool // the last write waited in vain for another process

	checkpointer checkpointer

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
func (s *Store) Close() error {
	s.checkpointer.close()
	return errors.Join(s.readers.Close(), s.writer.Close())
}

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
	s.writing.Lock()
	defer s.writing.Unlock()
	conn, err := s.writer.Conn(context.Background())
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }() // It only goes back to the pool.
	tx, err := s.begin(conn)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // It does nothing after a commit.
	if err := change(tx); err != nil {
		return err
	}
	if err = tx.Commit(); err == nil {
		s.committed()
	}
	return err
}

// begin waits for another process's lock, unless the last write did so in vain: each of the writes that queued behind it would wait as long again.
func (s *Store) begin(conn *sql.Conn) (*sql.Tx, error) {
	ctx := context.Background()
	tx, err := conn.BeginTx(ctx, nil)
	// Setting the timeout takes no lock and touches no file.
	switch {
	case code(err) == sqlite3.SQLITE_BUSY:
		s.lockedOut.Store(true)
		_, _ = conn.ExecContext(ctx, `PRAGMA busy_timeout(0)`)
	case s.lockedOut.Swap(false):
		_, _ = conn.ExecContext(ctx, `PRAGMA `+waitPragma)
	}
	return tx, err
}
