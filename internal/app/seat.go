package app

import (
	"encoding/json"
	"sync"

	"github.com/parlor/parlor/internal/table"
)

// Seat is a person's place at a table. A move made through it returns only
// once every round that it finished is stored, for each person at the table.
type Seat struct {
	*table.Seat
	company  *company
	recorder *recorder
}

// company is the people at one table. Its mutex keeps a start from coming between a join and that person's bankroll.
type company struct {
	mu    sync.Mutex
	seats []*Seat
}

// SeatState is a table's answer to a seat.
type SeatState struct {
	table.State
	// GameID names the stored game that holds the seat's latest finished round, once there is one.
	GameID string `json:"game_id,omitempty"`
}

// Answer is the seat's state as a client is sent it.
func (s *Seat) Answer() SeatState { return SeatState{s.State(), s.GameID()} }

// GameID is SeatState.GameID.
func (s *Seat) GameID() string {
	id, _ := s.recorder.status()
	return id
}

// Trouble says why the person's progress is not being saved, or is nil.
func (s *Seat) Trouble() error {
	_, trouble := s.recorder.status()
	return trouble
}

// Start is table.Seat.Start.
func (s *Seat) Start() error { return s.recording(s.Seat.Start) }

// Act is table.Seat.Act.
func (s *Seat) Act(decision int, answer json.RawMessage) error {
	return s.recording(func() error { return s.Seat.Act(decision, answer) })
}

// TakeBack is table.Seat.TakeBack.
func (s *Seat) TakeBack() error { return s.recording(s.Seat.TakeBack) }

func (s *Seat) recording(move func() error) error {
	s.company.mu.Lock()
	defer s.company.mu.Unlock()
	err := move()
	for _, seat := range s.company.seats {
		seat.recorder.record(seat.Seat)
	}
	return err
}
