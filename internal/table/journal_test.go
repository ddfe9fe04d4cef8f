package table

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// known is what must come back after a crash.
func (p *party) known() (known []any) {
	for _, seat := range []*Seat{p.host, p.guest} {
		state, last := seat.StateAndLastMove()
		for i := range state.Room.Places {
			state.Room.Places[i].Clock = nil
		}
		state.Room.Calls = nil
		frames := seat.Frames(0)
		for i := range frames {
			frames[i].View = nil
		}
		known = append(known, state, last, frames)
	}
	return known
}

func TestATableComesBackTheSameAfterACrashAtAnyMoment(t *testing.T) {
	for seed := range uint64(20) {
		play(t, Options{Clock: 5, CallWindow: int(seed % 2 * 3)}, func(p *party) {
			random := rand.New(rand.NewPCG(seed, 0))
			for range 60 {
				seat := []*Seat{p.host, p.guest}[random.IntN(2)]
				switch state := seat.State(); {
				case state.Over:
					p.ok(p.host.Rematch())
					p.ok(p.guest.Rematch())
				case random.IntN(10) == 0:
					p.ok(seat.HandOver(seat.Index()))
				case len(state.Actions) > 0:
					p.act(seat, must(json.Marshal(state.Actions[random.IntN(2)])))
				default:
					p.ok(seat.Return())
					p.wait(4 * random.Float64())
				}
				if before := p.known(); random.IntN(3) == 0 {
					p.crash()
					p.same(p.known(), before)
				}
			}
		})
	}
}

func TestAResumedTableHasFreshClocks(t *testing.T) {
	play(t, Options{Clock: 30, CallWindow: 3}, func(p *party) {
		p.wait(25)
		p.crash()
		p.same(p.host.State().Room.Places[0].Clock, Countdown{Left: 30_000})
		p.act(p.host, two)
		p.crash()
		p.wait(regather.Seconds())
		p.act(p.guest, call)
		p.wait(3)
		p.same(p.score().Calls, 1)
	})
}

func TestTheJournalHoldsNoToken(t *testing.T) {
	play(t, Options{}, func(p *party) {
		journal := strings.Join(p.notes.tables[p.table.ID()], "")
		p.same([]bool{strings.Contains(journal, "Guest"), strings.Contains(journal, p.tokens[1])}, []bool{true, false})
	})
}

func TestPlayGoesOnWhileTheJournalCannotBeWritten(t *testing.T) {
	play(t, Options{}, func(p *party) {
		p.notes.full = true
		p.act(p.host, one)
		p.wait(3*idleAfter.Seconds() + 1)
		p.same([]any{p.host.State().Room.Unsaved, p.server.Count()}, []any{true, 1})
		p.notes.mu.Lock()
		p.notes.full = false
		p.notes.mu.Unlock()
		p.wait(idleAfter.Seconds())
		p.crash()
		p.same([]any{p.host.State().Room.Unsaved, p.score().Shows}, []any{false, 1})
	})
}

func TestTwoServersCannotBothAnswerOneDecision(t *testing.T) {
	play(t, Options{}, func(p *party) {
		first, stale := p.server, p.host
		p.sitDown(newHost(p.T, p.notes))
		p.act(p.host, one)
		want := p.score()
		p.refused(stale.Act(1, two), "table.moved")
		p.sitDown(first)
		p.same(p.score(), want)
	})
}

func TestOnlyATableThatNobodyWatchesLeavesMemory(t *testing.T) {
	play(t, Options{}, func(p *party) {
		p.act(p.host, one)
		before, watcher := p.known(), must(p.guest.Watch(0))
		p.wait(3 * idleAfter.Seconds())
		p.same(p.server.Count(), 1)
		watcher.Close()
		p.wait(idleAfter.Seconds())
		p.same(p.server.Count(), 0)
		p.sitDown(p.server)
		p.same(p.known(), before)
	})
}

func TestAFullHostMakesRoomOnlyFromIdleTables(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := waiting(t, Options{})
		for range maxTables - 1 {
			must(p.server.Open(Setup{}))
		}
		p.refused(second(p.server.Open(Setup{})), "table.too_many")
		p.wait(idleWhenNeeded.Seconds())
		p.sitDown(p.server)
		must(p.server.Open(Setup{}))
		p.same(p.server.Count(), 2)
		p.refused(second(p.server.Find("unknown")), "table.not_found")
	})
}

func TestAJournalThatNoLongerFitsIsRefusedAndKept(t *testing.T) {
	for _, change := range [][2]string{
		{`"version":1`, `"version":2`}, {`"fingers":1`, `"fingers":3`}, {`"inputs"`, `"outputs"`}, {`"inputs":[`, `"inputs":[1,`}, {`"start"`, `"dance"`},
	} {
		play(t, Options{}, func(p *party) {
			p.act(p.host, one)
			p.server.Close()
			entries := p.notes.tables[p.table.ID()]
			for i := range entries {
				entries[i] = strings.Replace(entries[i], change[0], change[1], 1)
			}
			p.refused(second(p.server.Find(p.table.ID())), "table.not_resumed")
			p.same([]int{p.server.Count(), len(p.notes.tables[p.table.ID()])}, []int{0, len(entries)})
		})
	}
}

func TestWhatAStepEnclosesIsStoredWithItOnceTheJournalCanBeWritten(t *testing.T) {
	play(t, Options{}, func(p *party) {
		p.act(p.host, one)
		p.notes.full = true
		p.act(p.host, one)
		p.act(p.host, one)
		p.notes.mu.Lock()
		p.same(p.notes.enclosed, []int{1})
		p.notes.full = false
		p.notes.mu.Unlock()
		p.wait(saveAgainAfter.Seconds())
		p.same([]any{p.host.State().Room.Unsaved, p.notes.enclosed}, []any{false, []int{1, 2, 3}})
	})
}

func TestASlowSaveTakesNothingFromAClock(t *testing.T) {
	play(t, Options{Clock: 30}, func(p *party) {
		p.notes.slow = 20 * time.Second
		p.act(p.host, one)
		p.notes.slow = 0
		p.wait(29)
		p.same([]any{p.score().Shows, p.host.State().Room.Places[0].Clock}, []any{1, Countdown{Left: 1000}})
	})
}

func TestAGameThatPanicsComesBackAsOfItsLastWholeStep(t *testing.T) {
	play(t, Options{}, func(p *party) {
		p.act(p.host, one)
		before := p.known()
		p.table.game.(*fingers).faulty = true
		func() {
			defer func() { p.same(recover(), "a fault") }()
			p.act(p.host, one)
		}()
		p.sitDown(p.server)
		p.same([]any{p.known(), p.notes.enclosed}, []any{before, []int{1}})
	})
}

func TestARematchWaitsForPeopleToComeBackFromACrash(t *testing.T) {
	play(t, Options{}, func(p *party) {
		for range 3 {
			p.act(p.host, two)
			p.act(p.guest, call)
		}
		p.ok(p.host.Rematch())
		p.server.Close()
		host := must(must(newHost(p.T, p.notes).Find(p.table.ID())).Seat(p.tokens[0]))
		p.same(host.Room().Games, 1)
		p.wait(rematchGrace.Seconds())
		p.same(host.Room().Games, 2)
	})
}

func TestTheJournalHoldsAnActionWithoutItsPadding(t *testing.T) {
	play(t, Options{}, func(p *party) {
		p.act(p.host, json.RawMessage(`{"say":"padding","say":"","FINGERS":1}`))
		p.same(strings.Contains(strings.Join(p.notes.tables[p.table.ID()], ""), `"action":{"fingers":1}`), true)
	})
}
