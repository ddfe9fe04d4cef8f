package table

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/message"
)

// fingers is a game in which two people show one or two fingers at the same
// time. Each is told their own choice at once, and the sum when both have chosen.
type fingers struct{ shown [2]int }

type show struct {
	Fingers int `json:"fingers"`
}

func (g *fingers) Seats() int         { return 2 }
func (g *fingers) Start(int) []Report { return nil }
func (g *fingers) Over() bool         { return false }
func (g *fingers) View(seat int) any  { return g.shown[seat] }

func (g *fingers) Actions(seat int) []any {
	if g.shown[seat] > 0 {
		return nil
	}
	return []any{show{1}, show{2}}
}

func (g *fingers) Apply(seat int, action any) ([]Report, error) {
	g.shown[seat] = action.(show).Fingers
	reports := []Report{{Seat: seat, Event: "shown", View: g.shown[seat]}}
	if sum := g.shown[0] + g.shown[1]; g.shown[1-seat] > 0 {
		g.shown = [2]int{}
		reports = append(reports, Report{0, sum, 0}, Report{1, sum, 0})
	}
	return reports, nil
}

var oneFinger = json.RawMessage(` { "fingers" : 1 } `)

func seated(t *testing.T) (table *Table, host, guest *Seat) {
	t.Helper()
	table, _ = new(Host).Open(&fingers{}, Instant)
	host, _, _ = table.Join("Host")
	guest, _, _ = table.Join("Guest")
	refused(t, guest.Start(), "table.not_host")
	refused(t, host.Act(1, oneFinger), "table.stale")
	if err := host.Start(); err != nil {
		t.Fatal(err)
	}
	return table, host, guest
}

func refused(t *testing.T, err error, code string) {
	t.Helper()
	if refusal := message.AsRefusal(err); refusal == nil || refusal.Code() != code {
		t.Errorf("got %v, want %s", err, code)
	}
}

func TestOneSeatsMoveShowsNothingToAnother(t *testing.T) {
	_, host, guest := seated(t)
	before, _ := json.Marshal(guest.State())
	if err := host.Act(1, oneFinger); err != nil {
		t.Fatal(err)
	}
	if after, _ := json.Marshal(guest.State()); string(after) != string(before) {
		t.Errorf("the guest saw %s, then %s", before, after)
	}
	if state := host.State(); len(state.Actions) != 0 || state.Seq != 1 {
		t.Errorf("the host is left with %+v", state)
	}
}

func TestOnlyAListedAnswerToTheOpenDecisionCounts(t *testing.T) {
	_, host, guest := seated(t)
	for _, answer := range []string{`{"fingers":3}`, `{"fingers":1,"toes":1}`, `"one"`, `null`} {
		refused(t, host.Act(1, json.RawMessage(answer)), "table.not_listed")
	}
	refused(t, host.Act(2, oneFinger), "table.stale")
	_ = guest.Act(1, oneFinger)

	accepted := make(chan bool, 8)
	var clicks sync.WaitGroup
	for range cap(accepted) {
		clicks.Go(func() {
			if host.Act(1, oneFinger) == nil {
				accepted <- true
			}
		})
	}
	clicks.Wait()
	if state, move := host.StateAndLastMove(); len(accepted) != 1 || state.Decision != 2 || *move != (Move{1, 0, show{1}}) {
		t.Errorf("%d answers were accepted, leaving %+v after %+v", len(accepted), state, move)
	}
}

func TestJoining(t *testing.T) {
	table, _ := new(Host).Open(&fingers{}, Normal)
	for _, name := range []string{strings.Repeat("名", 41), "a\x1b[2Jb"} {
		_, _, err := table.Join(name)
		refused(t, err, "table.bad_name")
	}
	host, token, _ := table.Join("")
	if found, _ := table.Seat(token); found != host {
		t.Error("the token does not find its seat")
	}
	_, err := table.Seat("")
	refused(t, err, "table.bad_token")
	_, _, _ = table.Join("")
	_, _, err = table.Join("")
	refused(t, err, "table.full")
	_ = host.Start()
	refused(t, host.Start(), "table.started")
}

func TestAReaderCatchesUpAndIsWoken(t *testing.T) {
	_, host, guest := seated(t)
	_, more := guest.Frames(0)
	for decision := 1; decision <= keptEvents; decision++ {
		_, _ = host.Act(decision, oneFinger), guest.Act(decision, oneFinger)
	}
	<-more
	const latest = 2 * keptEvents
	if frames, _ := guest.Frames(latest - 2); len(frames) != 2 || frames[1] != (Frame{latest, 2, 0}) {
		t.Errorf("the last two are %v", frames)
	}
	if frames, _ := guest.Frames(-5); len(frames) != keptEvents || frames[0] != (Frame{keptEvents + 1, "shown", nil}) {
		t.Errorf("%d frames from %v", len(frames), frames[0])
	}
	if frames, _ := guest.Frames(latest + 9); len(frames) != 0 {
		t.Errorf("the future holds %v", frames)
	}
}

func TestAFullHostClosesOnlyAnIdleTable(t *testing.T) {
	var host Host
	var last *Table
	for range maxTables {
		last, _ = host.Open(&fingers{}, Normal)
	}
	_, err := host.Open(&fingers{}, Normal)
	refused(t, err, "table.too_many")
	last.used = time.Now().Add(-2 * idleAfter)
	if _, err := host.Open(&fingers{}, Normal); err != nil {
		t.Error(err)
	}
	_, err = host.Find(last.ID())
	refused(t, err, "table.not_found")
}
