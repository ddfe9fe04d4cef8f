package store

import (
	"database/sql"
	"sync"
	"sync/atomic"
)

// Sizes of the write-ahead log. SQLite checkpoints a log of longestLog inside a commit, and no more than that stays on the disk.
const (
	pageSize   = 4096
	longestLog = 32 << 20
	longLog    = longestLog * 3 / 4
)

const commitsPerCheckpoint = 200

// checkpointer copies the log into the file while writes go on. Inside a commit, the wait for the disk would hold up every table.
type checkpointer struct {
	commits atomic.Int64
	running sync.Mutex
	closed  bool // guarded by running
}

// committed begins a checkpoint when one is due, unless the last is still running.
func (s *Store) committed() {
	c := &s.checkpointer
	if c.commits.Add(1)%commitsPerCheckpoint != 0 || !s.OnDisk() || !c.running.TryLock() {
		return
	}
	go func() {
		defer c.running.Unlock()
		if !c.closed {
			s.checkpoint()
		}
	}()
}

// checkpoint ignores errors: the log keeps what it holds, and the next write meets the same fault.
func (s *Store) checkpoint() {
	db := openWriter(s.path)
	defer func() { _ = db.Close() }()
	if copyLog(db) < longLog {
		return
	}
	// The log starts again only if a write finds all of it copied. So steady writes wait for the last few pages.
	copyLog(db)
	s.writing.Lock()
	defer s.writing.Unlock()
	copyLog(db)
}

// copyLog returns the log's bytes.
func copyLog(db *sql.DB) int {
	var busy, pages, copied int
	_ = db.QueryRow(`PRAGMA wal_checkpoint(passive)`).Scan(&busy, &pages, &copied)
	return pages * pageSize
}

func (c *checkpointer) close() {
	c.running.Lock()
	defer c.running.Unlock()
	c.closed = true
}
