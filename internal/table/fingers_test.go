package table

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/internal/message"
)

// fingers is a game for two. Seat 0 shows one or two fingers, and everyone is told of that and of a random number.
// Seat 1 may call two fingers and only two, which is a secret until the claims close. The third call ends the game.
type fingers struct {
	link    *Link
	sitting []int
	bots    [2]bool
	shown   int // while the claims are open
	answer  string
	score   score
	faulty  bool
}

type score struct{ Shows, Calls, Luck int }

type show struct {
	Fingers int    `json:"fingers,omitzero"`
	Say     string `json:"say,omitempty"`
}

var (
	one  = json.RawMessage(` { "fingers" : 1 } `)
	two  = json.RawMessage(`{"fingers":2}`)
	call = json.RawMessage(`{"say":"call"}`)
	pass = json.RawMessage(`{"say":"pass"}`)
)

func (g *fingers) Seats() int               { return 2 }
func (g *fingers) Start() ([]Report, error) { return g.tell("start"), nil }
func (g *fingers) Over() bool               { return g.score.Calls == 3 }
func (g *fingers) View(int) any             { return g.score }
func (g *fingers) Awaited(int) bool         { return true }
func (g *fingers) Claiming() bool           { return g.shown > 0 }
func (g *fingers) Stand(seat int) []Report  { return g.Delegate(seat, true) }

func (g *fingers) Sit(seat int, _ Person) ([]Report, error) {
	if !slices.Contains(g.sitting, seat) {
		g.sitting = append(g.sitting, seat)
	}
	return g.Delegate(seat, false), nil
}

func (g *fingers) Delegate(seat int, toBot bool) []Report {
	g.bots[seat] = toBot
	return nil
}

func (g *fingers) Actions(seat int) []any {
	switch {
	case g.bots[seat] || g.Over():
	case seat == 0 && g.shown == 0:
		return []any{show{Fingers: 1}, show{Fingers: 2}}
	case seat == 1 && g.shown == 2 && g.answer == "":
		return []any{show{Say: "call"}, show{Say: "pass"}}
	}
	return nil
}

func (g *fingers) Apply(seat int, action any) ([]Report, error) {
	if seat == 1 {
		g.answer = action.(show).Say
		return nil, nil
	}
	g.shown, g.score.Luck = action.(show).Fingers, Input(g.link, rand.Int)
	if g.score.Shows++; !g.link.Replaying() {
		g.link.Enclose(g.score.Shows)
	}
	if g.faulty {
		panic("a fault")
	}
	return g.tell("shown"), nil
}

func (g *fingers) TimeOut(seat int) []Report {
	reports, _ := g.Apply(seat, show{Fingers: 1})
	return reports
}

func (g *fingers) CloseClaims() []Report {
	if g.answer == "call" {
		g.score.Calls++
	}
	g.shown, g.answer = 0, ""
	return g.tell("closed")
}

func (g *fingers) tell(event string) (reports []Report) {
	for _, seat := range append([]int{Spectator}, g.sitting...) {
		reports = append(reports, g.link.Report(g, seat, event))
	}
	return reports
}

// notebook is a Journal in memory.
type notebook struct {
	mu       sync.Mutex
	tables   map[string][]string
	enclosed []any
	full     bool
	slow     time.Duration
}

func (n *notebook) Append(table string, first int, entries []string, enclosed []any) (bool, error) {
	time.Sleep(n.slow)
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.full {
		return false, errors.New("the disk is full")
	} else if first != len(n.tables[table]) {
		return false, nil
	}
	n.tables[table] = append(n.tables[table], entries...)
	n.enclosed = append(n.enclosed, enclosed...)
	return true, nil
}

func (n *notebook) Entries(table string) ([]string, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Clone(n.tables[table]), nil
}

// party is a started game of fingers on a fake clock.
type party struct {
	*testing.T
	notes       *notebook
	server      *Host
	table       *Table
	tokens      [2]string
	host, guest *Seat
}

func newHost(t *testing.T, notes *notebook) *Host {
	h := &Host{Journal: notes, Make: func(_ map[string]string, link *Link) (Game, error) { return &fingers{link: link}, nil }}
	t.Cleanup(h.Close)
	return h
}

func waiting(t *testing.T, options Options) *party {
	p := &party{T: t, notes: &notebook{tables: map[string][]string{}}}
	p.server = newHost(t, p.notes)
	p.table = must(p.server.Open(Setup{Game: "fingers", Options: options}))
	p.host, p.tokens[0], _ = p.table.Join(Person{Name: "Host"})
	p.guest, p.tokens[1], _ = p.table.Join(Person{Name: "Guest"})
	return p
}

func play(t *testing.T, options Options, test func(*party)) {
	synctest.Test(t, func(t *testing.T) {
		p := waiting(t, options)
		p.ok(p.host.Start())
		test(p)
	})
}

// sitDown finds the table and both seats again, on a server.
func (p *party) sitDown(server *Host) {
	p.server, p.table = server, must(server.Find(p.table.ID()))
	p.host, p.guest = must(p.table.Seat(p.tokens[0])), must(p.table.Seat(p.tokens[1]))
}

// crash goes on from a copy of the journal as it stands.
func (p *party) crash() {
	p.notes = &notebook{tables: map[string][]string{p.table.ID(): must(p.notes.Entries(p.table.ID()))}}
	p.server.Close()
	p.sitDown(newHost(p.T, p.notes))
}

func (p *party) act(seat *Seat, answer json.RawMessage) {
	p.Helper()
	p.ok(seat.Act(seat.State().Decision, answer))
}

func (p *party) wait(seconds float64) {
	time.Sleep(time.Duration(seconds * float64(time.Second)))
	synctest.Wait()
}

func (p *party) score() score { return p.host.State().View.(score) }

func (p *party) ok(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *party) refused(err error, code string) {
	p.Helper()
	if refusal := message.AsRefusal(err); refusal == nil || refusal.Code() != code {
		p.Errorf("got %v, want %s", err, code)
	}
}

func (p *party) same(got, want any) {
	p.Helper()
	if got, want := must(json.Marshal(got)), must(json.Marshal(want)); string(got) != string(want) {
		p.Errorf("got  %s\nwant %s", got, want)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func second[T any](_ T, err error) error { return err }
