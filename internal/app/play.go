package app

import (
	"encoding/json"

	"github.com/parlor/parlor/internal/table"
)

// Play answers the decision that a seat owes, for a front end in the same process, and returns what followed.
func Play(seat *table.Seat, action any) ([]table.Frame, error) {
	answer, err := json.Marshal(action)
	if err != nil {
		return nil, err
	}
	state := seat.State()
	if err := seat.Act(state.Decision, answer); err != nil {
		return nil, err
	}
	frames, _ := seat.Frames(state.Seq)
	return frames, nil
}
