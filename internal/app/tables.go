package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"maps"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/typed"
)

// tablesKeptFor is how long a table that nobody plays can still be resumed.
const tablesKeptFor = 30 * 24 * time.Hour

// Tables opens and finds tables. It is safe for concurrent use.
type Tables struct {
	store   *store.Store
	saved   func()
	host    table.Host
	failing sync.Map // of the recorders whose saves are failing, as keys
}

// NewTables stores each person's finished rounds, unless the store is nil, and then calls saved, which must not block.
func NewTables(s *store.Store, saved func()) *Tables {
	t := &Tables{store: s, saved: saved}
	t.host.Make = t.makeGame
	return t
}

// NewLastingTables also stores every move, so that a table outlives the process.
func NewLastingTables(s *store.Store, saved func()) *Tables {
	t := NewTables(s, saved)
	if s != nil {
		t.host.Journal = journal{s.Journal()}
	}
	return t
}

// Prune removes the tables that nobody has played for tablesKeptFor.
func (t *Tables) Prune(ctx context.Context) error {
	if t.store == nil {
		return nil
	}
	return t.store.Journal().Prune(ctx, store.Now()-store.Time(tablesKeptFor.Milliseconds()))
}

// Open sets up the table that a query describes: "game", the table's options, and
// either that game's own fields or a "retry" of one of the profile's decisions.
func (t *Tables) Open(ctx context.Context, profile store.Profile, query Query) (*table.Table, error) {
	if query["game"] == "" {
		return nil, message.Refuse("refusals/input.missing_field", "name", "game")
	}
	kinds := []string{history.Blackjack, history.Riichi}
	kind, kindErr := typed.Choice("game", query["game"], kinds...)
	options, optionsErr := openingOptions(query)
	if err := cmp.Or(kindErr, optionsErr); err != nil {
		return nil, err
	}
	fields := maps.Clone(query)
	fields["game"] = kinds[kind]
	if _, retried := query["retry"]; retried {
		if err := addRetried(ctx, profile, fields); err != nil {
			return nil, err
		}
	}
	return t.host.Open(table.Setup{Game: kinds[kind], Fields: fields, Options: options})
}

func (t *Tables) venue(link *table.Link) games.Venue {
	return games.Venue{Link: link, KeeperFor: func(who table.Person) games.Keeper { return t.newRecorder(who, link) }}
}

func (t *Tables) makeGame(fields map[string]string, link *table.Link) (table.Game, error) {
	venue := t.venue(link)
	if _, retried := fields["retry"]; retried {
		return newRetry(venue, fields)
	} else if fields["game"] == history.Blackjack {
		return newBlackjack(venue, fields)
	}
	return newRiichi(venue, fields)
}

// randomKey is too long to search.
func randomKey(link *table.Link) (key [32]byte) {
	copy(key[:], table.Input(link, func() []byte {
		_, _ = rand.Read(key[:]) // It never fails.
		return key[:]
	}))
	return key
}

// Find returns the table with that id.
func (t *Tables) Find(id string) (*table.Table, error) { return t.host.Find(id) }

// Count is how many tables are in memory.
func (t *Tables) Count() int { return t.host.Count() }

// Join seats a person with their profile's bankroll, and returns the token that proves
// the seat. Their rounds are stored for that profile; the zero Profile keeps nothing.
func Join(at *table.Table, profile store.Profile, name string) (_ *Seat, token string, err error) {
	who := table.Person{Name: name}
	if profile.Store() != nil {
		who.Key = profile.Key()
	}
	seat, token, err := at.Join(who)
	return &Seat{seat}, token, err
}

// SitAlone opens a table, takes its first seat and starts it.
func (t *Tables) SitAlone(ctx context.Context, profile store.Profile, query Query) (*Seat, error) {
	opened, err := t.Open(ctx, profile, query)
	if err != nil {
		return nil, err
	}
	seat, _, err := Join(opened, profile, "")
	if err != nil {
		return nil, err
	}
	return seat, seat.Start()
}

// Close stops the clocks, and tries once more to store what could not be.
func (t *Tables) Close() {
	t.host.Close()
	t.failing.Range(func(r, _ any) bool {
		r.(*recorder).flush(false)
		return true
	})
}
