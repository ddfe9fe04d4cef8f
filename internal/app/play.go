package app

import (
	"encoding/json"
	"strconv"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/riichi"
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

// lengths are the names of each riichi.Length.
var lengths = []string{riichi.EastSouth.String(), riichi.EastOnly.String(), riichi.SoloAlone.String(), riichi.SoloSilent.String()}

// RiichiTableFields lists the fields of a riichi table that a command offers.
func RiichiTableFields() []Field {
	var fields []Field
	values := map[string][]string{"length": lengths, "bots": bots.Names()}
	for _, name := range []string{"length", "bots", "seed", "draws", "dora"} {
		fields = append(fields, Field{Name: name, Help: message.New("riichi-prompt.field." + name), Values: values[name]})
	}
	for seat := range riichi.Seats {
		number := strconv.Itoa(seat)
		fields = append(fields, Field{Name: "hand" + number, Help: message.New("riichi-prompt.field.hand", "seat", number)})
	}
	return append(fields, scoreRuleFields()...)
}
