package grading

import (
	"context"
	"time"

	"github.com/parlor/parlor/internal/store"
)

// lull is how long a Grader leaves the cores to the move that woke it.
const lull = 250 * time.Millisecond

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

// run takes one round at a time, and rests as long as it worked, so that even a single core is left to play.
// After an error it waits to be woken.
func (g *Grader) run(ctx context.Context, s *store.Store) {
	defer close(g.stopped)
	for await(ctx, g.woken) {
		for rest := lull; await(ctx, time.After(rest)); {
			began := time.Now()
			if graded, _ := gradeOldest(ctx, s, 1); graded == 0 {
				break
			}
			rest = time.Since(began)
		}
	}
}

func await[T any](ctx context.Context, signal <-chan T) bool {
	select {
	case <-signal:
		return true
	case <-ctx.Done():
		return false
	}
}
