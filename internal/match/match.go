// Package match plays many seeded games of riichi among four entrants, on the
// same walls under rotated seats, and measures them.
package match

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/parlor/parlor/riichi"
)

// Match is what to play. Its result depends on neither Workers nor timing, as long as its players' choices do not.
type Match struct {
	Rules    riichi.Rules
	Entrants [riichi.Seats]Entrant
	Games    int
	Seed     uint64
	Workers  int  // at least 1
	Timed    bool // measure what each entrant spends on its decisions

	// Save, if set, is given each finished game, on several goroutines at once. Its error stops the match.
	Save func(Record) error
	// Progress, if set, is told how many games are finished, on the goroutine that called Play.
	Progress func(games int)
}

// Record is a finished game. Its events are good only until Save returns.
type Record struct {
	Number int // from 1
	Rules  riichi.Rules
	Names  [riichi.Seats]string // by seat
	Events []riichi.Event
}

// Play plays the match. If the context ends first, or there is an error, the result covers the games that were finished.
func (m *Match) Play(ctx context.Context) (Result, error) {
	var names [riichi.Seats]string
	for i, entrant := range m.Entrants {
		names[i] = entrant.Name
	}
	plan := newSchedule(names)
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	var (
		next    atomic.Int64
		running sync.WaitGroup
	)
	workers := make([]worker, min(m.Workers, m.Games))
	finished := make(chan outcome, len(workers))
	for i := range workers {
		w := &workers[i]
		w.Match, w.schedule = m, plan
		running.Go(func() {
			if w.err = w.work(ctx, &next, finished); w.err != nil {
				stop()
			}
		})
	}
	go func() {
		running.Wait()
		close(finished)
	}()

	total := newTally(names, plan)
	for game := range finished {
		total.add(&game)
		if m.Progress != nil {
			m.Progress(total.games)
		}
	}
	var err error
	for i := range workers {
		if err == nil {
			err = workers[i].err
		}
		for entrant := range total.spent {
			total.spent[entrant].add(&workers[i].spent[entrant])
		}
	}
	return total.result(m.Timed), err
}
