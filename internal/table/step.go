package table

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/parlor/parlor/internal/message"
)

// The kinds of step. They are stored, so they never change.
const (
	opened       = "open"
	joined       = "join"
	left         = "leave"
	chose        = "options"
	started      = "start"
	acted        = "act"
	tookBack     = "take_back"
	timedOut     = "time_out"
	claimsClosed = "close_claims"
	handedOver   = "hand_over"
	returned     = "return"
	askedRematch = "ask_rematch"
	rematched    = "rematch"
)

// step is one change to a table, and one entry of its journal. Who may make it, and when, was settled before.
type step struct {
	Kind    string            `json:"step"`
	Version int               `json:"version,omitzero"`
	Setup   *Setup            `json:"setup,omitempty"`
	Options *Options          `json:"options,omitempty"`
	Seat    int               `json:"seat,omitzero"`
	Person  *Person           `json:"person,omitempty"`
	Hash    []byte            `json:"hash,omitempty"` // of the seat's token
	Action  json.RawMessage   `json:"action,omitempty"`
	Lasting bool              `json:"lasting,omitzero"` // a hand-over that connecting does not undo
	Inputs  []json.RawMessage `json:"inputs,omitempty"`
}

// apply makes a step, tells the seats what the game reported, and asks each its next decision.
// A seat keeps its decision number while others act, unless what it was asked has changed.
func (t *Table) apply(s step) error {
	reports, err := t.tableStep(s)
	if err != nil {
		return err
	}
	for _, report := range reports {
		if seat := t.seat(report.Seat); seat != nil {
			seat.log.add(report.Event, report.View)
		}
	}
	for _, seat := range t.people {
		var actions []any
		if t.games > 0 {
			actions = t.game.Actions(seat.index)
		}
		if !reflect.DeepEqual(actions, seat.actions) {
			seat.endDecision()
		}
		seat.actions = actions
	}
	return nil
}

func (t *Table) tableStep(s step) (reports []Report, err error) {
	switch claimer, claims := t.game.(Claimer); {
	case s.Kind == opened && s.Setup != nil:
		t.setup = *s.Setup
		t.game, err = t.host.Make(t.setup.Fields, &t.link)
	case s.Kind == chose && s.Options != nil:
		t.setup.Options = *s.Options
		t.stopClocks()
	case s.Kind == joined && s.Person != nil:
		if reports, err = t.game.Sit(s.Seat, *s.Person); err == nil {
			t.people = append(t.people, &Seat{table: t, index: s.Seat, person: *s.Person, hash: s.Hash, decision: 1})
		}
	case s.Kind == started:
		if reports, err = t.game.Start(); err == nil {
			t.games = 1
		}
	case s.Kind == claimsClosed && claims:
		for _, seat := range t.people {
			seat.endDecision()
		}
		t.stopClocks()
		reports = claimer.CloseClaims()
	case s.Kind == rematched:
		return t.rematch()
	default:
		return t.seatStep(s)
	}
	return reports, err
}

func (t *Table) seatStep(s step) (reports []Report, err error) {
	seat := t.seat(s.Seat)
	switch rewinder, rewinds := t.game.(Rewinder); {
	case seat == nil || seat.index == Spectator:
		err = fmt.Errorf("%s: nobody sits in seat %d", s.Kind, s.Seat)
	case s.Kind == acted:
		return seat.act(s.Action)
	case s.Kind == tookBack && !rewinds:
		err = message.Refuse("refusals/table.no_take_back")
	case s.Kind == tookBack:
		if reports, err = rewinder.TakeBack(seat.index); err == nil {
			seat.endDecision()
			seat.last = nil
		}
	case s.Kind == timedOut:
		seat.endDecision()
		seat.last, seat.idle, reports = nil, true, t.game.TimeOut(seat.index)
	case s.Kind == handedOver || s.Kind == returned:
		seat.last, seat.idle, seat.holding, seat.toBot = nil, false, false, s.Kind == handedOver
		seat.staysAway, reports = s.Lasting, t.game.Delegate(seat.index, seat.toBot)
	case s.Kind == askedRematch:
		seat.rematch = true
	case s.Kind == left:
		t.people = slices.DeleteFunc(t.people, func(other *Seat) bool { return other == seat })
		reports = t.game.Stand(seat.index)
	default:
		err = fmt.Errorf("unknown step %q", s.Kind)
	}
	return reports, err
}

func (s *Seat) act(answer json.RawMessage) ([]Report, error) {
	action, ok := listed(s.actions, answer)
	if !ok {
		return nil, message.Refuse("refusals/table.not_listed", "action", string(answer))
	}
	t := s.table
	secret, move := t.claiming(), &Move{Decision: s.decision, View: t.game.View(s.index), Action: action}
	reports, err := t.game.Apply(s.index, action)
	if err == nil {
		s.endDecision()
		// Others see who is idle, so an answer to a claim must not change that.
		s.last, s.holding, s.idle = move, false, s.idle && secret
	}
	return reports, err
}

// endDecision makes any answer to the decision that the seat owes stale.
func (s *Seat) endDecision() {
	if len(s.actions) > 0 {
		s.decision++
	}
	s.actions, s.deadline = nil, never
}

// listed finds the action that the JSON spells, whatever its spacing and key order.
func listed(actions []any, answer json.RawMessage) (any, bool) {
	if len(actions) == 0 {
		return nil, false
	}
	target := reflect.New(reflect.TypeOf(actions[0]))
	decoder := json.NewDecoder(bytes.NewReader(answer))
	decoder.DisallowUnknownFields()
	if decoder.Decode(target.Interface()) != nil {
		return nil, false
	}
	action := target.Elem().Interface()
	return action, slices.ContainsFunc(actions, func(a any) bool { return reflect.DeepEqual(a, action) })
}
