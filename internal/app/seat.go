package app

import (
	"context"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
)

// Seat is a person's place at a table, or the spectators'. A move returns only
// once every round that it finished is stored, for each person at the table.
type Seat struct{ *table.Seat }

// SeatState is a table's answer to a seat.
type SeatState struct {
	table.State
	// GameID names the stored game that holds the seat's latest finished round, once there is one.
	GameID string `json:"game_id,omitempty"`
}

// Answer is the seat's state as a client is sent it.
func (s *Seat) Answer() SeatState { return SeatState{s.State(), s.GameID()} }

// recorder is one that keeps nothing for a spectator.
func (s *Seat) recorder() *recorder {
	r := new(recorder)
	if s.Index() != table.Spectator {
		s.Read(func(game table.Game) {
			if kept, ok := game.(games.Kept).Keeper(s.Index()).(*recorder); ok {
				r = kept
			}
		})
	}
	return r
}

// GameID is SeatState.GameID.
func (s *Seat) GameID() string {
	id, _ := s.recorder().status()
	return id
}

// Trouble says why the person's progress is not being saved, or is nil.
func (s *Seat) Trouble() error {
	_, trouble := s.recorder().status()
	return trouble
}

// Coach advises a seat at either game, as CoachBlackjack or CoachRiichi does, if the host allows that.
func Coach(ctx context.Context, seat *Seat, query Query) (any, error) {
	switch room := seat.Room(); {
	case seat.Index() == table.Spectator:
		return nil, message.Refuse("refusals/table.spectator")
	case !room.Options.Coach:
		return nil, message.Refuse("refusals/table.no_coach")
	case room.Game == history.Riichi:
		return CoachRiichi(ctx, seat, query["basis"])
	}
	return CoachBlackjack(seat, query)
}
