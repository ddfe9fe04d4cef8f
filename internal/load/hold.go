package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"
)

// The most that a run may ask for. A table has two connections.
const (
	MostTables    = 5000
	LongestStage  = 10 * time.Minute
	ShortestPause = 10 * time.Millisecond
	longestPause  = 10 * time.Second
	mostStages    = 10
	longestIdle   = 5 * time.Minute
)

// The targets.
const (
	slowestP99 = 100 * time.Millisecond
	mostMemory = 500 * megabyte
	megabyte   = 1_000_000
)

// Plan is a steady load.
type Plan struct {
	Blackjack, Riichi int           // tables
	Every, For        time.Duration // between a table's moves, and of a measurement
	Coach             bool          // is asked after each move
	// Ramp adds as many tables again after each measurement, until one is too slow.
	Ramp bool
	// Idle has everyone leave at the end, and waits for the tables to leave memory.
	Idle     bool
	Profiles string // a folder for the server's CPU and heap profiles of the last measurement, or ""
}

// ErrMissed is the error of a run that was sound, but slower or larger than the targets.
var ErrMissed = fmt.Errorf("the targets are a p99 under %v and under %d MB", slowestP99, mostMemory/megabyte)

func (p Plan) check() error {
	switch tables := p.Blackjack + p.Riichi; {
	case min(p.Blackjack, p.Riichi) < 0 || max(p.Blackjack, p.Riichi, tables) > MostTables || tables == 0:
		return fmt.Errorf("there must be from 1 to %d tables", MostTables)
	case p.Every < ShortestPause || p.Every > longestPause:
		return fmt.Errorf("moves must be from %v to %v apart", ShortestPause, longestPause)
	case p.For < p.Every || p.For > LongestStage:
		return fmt.Errorf("a measurement must last from one move, %v, to %v", p.Every, LongestStage)
	}
	return nil
}

// Hold runs a plan, and writes a line for each measurement.
func Hold(ctx context.Context, plan Plan, out io.Writer) error {
	if err := plan.check(); err != nil {
		return err
	}
	return withServer(func(s *server) error {
		start, err := s.ask(question{Collect: true})
		if err != nil {
			return err
		}
		c := &crowd{server: s, plan: plan, seated: map[string]int{}}
		if err = c.climb(ctx, out); plan.Idle && (err == nil || errors.Is(err, ErrMissed)) {
			if idleErr := awaitIdle(ctx, s, start, out); idleErr != nil {
				return idleErr
			}
		}
		return err
	})
}

// climb holds only the first measurement to the targets. Everyone has left when it returns.
func (c *crowd) climb(ctx context.Context, out io.Writer) (missed error) {
	ctx, leave := context.WithCancel(ctx)
	defer c.players.Wait()
	defer leave()
	fmt.Fprintln(out, stageHeading)
	for times := 1; times <= mostStages && times*(c.plan.Blackjack+c.plan.Riichi) <= MostTables; times++ {
		if err := c.grow(ctx, times*c.plan.Blackjack, times*c.plan.Riichi); err != nil {
			return err
		}
		measured, err := c.measure(ctx)
		if err != nil {
			return err
		}
		if fmt.Fprintln(out, measured); measured.example != nil {
			return measured.example
		}
		slow := measured.percentile(99) >= slowestP99
		if times == 1 && (slow || measured.after.PeakResident >= mostMemory) {
			missed = ErrMissed
		}
		if slow || !c.plan.Ramp {
			break
		}
	}
	return missed
}

// measure begins once every table has made its first move.
func (c *crowd) measure(ctx context.Context) (s stage, err error) {
	if err = sleep(ctx, c.plan.Every); err != nil {
		return s, err
	}
	if s.before, err = c.server.ask(question{Profile: c.plan.Profiles}); err != nil {
		return s, err
	}
	_, _, _ = c.collect() // These are the waits of sitting down. The errors stay counted.
	began := time.Now()
	if err = sleep(ctx, c.plan.For); err != nil {
		return s, err
	}
	s.lasted = time.Since(began)
	s.waits, s.errors, s.example = c.collect()
	s.after, err = c.server.ask(question{Profile: c.plan.Profiles})
	return s, err
}

// awaitIdle fails unless the server comes back to where it started. Its heap may keep the coaches' tables and the runtime's pools.
func awaitIdle(ctx context.Context, s *server, start vitals, out io.Writer) error {
	const spareGoroutines, spareHeap = 2, 32 * megabyte
	left, graded := time.Now(), false
	now, err := s.ask(question{})
	for ; err == nil && time.Since(left) < longestIdle; now, err = s.ask(question{}) {
		if !graded && now.Ungraded == 0 {
			graded = true
			fmt.Fprintf(out, "\nEvery round was graded %.0f s after play ended.\n", time.Since(left).Seconds())
		}
		if graded && now.Tables == 0 {
			break
		} else if err := sleep(ctx, time.Second); err != nil {
			return err
		}
	}
	if now, err = s.ask(question{Collect: true}); err != nil {
		return err
	}
	fmt.Fprintf(out, "\n%s\n%s\n%s\n", restHeading, restLine("at the start", start), restLine(fmt.Sprintf("idle for %.0f s", time.Since(left).Seconds()), now))
	if now.Tables > 0 || now.Goroutines > start.Goroutines+spareGoroutines || now.Heap > start.Heap+spareHeap {
		return errors.New("the server did not return to its start")
	}
	return nil
}
