package grading

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/parlor/parlor/internal/store"
)

const (
	// lull is how long a Grader leaves the cores to the move that woke it.
	lull = 250 * time.Millisecond
	// A shift is the rounds that are stored in one transaction. It ends with the round that takes it past its time.
	shiftRounds = 32
	shiftTime   = 10 * time.Millisecond
	// stint is how long it goes on before it looks for a crowd again.
	stint = 2 * time.Second
	// crowd is the rounds in one lull that show play to need the cores: several hundred tables finish so many.
	crowd = 16
)

// Grader grades rounds while play goes on, so that readers find little to catch up on.
type Grader struct {
	woken   chan struct{}
	rounds  atomic.Int64 // stored in this lull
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
	g.rounds.Add(1)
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
// It stands aside for a crowd, and after an error it waits to be woken.
func (g *Grader) run(ctx context.Context, s *store.Store) {
	defer close(g.stopped)
	for await(ctx, g.woken) {
		for more := true; more && g.awaitQuiet(ctx); {
			for began := time.Now(); more && time.Since(began) < stint; {
				var worked time.Duration
				worked, more = workShift(ctx, s)
				more = await(ctx, time.After(worked)) && more
			}
		}
	}
}

// awaitQuiet waits for a lull without a crowd, and is false if the Grader is stopped first.
func (g *Grader) awaitQuiet(ctx context.Context) bool {
	for g.rounds.Store(0); await(ctx, time.After(lull)); {
		if g.rounds.Swap(0) < crowd {
			return true
		}
	}
	return false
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
