package table

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
)

func TestOnlyAListedAnswerToTheOpenDecisionCounts(t *testing.T) {
	play(t, Options{}, func(p *party) {
		for _, answer := range []string{`{"fingers":3}`, `{"fingers":1,"toes":1}`, `"one"`, `null`} {
			p.refused(p.host.Act(1, json.RawMessage(answer)), "table.not_listed")
		}
		p.refused(p.host.Act(2, one), "table.stale")
		p.refused(p.guest.Act(1, call), "table.stale")

		accepted := make(chan bool, 8)
		var clicks sync.WaitGroup
		for range cap(accepted) {
			clicks.Go(func() {
				if p.host.Act(1, one) == nil {
					accepted <- true
				}
			})
		}
		clicks.Wait()
		state, move := p.host.StateAndLastMove()
		p.same([]any{len(accepted), state.Decision, move}, []any{1, 2, Move{1, score{}, show{Fingers: 1}}})
	})
}

func TestJoiningAndLeaving(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := waiting(t, Options{})
		join := func(name string) error { _, _, err := p.table.Join(Person{Name: name}); return err }
		for _, name := range []string{strings.Repeat("名", 41), "a\x1b[2Jb", "a\u202eb", "a\u2028b", "\xff"} {
			p.refused(join(name), "table.bad_name")
		}
		p.refused(join("Third"), "table.full")
		p.refused(second(p.table.Seat("")), "table.bad_token")
		p.refused(p.host.Act(1, one), "table.stale")
		p.refused(p.guest.Start(), "table.not_host")
		p.refused(p.guest.Vacate(0), "table.not_host")
		p.refused(p.host.HandOver(1), "table.not_started")

		watcher := must(p.host.Watch(0))
		p.ok(p.host.Vacate(0))
		p.refused(second(p.table.Seat(p.tokens[0])), "table.bad_token")
		p.refused(second(watcher.News()), "table.bad_token")
		p.refused(p.guest.Vacate(0), "table.empty_seat")
		p.ok(join(" Third "))
		p.refused(p.host.Start(), "table.bad_token")
		p.same([]any{p.guest.State().Names, p.guest.State().Room.Host}, []any{[]string{"Third", "Guest"}, 1})
		p.ok(p.guest.Start())
		p.refused(p.guest.Start(), "table.started")
	})
}

func TestASpectatorOnlyWatches(t *testing.T) {
	play(t, Options{}, func(p *party) {
		spectator := must(p.table.Seat(SpectatorToken))
		for _, err := range []error{spectator.Act(0, one), spectator.Start(), spectator.Vacate(1), spectator.HandOver(1), spectator.Rematch()} {
			p.refused(err, "table.spectator")
		}
		watcher := must(spectator.Watch(0))
		p.act(p.host, one)
		frames := must(watcher.News()).Frames
		p.same(frames[:2], []Frame{{1, "start", nil}, {2, "shown", p.score()}})
		p.same(p.host.State().Room.Spectators, 1)
	})
}

func TestAWatcherCatchesUpAndIsWoken(t *testing.T) {
	play(t, Options{}, func(p *party) {
		slow := must(p.guest.Watch(99))
		news := must(slow.News())
		p.same(len(news.Frames), 0)
		for range keptEvents {
			p.act(p.host, one)
		}
		<-news.More
		const latest = 1 + 2*keptEvents
		frames := must(slow.News()).Frames
		p.same([]any{len(frames), frames[0]}, []any{keptEvents, Frame{latest - keptEvents + 1, "shown", nil}})
		p.same(p.guest.Frames(latest-1), []Frame{{latest, "closed", p.score()}})
		p.same(len(p.guest.Frames(latest+9)), 0)

		p.wait(viewsKeptFor.Seconds() + 1)
		p.act(p.host, one)
		p.same(p.guest.Frames(latest - 1)[0], Frame{latest, "closed", nil})
		for range maxWatchers - 1 {
			must(p.guest.Watch(0))
		}
		p.refused(second(p.guest.Watch(0)), "table.crowded")
	})
}

func TestOnlyAnAbsentPersonsSeatGoesToABot(t *testing.T) {
	play(t, Options{}, func(p *party) {
		host, guest := must(p.host.Watch(0)), must(p.guest.Watch(0))
		p.refused(p.host.HandOver(1), "table.present")
		p.refused(p.host.Vacate(1), "table.present")
		p.refused(p.guest.HandOver(0), "table.not_host")
		p.act(p.host, two)
		guest.Close()
		p.ok(p.host.HandOver(1))
		p.same([]any{p.host.State().Room.Places[1].Bot, len(p.host.State().Actions)}, []any{true, 2})

		must(p.guest.Watch(0))
		p.same(p.host.State().Room.Places[1], Place{Taken: true, Name: "Guest", Connected: true})
		host.Close()
		p.ok(p.guest.HandOver(0))
		p.same(len(p.host.State().Actions), 0)
		p.ok(p.host.Return())
		p.same(len(p.host.State().Actions), 2)
	})
}

// reconnected is the guest's place after their page has connected and dropped again.
func (p *party) reconnected() Place {
	must(p.guest.Watch(0)).Close()
	return p.host.State().Room.Places[1]
}

func TestSteppingAwayOutlastsAReconnectAndARestart(t *testing.T) {
	play(t, Options{}, func(p *party) {
		p.ok(p.guest.HandOver(1))
		p.same(p.reconnected().Bot, true)
		p.server.Close()
		p.sitDown(&Host{Make: p.server.Make, Journal: p.server.Journal})
		p.same(p.reconnected().Bot, true)
		p.ok(p.guest.Return())
		p.ok(p.host.HandOver(1))
		p.same(p.reconnected().Bot, false)
	})
}

func TestAnUnattendedPageStaysAway(t *testing.T) {
	play(t, Options{Clock: 20}, func(p *party) {
		p.wait(20)
		page := must(p.host.Watch(0))
		p.same(p.guest.State().Room.Places[0].Idle, true)
		p.ok(p.guest.HandOver(0))
		page.Close()
		must(p.host.Watch(0)).Close()
		p.same(p.guest.State().Room.Places[0].Bot, true)
	})
}

func TestAFlakyPhoneTakesItsSeatBackOnceForEachMove(t *testing.T) {
	play(t, Options{}, func(p *party) {
		dropOut := func() bool {
			p.ok(p.host.HandOver(1))
			return p.reconnected().Bot
		}
		p.same(dropOut(), false)
		p.act(p.host, two)
		p.act(p.guest, call)
		p.same([]bool{dropOut(), dropOut()}, []bool{false, true})
	})
}

func TestARematchWaitsOnlyForThoseStillHere(t *testing.T) {
	play(t, Options{}, func(p *party) {
		finish := func() {
			p.refused(p.host.Rematch(), "table.not_over")
			for range 3 {
				p.act(p.host, two)
				p.act(p.guest, call)
			}
			p.ok(p.host.Rematch())
		}
		guest := must(p.guest.Watch(0))
		finish()
		p.wait(rematchPatience.Seconds() - 1)
		p.same(p.host.State().Over, true)
		p.ok(p.guest.Rematch())
		p.same([]any{p.score(), p.host.State().Room.Games}, []any{score{}, 2})

		finish()
		p.wait(rematchPatience.Seconds() - 1)
		p.same(p.host.State().Over, true)
		p.wait(1)
		p.same(p.host.State().Room.Places[1].Bot, true)
		p.ok(p.guest.Return())

		finish()
		guest.Close()
		p.wait(rematchGrace.Seconds() - 1)
		p.same(p.host.State().Over, true)
		p.wait(1)
		room := p.host.State().Room
		p.same([]any{room.Games, room.Places[0].Bot, room.Places[1].Bot}, []any{4, false, true})
	})
}
