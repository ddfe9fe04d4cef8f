package history

import (
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// RiichiDecision is a choice that a seat had, with what it knew.
type RiichiDecision struct {
	Event   int // how many of the hand's events came before
	View    *riichi.View
	Actions []riichi.Action
	Played  riichi.Action
}

// Decisions lists a seat's choices in order, forced ones too. It leaves out a claim
// that another seat outranked, since the events do not say what was chosen, and those in Auto,
// which is right only for the header's seat.
func (h RiichiHand) Decisions(rules riichi.Rules, seat int) (decisions []RiichiDecision, _ error) {
	view := riichi.NewView(rules, seat)
	for i, e := range h.Events {
		if err := view.Apply(e.SeenBy(seat)); err != nil {
			return nil, message.Refuse("refusals/history.unreadable", "cause", err.Error())
		}
		if !slices.Contains([]riichi.EventKind{riichi.Drew, riichi.Discarded, riichi.Called, riichi.KanAdded, riichi.KanConcealed}, e.Kind) {
			continue
		}
		if actions := view.Actions(); len(actions) > 0 && !slices.Contains(h.Auto, i+1) {
			if played, ok := playedFrom(actions, seat, h.Events[i+1:]); ok {
				decisions = append(decisions, RiichiDecision{i + 1, view.Clone(), slices.Clone(actions), played})
			}
		}
	}
	return decisions, nil
}

// playedFrom finds which of a seat's actions the events that followed record.
func playedFrom(actions []riichi.Action, seat int, following []riichi.Event) (riichi.Action, bool) {
	ofKind := func(kinds ...riichi.ActionKind) (riichi.Action, bool) {
		i := slices.IndexFunc(actions, func(a riichi.Action) bool { return slices.Contains(kinds, a.Kind) })
		return actions[max(i, 0)], i >= 0
	}
	next, rest := nextMove(following)
	action, acted := next.Action()
	if len(following) > 0 && following[0].Kind == riichi.RiichiDeclared {
		action.Kind = riichi.Riichi
	}
	switch {
	case next.Kind == riichi.Won && (next.Seat == seat || len(rest) > 0 && rest[0].Kind == riichi.Won && rest[0].Seat == seat):
		return ofKind(riichi.Ron, riichi.Tsumo)
	case next.Kind == riichi.HandDrawn && next.Draw.Reason == riichi.AbortNineTerminals:
		return ofKind(riichi.NineTerminals)
	case next.Kind == riichi.HandDrawn && next.Draw.Reason == riichi.AbortTripleRon:
		return ofKind(riichi.Ron)
	case acted && next.Seat == seat:
		return action, slices.Contains(actions, action)
	case acted && action.Kind != riichi.Chi:
		if _, couldRon := ofKind(riichi.Ron); !couldRon {
			return riichi.Action{}, false
		}
	case next.Kind == riichi.Dealt: // The events stop here.
		return riichi.Action{}, false
	}
	return ofKind(riichi.Pass)
}

// nextMove skips to a draw, a discard, a call or a result. It gives the zero event if there is none.
func nextMove(events []riichi.Event) (riichi.Event, []riichi.Event) {
	for i, e := range events {
		if e.Kind != riichi.RiichiDeclared && e.Kind != riichi.RiichiAccepted && e.Kind != riichi.DoraShown {
			return e, events[i+1:]
		}
	}
	return riichi.Event{}, nil
}
