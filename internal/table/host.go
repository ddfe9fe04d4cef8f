package table

import (
	"crypto/rand"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/message"
)

const (
	maxTables = 5000 // in memory
	// A table that nobody watches leaves memory once it has been unused for so long, or sooner to make room.
	idleAfter      = 2 * time.Minute
	idleWhenNeeded = 30 * time.Second
)

// Host keeps the open tables. It is safe for concurrent use once its fields are set.
type Host struct {
	Make Maker
	// Journal may be nil. Tables then stay in memory, and end with the process.
	Journal Journal

	mu     sync.Mutex // taken after a table's, never before
	tables map[string]*Table
}

// Open sets up a table, under an id that cannot be guessed.
func (h *Host) Open(setup Setup) (*Table, error) {
	t := newTable(h, rand.Text())
	h.makeRoom()
	err := t.change(func() error {
		_, err := h.admit(t)
		if err == nil {
			err = t.take(step{Kind: opened, Version: journalVersion, Setup: &setup})
		}
		if err != nil {
			t.close()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return t, nil
}

// Find returns the table with that id, from its journal if it is not in memory.
func (h *Host) Find(id string) (*Table, error) {
	for {
		h.mu.Lock()
		t := h.tables[id]
		h.mu.Unlock()
		if t != nil {
			if t.use() {
				return t, nil
			}
		} else if t, err := h.resume(id); t != nil || err != nil {
			return t, err
		}
	}
}

// resume returns nil if another call has begun to resume the table.
func (h *Host) resume(id string) (*Table, error) {
	if h.Journal == nil {
		return nil, message.Refuse("refusals/table.not_found")
	}
	h.makeRoom()
	t := newTable(h, id)
	t.mu.Lock()
	defer t.mu.Unlock()
	if first, err := h.admit(t); !first {
		return nil, err
	}
	if err := t.resume(); err != nil {
		t.close()
		return nil, err
	}
	t.setTimer(never)
	return t, nil
}

// admit adds a table, unless one with its id is there.
func (h *Host) admit(t *Table) (first bool, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.tables[t.id] != nil:
		return false, nil
	case len(h.tables) >= maxTables:
		return false, message.Refuse("refusals/table.too_many", "most", maxTables)
	case h.tables == nil:
		h.tables = map[string]*Table{}
	}
	h.tables[t.id] = t
	return true, nil
}

func (h *Host) forget(t *Table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.tables[t.id] == t {
		delete(h.tables, t.id)
	}
}

// Count is how many tables are in memory.
func (h *Host) Count() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.tables)
}

// each calls a function on every table, with that table locked.
func (h *Host) each(visit func(*Table)) {
	h.mu.Lock()
	tables := slices.Collect(maps.Values(h.tables))
	h.mu.Unlock()
	for _, t := range tables {
		t.mu.Lock()
		visit(t)
		t.mu.Unlock()
	}
}

func (h *Host) makeRoom() {
	if h.Count() >= maxTables {
		h.each(func(t *Table) { t.closeIfIdle(idleWhenNeeded) })
	}
}

// Close stops every clock, and tries once more to store what could not be.
func (h *Host) Close() { h.each((*Table).saveAndClose) }

// use reports whether the table is still in memory, and keeps it there for a while.
func (t *Table) use() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.used = time.Now()
	return !t.closed
}

// closeIfIdle spares a table that its journal could not bring back as it is.
func (t *Table) closeIfIdle(after time.Duration) bool {
	busy := func(s *Seat) bool { return s.watchers > 0 || !s.deadline.IsZero() }
	if t.host.Journal == nil || time.Since(t.used) < after || len(t.unsaved) > 0 || busy(t.spectator) || slices.ContainsFunc(t.people, busy) {
		return false
	}
	t.close()
	return true
}
