package table

import (
	"encoding/json"
	"time"

	"github.com/parlor/parlor/internal/message"
)

// Seat is one person's place at a table, or the spectators'. Its decisions and events
// are numbered on their own, since a gap would show that another seat was asked something.
type Seat struct {
	table  *Table
	index  int
	person Person
	hash   []byte // of its token

	// The table's mutex guards the rest. The journal's steps give these again.
	decision int
	actions  []any
	last     *Move
	log      eventLog
	toBot    bool // a bot plays for the person
	idle     bool // their clock ran out, and they have not moved since
	rematch  bool // they have asked for one
	// staysAway keeps the bot playing when the person connects.
	staysAway bool

	deadline time.Time
	holding  bool // the claims open
	heard    time.Time
	watchers int
	// onlyConnected says that connecting took the seat back, and that the person has done nothing since.
	onlyConnected bool
}

// State is what a seat is shown and asked.
type State struct {
	Seat     int      `json:"seat"`
	Names    []string `json:"names"` // by seat, up to the last that is taken
	Started  bool     `json:"started"`
	Pace     Pace     `json:"pace"`
	Seq      int      `json:"seq"` // the number of the seat's latest event
	Decision int      `json:"decision"`
	Actions  []any    `json:"actions"`
	View     any      `json:"view"`
	Over     bool     `json:"over"`
	Room     Room     `json:"room"`
}

// Move is a decision that a seat has made, with what it knew at the time.
type Move struct {
	Decision int
	View     any
	Action   any
}

// Index is the seat's number, from 0, or Spectator.
func (s *Seat) Index() int { return s.index }

// State returns what the seat is shown and asked now.
func (s *Seat) State() State {
	state, _ := s.StateAndLastMove()
	return state
}

// StateAndLastMove also returns the move that led there, or nil if the person made none.
func (s *Seat) StateAndLastMove() (State, *Move) {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	state := State{
		Seat: s.index, Names: t.names(), Started: t.games > 0, Pace: t.setup.Options.Pace, Seq: s.log.latest, Decision: s.decision,
		Actions: append([]any{}, s.actions...), View: t.game.View(s.shownAs()), Over: t.game.Over(), Room: s.room().counted(),
	}
	return state, s.last
}

// shownAs keeps the next person's secrets from one who has left the seat.
func (s *Seat) shownAs() int {
	if s.hasLeft() {
		return Spectator
	}
	return s.index
}

func (s *Seat) hasLeft() bool { return s.table.seat(s.index) != s }

func (t *Table) names() []string {
	names := []string{}
	for _, seat := range t.people {
		names = append(names, make([]string, max(seat.index+1-len(names), 0))...)
		names[seat.index] = seat.person.Name
	}
	return names
}

// Read calls a function with the game, while the table stands still.
// The function must not change the game, and should do no more than copy from it.
func (s *Seat) Read(read func(Game)) {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	read(s.table.game)
}

// Frames returns the seat's kept events after that number.
func (s *Seat) Frames(after int) []Frame {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	return s.log.since(after)
}

// change is Table.change, for a person who still has the seat.
func (s *Seat) change(steps func(*Table) error) error {
	if s.index == Spectator {
		return message.Refuse("refusals/table.spectator")
	}
	return s.table.change(func() error {
		if s.hasLeft() {
			return message.Refuse("refusals/table.bad_token")
		}
		s.heard = time.Now()
		return steps(s.table)
	})
}

// Act answers a decision with one of its actions, in JSON. An answer that is
// stale, repeated or not listed changes nothing.
func (s *Seat) Act(decision int, answer json.RawMessage) error {
	return s.change(func(t *Table) error {
		if decision != s.decision || len(s.actions) == 0 {
			return message.Refuse("refusals/table.stale", "decision", decision)
		}
		if action, ok := listed(s.actions, answer); ok {
			s.onlyConnected = false
			answer, _ = json.Marshal(action) // The journal is spared whatever padding the client sent. Actions marshal.
		}
		return t.take(step{Kind: acted, Seat: s.index, Action: answer})
	})
}

// TakeBack undoes the seat's last decision, where the game allows that. It is asked again under a new number.
func (s *Seat) TakeBack() error {
	return s.change(func(t *Table) error { return t.take(step{Kind: tookBack, Seat: s.index}) })
}
