package table

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/parlor/parlor/internal/message"
)

// Seat is one person's place at a table. Its decisions and events are numbered
// on their own, since a gap would show that another seat was asked something.
type Seat struct {
	table     *Table
	index     int
	name      string
	tokenHash [sha256.Size]byte

	// The table's mutex guards the rest.
	decision int
	actions  []any
	last     *Move
	log      eventLog
}

// State is what a seat is shown and asked.
type State struct {
	Seat     int      `json:"seat"`
	Names    []string `json:"names"` // by seat
	Started  bool     `json:"started"`
	Pace     Pace     `json:"pace"`
	Seq      int      `json:"seq"` // the number of the seat's latest event
	Decision int      `json:"decision"`
	Actions  []any    `json:"actions"`
	View     any      `json:"view"`
	Over     bool     `json:"over"`
}

// Move is a decision that a seat has made, with what it knew at the time.
type Move struct {
	Decision int
	View     any
	Action   any
}

// Index is the seat's number, from 0.
func (s *Seat) Index() int { return s.index }

// Start begins the game. Only the host may.
func (s *Seat) Start() error {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if s.index != 0 {
		return message.Refuse("refusals/table.not_host")
	}
	if t.started {
		return message.Refuse("refusals/table.started")
	}
	t.started = true
	t.advance(t.game.Start(len(t.seats)))
	return nil
}

// State returns what the seat is shown and asked now.
func (s *Seat) State() State {
	state, _ := s.StateAndLastMove()
	return state
}

// StateAndLastMove also returns the move that led there, which is nil before the seat's first and after a take-back.
func (s *Seat) StateAndLastMove() (State, *Move) {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	state := State{
		Seat: s.index, Names: t.names(), Started: t.started, Pace: t.pace, Seq: s.log.latest, Decision: s.decision,
		Actions: append([]any{}, s.actions...), View: t.game.View(s.index), Over: t.game.Over(),
	}
	return state, s.last
}

// Read calls a function with the game and the people's names, while the table stands still.
// The function must not change the game, and should do no more than copy from it.
func (s *Seat) Read(read func(game Game, names []string)) {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	read(s.table.game, s.table.names())
}

// Act answers a decision with one of its actions, in JSON. An answer that is
// stale, repeated or not listed changes nothing.
func (s *Seat) Act(decision int, answer json.RawMessage) error {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if decision != s.decision || len(s.actions) == 0 {
		return message.Refuse("refusals/table.stale", "decision", decision)
	}
	action, ok := listed(s.actions, answer)
	if !ok {
		return message.Refuse("refusals/table.not_listed", "action", string(answer))
	}
	move := &Move{Decision: decision, View: t.game.View(s.index), Action: action}
	reports, err := t.game.Apply(s.index, action)
	if err != nil {
		return err
	}
	s.moved(move, reports)
	return nil
}

// TakeBack undoes the seat's last decision, where the game allows that. It is asked again under a new number.
func (s *Seat) TakeBack() error {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	game, ok := t.game.(Rewinder)
	if !ok {
		return message.Refuse("refusals/table.no_take_back")
	}
	reports, err := game.TakeBack(s.index)
	if err == nil {
		s.moved(nil, reports)
	}
	return err
}

func (s *Seat) moved(move *Move, reports []Report) {
	s.last, s.actions = move, nil
	s.decision++
	s.table.advance(reports)
}

// listed finds the action that the JSON spells, whatever its spacing and key order.
func listed(actions []any, answer json.RawMessage) (any, bool) {
	target := reflect.New(reflect.TypeOf(actions[0]))
	decoder := json.NewDecoder(bytes.NewReader(answer))
	decoder.DisallowUnknownFields()
	if decoder.Decode(target.Interface()) != nil {
		return nil, false
	}
	action := target.Elem().Interface()
	return action, slices.ContainsFunc(actions, func(a any) bool { return reflect.DeepEqual(a, action) })
}

// Frames returns the seat's kept events after that number, and a channel that
// closes when there are more. Readers pull, so a slow one never holds up play.
func (s *Seat) Frames(after int) ([]Frame, <-chan struct{}) {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	return s.log.since(after)
}
