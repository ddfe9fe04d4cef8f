package app

import (
	"cmp"
	"context"
	"maps"
	"sync"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/typed"
)

// Tables opens and finds tables. Its zero value is ready, and it is safe for concurrent use.
type Tables struct {
	// Saved, unless nil, is called after each save of a round. It must not block.
	Saved func()

	host      table.Host
	mu        sync.Mutex
	companies map[string]*company // by table
	swept     int                 // how many of them were open when last counted
}

// Open sets up the table that a query describes: "game", "pace", and either
// that game's own fields or a "retry" of one of the profile's decisions.
func (t *Tables) Open(ctx context.Context, profile store.Profile, query Query) (*table.Table, error) {
	if query["game"] == "" {
		return nil, message.Refuse("refusals/input.missing_field", "name", "game")
	}
	kinds := []string{history.Blackjack, history.Riichi}
	kind, err := typed.Choice("game", query["game"], kinds...)
	if err != nil {
		return nil, err
	}
	paces := []string{string(table.Normal), string(table.Instant)}
	pace, err := typed.Choice("pace", cmp.Or(query["pace"], paces[0]), paces...)
	if err != nil {
		return nil, err
	}
	var game table.Game
	if _, retried := query["retry"]; retried {
		game, err = newRetry(ctx, profile, kinds[kind], query)
	} else {
		game, err = []func(Query) (table.Game, error){newBlackjack, newRiichi}[kind](query)
	}
	if err != nil {
		return nil, err
	}
	return t.host.Open(game, table.Pace(paces[pace]))
}

// Find returns the table with that id.
func (t *Tables) Find(id string) (*table.Table, error) { return t.host.Find(id) }

// Join seats a person with their profile's bankroll, and returns the token that proves
// the seat. Their rounds are stored for that profile; the zero Profile keeps nothing.
func (t *Tables) Join(ctx context.Context, profile store.Profile, at *table.Table, name string) (_ *Seat, token string, err error) {
	var tallies map[string]int64
	if profile.Store() != nil {
		if tallies, err = profile.Tallies(ctx, history.Blackjack); err != nil {
			return nil, "", err
		}
	}
	c := t.companyAt(at)
	c.mu.Lock()
	defer c.mu.Unlock()
	place, token, err := at.Join(name)
	if err != nil {
		return nil, "", err
	}
	place.Read(func(game table.Game, _ []string) {
		if game, ok := game.(*games.Blackjack); ok {
			game.Bring(place.Index(), tallies)
		}
	})
	seat := &Seat{place, c, &recorder{profile: profile, table: at.ID(), saved: t.Saved, nextBegan: store.Now()}}
	c.seats = append(c.seats, seat)
	return seat, token, nil
}

// Seat returns the seat that a token proves.
func (t *Tables) Seat(at *table.Table, token string) (*Seat, error) {
	place, err := at.Seat(token)
	if err != nil {
		return nil, err
	}
	c := t.companyAt(at)
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.seats[place.Index()], nil
}

// companyAt also forgets the tables that the host has closed, whenever their number may have doubled.
func (t *Tables) companyAt(at *table.Table) *company {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.companies == nil {
		t.companies = map[string]*company{}
	}
	if len(t.companies) > 2*t.swept {
		maps.DeleteFunc(t.companies, func(id string, _ *company) bool {
			_, err := t.host.Find(id)
			return err != nil && id != at.ID()
		})
		t.swept = len(t.companies)
	}
	if t.companies[at.ID()] == nil {
		t.companies[at.ID()] = new(company)
	}
	return t.companies[at.ID()]
}

// SitAlone opens a table, takes its first seat and starts it.
func (t *Tables) SitAlone(ctx context.Context, profile store.Profile, query Query) (*Seat, error) {
	opened, err := t.Open(ctx, profile, query)
	if err != nil {
		return nil, err
	}
	seat, _, err := t.Join(ctx, profile, opened, "")
	if err != nil {
		return nil, err
	}
	return seat, seat.Start()
}

// Close tries once more to store the rounds whose saves failed.
func (t *Tables) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, c := range t.companies {
		c.mu.Lock()
		for _, seat := range c.seats {
			seat.recorder.flush(false)
		}
		c.mu.Unlock()
	}
}

// Coach advises a seat at either game, as CoachBlackjack or CoachRiichi does.
func Coach(ctx context.Context, seat *Seat, query Query) (any, error) {
	var isRiichi bool
	seat.Read(func(game table.Game, _ []string) { _, isRiichi = game.(*games.Riichi) })
	if isRiichi {
		return CoachRiichi(ctx, seat, query["basis"])
	}
	return CoachBlackjack(seat, query)
}
