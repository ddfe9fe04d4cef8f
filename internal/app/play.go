package app

import (
	"encoding/json"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/table"
)

// Play answers the decision that a seat owes, for a front end in the same process, and returns what followed.
func Play(seat *Seat, action any) ([]table.Frame, error) {
	answer, err := json.Marshal(action)
	if err != nil {
		return nil, err
	}
	state := seat.State()
	if err := seat.Act(state.Decision, answer); err != nil {
		return nil, err
	}
	return seat.Frames(state.Seq), nil
}

// RiichiActions lists what a seat at a riichi table may do.
func RiichiActions(state table.State) (actions []tablecoach.Action) {
	for _, action := range state.Actions {
		actions = append(actions, action.(tablecoach.Action))
	}
	return actions
}
