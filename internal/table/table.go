package table

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/message"
)

// SpectatorToken stands for a token to anyone who knows the table's id and only watches.
const SpectatorToken = "spectator"

// Table is one game after another, and the people at them. It is safe for concurrent use.
type Table struct {
	id   string
	host *Host

	mu sync.Mutex
	// The journal's steps give these again.
	setup     Setup
	game      Game
	games     int     // how many have started
	people    []*Seat // in the order that they came; the first is the host
	spectator *Seat

	link     Link
	saved    int // entries in the journal
	unsaved  []string
	enclosed []any // by the unsaved steps

	claimsBegan  time.Time
	rematchAsked time.Time // first, in this run
	resting      bool      // nobody has been here for a while, so no clock starts
	loaded       time.Time // into memory
	used         time.Time
	timer        *time.Timer
	changed      chan struct{} // nil until a watcher waits
	closed       bool          // it has left memory, and Host.Find gives another copy
}

func newTable(host *Host, id string) *Table {
	t := &Table{id: id, host: host, loaded: time.Now(), used: time.Now()}
	t.link.journaled = host.Journal != nil
	t.spectator = &Seat{table: t, index: Spectator}
	t.link.watched = func() bool { return t.spectator.watchers > 0 }
	return t
}

// ID names the table in routes.
func (t *Table) ID() string { return t.id }

// Join gives a person the first seat that the game will, and the token that proves it. The first to join is the host.
func (t *Table) Join(who Person) (seat *Seat, token string, err error) {
	who.Name, token = strings.TrimSpace(who.Name), rand.Text()
	if err := checkName(who.Name); err != nil {
		return nil, "", err
	}
	err = t.change(func() error {
		err := message.Refuse("refusals/table.full")
		for index := 0; index < t.game.Seats() && err != nil; index++ {
			if t.seat(index) == nil {
				err = t.take(step{Kind: joined, Seat: index, Person: &who, Hash: hashOf(token)})
			}
		}
		if err == nil {
			seat = t.people[len(t.people)-1]
			seat.heard = time.Now()
		}
		return err
	})
	return seat, token, err
}

func hashOf(token string) []byte {
	hash := sha256.Sum256([]byte(token))
	return hash[:]
}

// Seat returns the seat that a token proves, and notes that its person is here.
func (t *Table) Seat(token string) (*Seat, error) {
	if token == SpectatorToken {
		return t.spectator, nil
	}
	hash := hashOf(token)
	t.mu.Lock()
	defer t.mu.Unlock()
	at := slices.IndexFunc(t.people, func(seat *Seat) bool { return bytes.Equal(seat.hash, hash) })
	if at < 0 {
		return nil, message.Refuse("refusals/table.bad_token")
	}
	seat := t.people[at]
	if seat.heard = time.Now(); t.resting && !t.closed {
		return seat, t.settle()
	}
	return seat, nil
}

// seat returns nil for an empty one.
func (t *Table) seat(index int) *Seat {
	if index == Spectator {
		return t.spectator
	}
	for _, seat := range t.people {
		if seat.index == index {
			return seat
		}
	}
	return nil
}

// change runs a function that takes steps. Nobody sees them before they are in the journal.
func (t *Table) change(steps func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed {
		return message.Refuse("refusals/table.moved")
	}
	err := steps()
	if t.closed {
		return err
	}
	return cmp.Or(err, t.settle())
}

// settle takes the steps that are due, saves, wakes the watchers, and sets the timer for what comes next.
func (t *Table) settle() error {
	next, err := t.runClocks()
	if t.closed {
		return err
	}
	began := time.Now()
	if err = cmp.Or(err, t.save()); !t.closed {
		t.wakeWatchers()
		t.setTimer(t.putBack(next, time.Since(began)))
	}
	return err
}

// close takes the table out of memory.
func (t *Table) close() {
	t.closed, t.unsaved, t.enclosed = true, nil, nil
	if t.timer != nil {
		t.timer.Stop()
	}
	t.wakeWatchers()
	t.host.forget(t)
}
