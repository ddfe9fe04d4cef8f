package table

import (
	"encoding/json"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestAClockThatRunsOutPlaysTheDefault(t *testing.T) {
	play(t, Options{Clock: 30}, func(p *party) {
		p.wait(29)
		p.same(p.guest.State().Room.Places[0], Place{Taken: true, Name: "Host", Awaited: true, Clock: &Countdown{Left: 1000}})
		p.wait(1)
		p.same([]any{p.score().Shows, p.guest.State().Room.Places[0].Idle}, []any{1, true})
		p.refused(p.host.Act(1, two), "table.stale")
		p.act(p.host, one)
		p.same(p.guest.State().Room.Places[0].Idle, false)
	})
}

func TestClocksRestAtATableThatEveryoneHasLeft(t *testing.T) {
	play(t, Options{Clock: 30}, func(p *party) {
		p.wait(3600)
		p.sitDown(p.server)
		p.same([]any{p.score().Shows, p.host.State().Room.Places[0].Clock}, []any{2, Countdown{Left: 30_000}})
	})
}

func TestOnlyAClockThatWasAskedForHurriesOnePerson(t *testing.T) {
	play(t, Options{Clock: 5}, func(p *party) {
		alone := func(o Options) (Options, error) { o.ClockAlone = true; return o, nil }
		p.refused(p.guest.Choose(alone), "table.not_host")
		p.ok(p.guest.Vacate(1))
		p.wait(20)
		p.same(p.score().Shows, 0)
		p.ok(p.host.Choose(alone))
		p.wait(5)
		p.same(p.score().Shows, 1)
	})
}

// transcript is when a seat hears each thing, for ten seconds after a show.
func transcript(t *testing.T, token func(*party) string, fingers, answer json.RawMessage) (heard []string) {
	play(t, Options{Clock: 5, CallWindow: 3}, func(p *party) {
		began, watcher := time.Now(), must(must(p.table.Seat(token(p))).Watch(0))
		go func() {
			for news, err := watcher.News(); err == nil; news, err = watcher.News() {
				for _, frame := range news.Frames {
					heard = append(heard, fmt.Sprint(time.Since(began), frame.Seq, frame.Event))
				}
				if news.Room != nil {
					heard = append(heard, fmt.Sprint(time.Since(began), string(must(json.Marshal(news.Room)))))
				}
				<-news.More
			}
		}()
		p.wait(1)
		p.act(p.host, fingers)
		if p.wait(1); answer != nil {
			p.act(p.guest, answer)
		}
		p.wait(8)
		p.server.Close()
		synctest.Wait()
	})
	return heard
}

func TestNoMessageOrPauseShowsThatSomebodyCouldCall(t *testing.T) {
	for _, token := range []func(*party) string{
		func(p *party) string { return p.tokens[0] }, func(*party) string { return SpectatorToken },
	} {
		p, nobodyCould := party{T: t}, transcript(t, token, one, nil)
		if len(nobodyCould) < 6 {
			t.Fatalf("heard only %v", nobodyCould)
		}
		p.same(transcript(t, token, two, pass), nobodyCould)
		p.same(transcript(t, token, two, nil), nobodyCould)
	}
}

func TestALateCallIsStale(t *testing.T) {
	play(t, Options{CallWindow: 3}, func(p *party) {
		p.act(p.host, two)
		first := p.guest.State()
		p.same(first.Room.Calls, Countdown{Left: 3000})
		p.wait(3)
		p.act(p.host, two)
		p.refused(p.guest.Act(first.Decision, call), "table.stale")
		p.refused(p.guest.Hold(first.Seq, true), "table.window_closed")
	})
}

func TestHoldingKeepsTheWindowOpenUpToTheClock(t *testing.T) {
	play(t, Options{Clock: 20, CallWindow: 3}, func(p *party) {
		hold := func() {
			p.act(p.host, two)
			p.ok(p.guest.Hold(p.guest.State().Seq, true))
			p.wait(19)
			p.same([]any{len(p.host.State().Actions), p.host.State().Room.Places[1].Awaited}, []any{0, false})
		}
		hold()
		p.act(p.guest, call)
		p.same(p.score().Calls, 1)
		hold()
		p.wait(1)
		p.same([]any{p.score().Calls, len(p.host.State().Actions), p.guest.State().Room.Holding}, []any{1, 2, false})
	})
}

func TestAHoldEndsEvenWithNoClock(t *testing.T) {
	play(t, Options{CallWindow: 3}, func(p *party) {
		p.act(p.host, two)
		p.ok(p.guest.Hold(p.guest.State().Seq, true))
		p.wait(59)
		p.same(len(p.host.State().Actions), 0)
		p.wait(1)
		p.same(len(p.host.State().Actions), 2)
	})
}

func TestWithoutAWindowOnlyTheCallerSeesTheirClock(t *testing.T) {
	play(t, Options{Clock: 20}, func(p *party) {
		p.act(p.host, two)
		p.same(p.guest.State().Room.Places[1].Clock, Countdown{Left: 20_000})
		p.same(p.host.State().Room.Places[1], Place{Taken: true, Name: "Guest"})
		p.wait(20)
		p.same([]any{len(p.host.State().Actions), p.host.State().Room.Places[1].Idle}, []any{2, false})
	})
}
