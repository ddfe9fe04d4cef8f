package table

import (
	"crypto/rand"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/message"
)

const (
	maxTables = 5000
	// A table unused for this long may be closed to make room for a new one.
	idleAfter = 30 * time.Minute
)

// Host keeps the open tables. Its zero value is ready, and it is safe for concurrent use.
type Host struct {
	mu     sync.Mutex
	tables map[string]*Table
}

// Open sets up a table for a game, under an id that cannot be guessed.
func (h *Host) Open(game Game, pace Pace) (*Table, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.tables) >= maxTables && !h.closeIdlest() {
		return nil, message.Refuse("refusals/table.too_many", "most", maxTables)
	}
	if h.tables == nil {
		h.tables = map[string]*Table{}
	}
	t := &Table{id: rand.Text(), game: game, pace: pace, used: time.Now()}
	h.tables[t.id] = t
	return t, nil
}

// Find returns the table with that id.
func (h *Host) Find(id string) (*Table, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t, ok := h.tables[id]
	if !ok {
		return nil, message.Refuse("refusals/table.not_found")
	}
	return t, nil
}

func (h *Host) closeIdlest() bool {
	idlest, since := "", time.Now().Add(-idleAfter)
	for id, t := range h.tables {
		if used := t.lastUsed(); used.Before(since) {
			idlest, since = id, used
		}
	}
	delete(h.tables, idlest)
	return idlest != ""
}
