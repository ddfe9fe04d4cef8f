package grading

import (
	"context"
	"time"

	"github.com/parlor/parlor/internal/store"
)

const (
	// lull is how long a Grader leaves the cores to the move that woke it.
	lull = 250 * time.Millisecond
	// A shift is the rounds that are stored in one transaction. It ends with the round that takes it past its time.
	shiftRounds = 32
	shiftTime   = 10 * time.Millisecond
)

// Grader grades rounds while play goes on, so that readers find little to catch up on.
type Grader struct {
	woken   chan struct{}
	stop    context.CancelFunc
	stopped chan struct{}
}

// Start begins with the rounds that already wait. Call Stop before the store is closed.
func Start(s *store.Store) *Grader {
	ctx, stop := context.WithCancel(context.Background())
	g := &Grader{woken: make(chan struct{}, 1), stop: stop, stopped: make(chan struct{})}
	g.Wake()
	go g.run(ctx, s)
	return g
}

// Wake says that a round has been stored. It never blocks.
func (g *Grader) Wake() {
	select {
	case g.woken <- struct{}{}:
	default:
	}
}

// Stop waits for the round in hand. The rest are left for CatchUp.
func (g *Grader) Stop() {
	g.stop()
	<-g.stopped
}

// run grades on one core, and rests as long as the coach worked, so that even a single core is left to play.
// After an error it waits to be woken.
func (g *Grader) run(ctx context.Context, s *store.Store) {
	defer close(g.stopped)
	for await(ctx, g.woken) {
		for rest := lull; await(ctx, time.After(rest)); {
			var more bool
			if rest, more = workShift(ctx, s); !more {
				break
			}
		}
	}
}

// workShift returns how long the coach took, and whether rounds may still be waiting. Each that is stored later wakes the Grader.
func workShift(ctx context.Context, s *store.Store) (worked time.Duration, more bool) {
	if takeTurn(ctx) != nil {
		return 0, false
	}
	defer endTurn()
	rounds, err := s.Ungraded(ctx, shiftRounds)
	if err != nil || len(rounds) == 0 {
		return 0, false
	}
	var gradings []store.Grading
	for began := time.Now(); len(gradings) < len(rounds) && worked < shiftTime; worked = time.Since(began) {
		gradings = append(gradings, gradeOrGiveUp(ctx, rounds[len(gradings)]))
	}
	if ctx.Err() != nil || s.Grade(rounds, gradings) != nil {
		return 0, false
	}
	return worked, len(rounds) == shiftRounds || len(gradings) < len(rounds)
}

func await[T any](ctx context.Context, signal <-chan T) bool {
	select {
	case <-signal:
		return true
	case <-ctx.Done():
		return false
	}
}
