package wire

import (
	"cmp"
	"errors"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/bots"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/mjai"
)

// Guest is one of our bots at another host's table.
type Guest struct {
	Level   bots.Level
	Source  rand.Source
	Dialect Dialect // Auto is Gimite after a hello or with no Seat, and otherwise Mortal; any takes an array as Batch does
	Seat    int     // or riichi.Nobody, for start_game to give it
	Name    string
	Room    string
	OneGame bool // leave after end_game, and take an earlier end of input as an error

	player   bots.Player
	view     *riichi.View
	declared riichi.Action // the riichi whose reach has been sent, and whose discard has not
}

// ErrLeft is the end of input before the one game that a Guest came for was over.
var ErrLeft = errors.New("the host left before the game ended")

// HostError is the text of a host's error message.
type HostError string

func (e HostError) Error() string { return string(e) }

// Play answers the host's messages until they end. It refuses one that is malformed or that cannot have happened.
func (g *Guest) Play(in io.Reader, out io.Writer) error {
	host := newListener(in)
	for {
		batch, isArray, err := host.readBatch()
		var reply *frame
		if err == nil {
			reply, err = g.answer(batch, isArray)
		}
		if refusal := message.AsRefusal(err); refusal != nil {
			return message.Refuse("refusals/file.on_line", "line", host.lines, "cause", refusal)
		}
		if reply != nil {
			err = say(out, reply)
		}
		switch _, fromHost := errors.AsType[HostError](err); {
		case fromHost:
			return err
		case g.OneGame && len(batch) > 0 && batch[len(batch)-1].Type == "end_game":
			return nil // A host need not wait for this reply.
		case g.OneGame && err != nil:
			return ErrLeft // A connection may be reset as well as closed.
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
	}
}

// answer hears a line's messages, and returns the reply that the dialect owes, if any. Only the last can ask for a move.
func (g *Guest) answer(batch []frame, isArray bool) (reply *frame, err error) {
	var asking *frame
	for i := range batch {
		m := &batch[i]
		if m.Type == "hello" && g.Dialect != Mortal {
			g.Dialect = cmp.Or(g.Dialect, Gimite)
			return &frame{Message: mjai.Message{Type: "join"}, Name: g.Name, Room: g.Room}, nil
		}
		isEvent, err := g.hear(m)
		switch {
		case err != nil:
			return nil, err
		case m.Type == "dora": // It can come between a tile and the answer to it, and asks nothing new.
		case isEvent && (m.CanAct == nil || *m.CanAct):
			asking = m
		default:
			asking = nil
		}
	}
	if asking != nil {
		reply = g.choose(asking)
	}
	if reply == nil && (isArray || g.Dialect == Gimite || g.Dialect == Batch || g.Dialect == Auto && g.Seat == riichi.Nobody) {
		reply = &frame{Message: mjai.Message{Type: "none"}}
	}
	return reply, nil
}

// hear brings the view up to date, and reports whether the message told of an event.
func (g *Guest) hear(m *frame) (bool, error) {
	switch m.Type {
	case "hello":
		return false, nil
	case "error":
		return false, HostError(m.Text)
	case "start_game":
		return false, g.sit(&m.Message)
	}
	if g.view == nil {
		if err := g.sit(new(mjai.Message)); err != nil {
			return false, err
		}
	}
	event, isEvent, err := m.Event(g.view.Standing)
	if !isEvent {
		return false, err
	}
	if event.Kind != riichi.DoraShown && (event.Kind != riichi.RiichiDeclared || event.Seat != g.view.Seat) {
		g.declared = riichi.Action{}
	}
	return true, g.view.Apply(event)
}

func (g *Guest) sit(start *mjai.Message) error {
	seat := g.Seat
	if start.ID != nil && (seat == riichi.Nobody || g.Dialect == Gimite) {
		seat = *start.ID
	}
	if seat < 0 || seat >= riichi.Seats {
		return message.Refuse("refusals/match.no_seat")
	}
	rules, err := start.Rules()
	g.view, g.player = riichi.NewView(rules, seat), g.Level.New(g.Source)
	return err
}

// choose returns nil if there is no decision.
func (g *Guest) choose(asking *frame) *frame {
	actions := g.view.Actions()
	if len(actions) == 0 {
		return nil
	}
	if asking.Type == "reach" && g.declared.Kind == riichi.Riichi && g.isTaken(asking, riichi.Action{Kind: riichi.Discard, Tile: g.declared.Tile}) {
		return &frame{Message: mjai.FromAction(g.view, g.declared)[1]}
	}
	if taken := slices.DeleteFunc(slices.Clone(actions), func(a riichi.Action) bool { return !g.isTaken(asking, a) }); len(taken) > 0 {
		actions = taken
	}
	action := g.player.Choose(g.view, actions)
	if action.Kind == riichi.Riichi {
		g.declared = action
	}
	return &frame{Message: mjai.FromAction(g.view, action)[0]}
}

// isTaken reports whether a host would take an action. One with other rules may
// bar discards, and list the moves that it allows besides a discard or a pass.
func (g *Guest) isTaken(asking *frame, action riichi.Action) bool {
	if asking.PossibleActions == nil && asking.Barred == nil {
		return true
	}
	said := mjai.FromAction(g.view, action)[0]
	if !isSpecial(action) {
		return !slices.Contains(asking.Barred, said.Pai)
	}
	return asking.PossibleActions == nil || slices.ContainsFunc(asking.PossibleActions, func(listed mjai.Message) bool {
		return listed.Type == said.Type &&
			(len(listed.Consumed) == 0 || slices.Equal(slices.Sorted(slices.Values(listed.Consumed)), slices.Sorted(slices.Values(said.Consumed))))
	})
}

// isSpecial reports whether an action is of those that possible_actions lists.
func isSpecial(a riichi.Action) bool { return a.Kind != riichi.Pass && a.Kind != riichi.Discard }
