package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/history"
)

// crowd is people who each play at a table of their own, at a steady pace.
type crowd struct {
	server  *server
	plan    Plan
	seated  map[string]int // by game
	players sync.WaitGroup

	mu      sync.Mutex
	waits   []time.Duration
	errors  int
	example error
}

// grow seats people until each game has so many tables. They play until ctx is done.
func (c *crowd) grow(ctx context.Context, blackjack, riichi int) error {
	for game, tables := range map[string]int{history.Blackjack: blackjack, history.Riichi: riichi} {
		setup := map[string]string{"game": game}
		if game == history.Riichi {
			setup["bots"] = "efficient"
		}
		for ; c.seated[game] < tables; c.seated[game]++ {
			seats, err := sit(ctx, c.server, fmt.Sprint(game, c.seated[game]), setup, 1)
			if err != nil {
				seats[0].hangUp()
				return fmt.Errorf("opening %s table %d: %w", game, c.seated[game]+1, err)
			}
			c.players.Go(func() { c.play(ctx, seats[0]) })
		}
	}
	return nil
}

// play keeps to its timetable however late a move was, so a stall counts against every move that it held up.
// A person who meets an error leaves.
func (c *crowd) play(ctx context.Context, s *seat) {
	defer s.hangUp()
	for due := time.Now().Add(rand.N(c.plan.Every)); sleep(ctx, time.Until(due)) == nil; due = due.Add(c.plan.Every) {
		arrived, err := s.move(ctx)
		if err == nil && c.plan.Coach {
			err = s.call(ctx, http.MethodGet, "/coach", nil, nil)
		}
		if ctx.Err() != nil {
			return
		}
		if c.note(arrived.Sub(due), err); err != nil {
			return
		}
	}
}

// move returns when the last of the events that it caused arrived.
func (s *seat) move(ctx context.Context) (time.Time, error) {
	before := s.state
	if !before.owesMove() {
		return time.Time{}, fmt.Errorf("a person alone at %s is asked nothing", before.Room.Game)
	}
	m, err := before.choose()
	if err == nil {
		err = s.post(ctx, m)
	}
	if err == nil && s.state.Room.Unsaved {
		err = fmt.Errorf("a move at %s was not stored", before.Room.Game)
	}
	if err != nil || s.state.Seq == before.Seq {
		return time.Now(), err
	}
	return s.socket.await(ctx, s.state.Seq)
}

func (c *crowd) note(wait time.Duration, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil {
		c.waits = append(c.waits, wait)
	} else if c.errors++; c.example == nil {
		c.example = err
	}
}

// collect returns the waits since it was last called, in order of length, and the errors since the start.
func (c *crowd) collect() (waits []time.Duration, errors int, example error) {
	c.mu.Lock()
	waits, errors, example, c.waits = c.waits, c.errors, c.example, nil
	c.mu.Unlock()
	slices.Sort(waits)
	return waits, errors, example
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}
