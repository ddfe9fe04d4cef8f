package table

import (
	"log"
	"slices"
	"time"
)

// unattendedAfter is how long clocks go on starting once nobody is connected or heard from.
const unattendedAfter = time.Minute

const (
	noticeable     = 250 * time.Millisecond
	saveAgainAfter = 3 * time.Second
)

// never is the time of what is not due.
var never time.Time

// playing counts the people who make their own moves.
func (t *Table) playing() (people int) {
	for _, seat := range t.people {
		if !seat.toBot {
			people++
		}
	}
	return people
}

// clock is the time for a decision, or 0 for no limit.
func (t *Table) clock() time.Duration {
	if t.playing() < 2 && !t.setup.Options.ClockAlone {
		return 0
	}
	return time.Duration(t.setup.Options.Clock) * time.Second
}

// isAwaited is public knowledge, so it is never true of a claim.
func (s *Seat) isAwaited() bool {
	return len(s.actions) > 0 && !s.table.claiming() && s.table.game.Awaited(s.index)
}

func (t *Table) stopClocks() {
	t.claimsBegan = never
	for _, seat := range t.people {
		seat.deadline, seat.holding = never, false
	}
}

// startClocks starts none at a table that everyone has left, which would play itself out.
func (t *Table) startClocks(now time.Time) {
	rested := t.resting
	t.resting = !slices.ContainsFunc(t.people, func(s *Seat) bool { return s.watchers > 0 || now.Sub(s.heard) < unattendedAfter })
	if t.claiming() && t.claimsBegan.IsZero() && !t.resting {
		if t.claimsBegan = now; rested && t.callWindow() > 0 {
			t.claimsBegan = now.Add(regather)
		}
	}
	for _, seat := range t.people {
		if clock := t.clock(); clock == 0 || !seat.isAwaited() {
			seat.deadline = never
		} else if seat.deadline.IsZero() && !t.resting {
			seat.deadline = now.Add(clock)
		}
	}
}

// nextDue is the step that time alone will bring first.
func (t *Table) nextDue(now time.Time) (next step, due time.Time) {
	switch {
	case t.claiming():
		return step{Kind: claimsClosed}, t.claimsDue(now)
	case t.game.Over():
		return step{Kind: rematched}, t.rematchDue(now)
	}
	for _, seat := range t.people {
		if !seat.deadline.IsZero() && (due.IsZero() || seat.deadline.Before(due)) {
			next, due = step{Kind: timedOut, Seat: seat.index}, seat.deadline
		}
	}
	return next, due
}

// runClocks takes the steps that are due, and returns when the next will be.
func (t *Table) runClocks() (time.Time, error) {
	for {
		now := time.Now()
		t.startClocks(now)
		next, due := t.nextDue(now)
		if due.IsZero() || due.After(now) {
			return due, nil
		}
		if err := t.take(next); err != nil {
			return never, err
		}
	}
}

// putBack gives every clock the time for which the table stood still, as it does while an import holds the store.
// It returns the time that was due next, moved likewise.
func (t *Table) putBack(next time.Time, stood time.Duration) time.Time {
	if stood < noticeable {
		return next
	}
	clocks := []*time.Time{&next, &t.claimsBegan}
	for _, seat := range t.people {
		clocks = append(clocks, &seat.deadline)
	}
	for _, clock := range clocks {
		if !clock.IsZero() {
			*clock = clock.Add(stood)
		}
	}
	return next
}

// setTimer wakes the table when a step is due, to try a failed save again, or else to see whether it has gone idle.
func (t *Table) setTimer(due time.Time) {
	wait := idleAfter
	if !due.IsZero() {
		wait = time.Until(due)
	} else if t.host.Journal == nil {
		return
	}
	if len(t.unsaved) > 0 {
		wait = min(wait, saveAgainAfter)
	}
	if t.timer == nil {
		t.timer = time.AfterFunc(wait, t.ring)
	} else {
		t.timer.Reset(wait)
	}
}

func (t *Table) ring() {
	t.mu.Lock()
	defer t.mu.Unlock()
	// No request stands behind this call, so a game's fault would end every other table too.
	defer func() {
		if fault := recover(); fault != nil {
			log.Printf("a table's clock failed: %v", fault)
			t.close()
		}
	}()
	if t.closed || t.closeIfIdle(idleAfter) {
		return
	}
	if err := t.settle(); err != nil {
		log.Printf("a table's clock failed: %v", err)
	}
}
