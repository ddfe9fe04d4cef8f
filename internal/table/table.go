package table

import (
	"crypto/rand"
	"crypto/sha256"
	"reflect"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/message"
)

const maxNameLength = 40

// Table is one game and the people at it. It is safe for concurrent use.
type Table struct {
	id   string
	pace Pace

	mu      sync.Mutex
	game    Game
	seats   []*Seat
	started bool
	used    time.Time
}

// ID names the table in routes.
func (t *Table) ID() string { return t.id }

// Join gives a person the next seat, and the token that proves it. The first to join is the host.
func (t *Table) Join(name string) (*Seat, string, error) {
	name = strings.TrimSpace(name)
	if utf8.RuneCountInString(name) > maxNameLength || strings.ContainsFunc(name, unicode.IsControl) {
		return nil, "", message.Refuse("refusals/table.bad_name", "most", maxNameLength)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.started {
		return nil, "", message.Refuse("refusals/table.started")
	}
	if len(t.seats) == t.game.Seats() {
		return nil, "", message.Refuse("refusals/table.full")
	}
	token := rand.Text()
	seat := &Seat{table: t, index: len(t.seats), name: name, tokenHash: sha256.Sum256([]byte(token)), decision: 1}
	t.seats, t.used = append(t.seats, seat), time.Now()
	return seat, token, nil
}

// Seat returns the seat that a token proves.
func (t *Table) Seat(token string) (*Seat, error) {
	hash := sha256.Sum256([]byte(token))
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, seat := range t.seats {
		if seat.tokenHash == hash {
			t.used = time.Now()
			return seat, nil
		}
	}
	return nil, message.Refuse("refusals/table.bad_token")
}

func (t *Table) names() (names []string) {
	for _, seat := range t.seats {
		names = append(names, seat.name)
	}
	return names
}

func (t *Table) lastUsed() time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.used
}

// advance tells the seats what the game reported, and asks each its next
// decision. A seat keeps its decision number while others act, unless what it
// was asked has changed.
func (t *Table) advance(reports []Report) {
	for _, report := range reports {
		if report.Seat < len(t.seats) {
			t.seats[report.Seat].log.add(report.Event, report.View)
		}
	}
	for _, seat := range t.seats {
		actions := t.game.Actions(seat.index)
		if len(seat.actions) > 0 && !reflect.DeepEqual(actions, seat.actions) {
			seat.decision++
		}
		seat.actions = actions
	}
}
