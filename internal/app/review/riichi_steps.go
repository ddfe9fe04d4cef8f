package review

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// RiichiStep is an event, and how it changed the table. Merging the steps in order gives a games.RiichiView.
type RiichiStep struct {
	Event    int               `json:"event"` // how many of the hand's events have happened, with this one
	Happened games.RiichiEvent `json:"happened"`
	// Played is the seat's next move, if it had a decision here.
	Played *tablecoach.Action `json:"played,omitempty"`
	Forced bool               `json:"forced,omitzero"` // it had no alternative
	Auto   bool               `json:"auto,omitzero"`   // a clock or a bot made it, so it has no verdict
	// View holds the fields that changed, but for the players, each of whom has theirs in Players.
	View    map[string]any               `json:"view"`
	Players [riichi.Seats]map[string]any `json:"players"`
	// Hidden holds the hands that changed, of those that the seat could not see.
	Hidden []RiichiHidden `json:"hidden"`
}

// RiichiHidden is another seat's concealed tiles.
type RiichiHidden struct {
	Seat  int      `json:"seat"`
	Hand  []string `json:"hand"` // sorted, without Drawn
	Drawn string   `json:"drawn"`
}

func riichiSteps(rules riichi.Rules, seat int, events []riichi.Event) ([]RiichiStep, error) {
	viewer, err := games.NewRiichiViewer(rules, seat)
	if err != nil {
		return nil, err
	}
	var others []*riichi.View
	for other := range riichi.Seats {
		if other != seat && holdsHand(events, other) {
			others = append(others, riichi.NewView(rules, other))
		}
	}
	var table changes
	var players [riichi.Seats]changes
	steps := make([]RiichiStep, len(events))
	for i, e := range events {
		step := &steps[i]
		step.Event = i + 1
		if step.Happened, err = viewer.Hear(e); err != nil {
			return nil, err
		}
		if step.Hidden, err = followHidden(others, e); err != nil {
			return nil, message.Refuse("refusals/history.unreadable", "cause", err.Error())
		}
		view := viewer.View()
		for at, player := range view.Players {
			step.Players[at] = players[at].to(player)
		}
		view.Players = nil
		step.View = table.to(view)
	}
	return steps, nil
}

// holdsHand reports whether a hand's events name every tile that a seat was dealt and drew.
func holdsHand(events []riichi.Event, seat int) bool {
	return len(events) > 0 && events[0].Kind == riichi.Dealt && len(events[0].Deal.Hands[seat]) > 0 &&
		!slices.ContainsFunc(events, func(e riichi.Event) bool { return e.Hidden && e.Seat == seat })
}

func followHidden(others []*riichi.View, e riichi.Event) ([]RiichiHidden, error) {
	changed := []RiichiHidden{}
	for _, other := range others {
		before := other.Hand()
		if err := other.Apply(e.SeenBy(other.Seat)); err != nil {
			return nil, err
		}
		hand, drawn := other.Hand(), ""
		if slices.Equal(hand, before) {
			continue
		}
		if at := slices.Index(hand, e.Tile); e.Kind == riichi.Drew && at >= 0 {
			hand, drawn = slices.Delete(hand, at, at+1), e.Tile.String()
		}
		changed = append(changed, RiichiHidden{other.Seat, riichicoach.Names(hand), drawn})
	}
	return changed, nil
}

// changes follows a struct whose JSON never drops a field.
type changes struct{ last map[string]json.RawMessage }

// to returns the fields that differ from those of the last value.
func (c *changes) to(value any) map[string]any {
	var fields map[string]json.RawMessage
	text, _ := json.Marshal(value) // A view always marshals, and as an object.
	_ = json.Unmarshal(text, &fields)
	changed := map[string]any{}
	for name, field := range fields {
		if !bytes.Equal(field, c.last[name]) {
			changed[name] = field
		}
	}
	c.last = fields
	return changed
}
