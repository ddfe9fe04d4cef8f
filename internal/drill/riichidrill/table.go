package riichidrill

import (
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/solocoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/riichi"
)

// mostEvents is more than any hand has: 70 draws and discards, and the calls, kans and riichi among them.
const mostEvents = 256

// table is a decision as the events that its seat was told, from the deal.
type table struct {
	Rules  map[string]string    `json:"rules"`
	Seat   int                  `json:"seat"`
	Events history.RiichiEvents `json:"events"`
	Basis  string               `json:"basis,omitempty"` // of a solo game's grades, as in history.RiichiHand
	// Played is the mistake that was made or, in a generated position, one that tempts. It gives the topic.
	Played *tablecoach.Action `json:"played,omitempty"`
}

// replay refuses events that do not lead from one deal to a decision of the seat.
func (t *table) replay() (games.RiichiView, error) {
	rules, err := history.RiichiHeader{Settings: t.Rules}.Rules()
	if err != nil || rules.Length.IsSolo() && t.Seat != 0 {
		return games.RiichiView{}, badPosition("rules")
	}
	if !slices.Contains([]string{"", solocoach.ByTiles, solocoach.ByOdds}, t.Basis) {
		return games.RiichiView{}, badPosition("basis")
	}
	if len(t.Events) == 0 || len(t.Events) > mostEvents || !inTurn(t.Events, rules) {
		return games.RiichiView{}, badPosition("events")
	}
	view, err := games.RiichiViewOf(rules, t.Seat, t.Events)
	if err != nil || len(view.Known.Actions()) == 0 {
		return games.RiichiView{}, badPosition("events")
	}
	return view, nil
}

// inTurn checks what a view takes on trust: there is one deal and no result, and seats draw in their order.
func inTurn(events []riichi.Event, rules riichi.Rules) bool {
	if events[0].Kind != riichi.Dealt {
		return false
	}
	next := events[0].Deal.Round.Dealer()
	for _, e := range events[1:] {
		if rules.Length == riichi.SoloAlone {
			next = 0
		}
		switch e.Kind {
		case riichi.Dealt, riichi.Won, riichi.HandDrawn, riichi.GameEnded:
			return false
		case riichi.Drew:
			if e.Seat != next {
				return false
			}
		case riichi.Discarded:
			next = (e.Seat + 1) % riichi.Seats
		case riichi.Called:
			next = e.Seat
		}
	}
	return true
}

// inRiichi lists the other seats that have declared riichi.
func inRiichi(view *riichi.View) (seats []int) {
	for seat := range view.Players {
		if seat != view.Seat && view.Players[seat].Riichi != riichi.NoRiichi {
			seats = append(seats, seat)
		}
	}
	return seats
}

// discards lists the actions that are plain discards.
func discards(view *riichi.View) []tablecoach.Action {
	actions := []tablecoach.Action{}
	for _, action := range view.Actions() {
		if action.Kind == riichi.Discard {
			actions = append(actions, tablecoach.ActionOf(action))
		}
	}
	return actions
}
