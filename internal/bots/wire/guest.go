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
	Dialect Dialect // Auto is Gimite after a hello or with no Seat, and otherwise Mortal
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
		var reply *frame
		m, err := host.read()
		if err == nil {
			reply, err = g.hear(&m)
		}
		switch refusal := message.AsRefusal(err); {
		case refusal != nil:
			return message.Refuse("refusals/file.on_line", "line", host.lines, "cause", refusal)
		case errors.Is(err, io.EOF) && g.OneGame:
			return ErrLeft
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		if reply == nil && (g.Dialect == Gimite || g.Dialect == Auto && g.Seat == riichi.Nobody) {
			reply = &frame{Message: mjai.Message{Type: "none"}}
		}
		if reply != nil {
			err = say(out, reply)
		}
		if g.OneGame && m.Type == "end_game" {
			return nil // A host need not wait for this reply.
		}
		if err != nil {
			return err
		}
	}
}

// hear takes a message, and returns the reply to it if it leaves a choice.
func (g *Guest) hear(m *frame) (*frame, error) {
	switch m.Type {
	case "hello":
		if g.Dialect = cmp.Or(g.Dialect, Gimite); g.Dialect == Mortal {
			return nil, nil
		}
		return &frame{Message: mjai.Message{Type: "join"}, Name: g.Name, Room: g.Room}, nil
	case "error":
		return nil, HostError(m.Text)
	case "start_game":
		return nil, g.sit(&m.Message)
	}
	if g.view == nil {
		if err := g.sit(new(mjai.Message)); err != nil {
			return nil, err
		}
	}
	event, isEvent, err := m.Event(g.view.Standing)
	if !isEvent {
		return nil, err
	}
	if err := g.view.Apply(event); err != nil {
		return nil, err
	}
	declared := g.declared
	g.declared = riichi.Action{}
	// An indicator can come between a tile and the answer to it, and asks nothing new.
	if m.CanAct != nil && !*m.CanAct || event.Kind == riichi.DoraShown {
		return nil, nil
	}
	if declared.Kind == riichi.Riichi && event.Kind == riichi.RiichiDeclared && event.Seat == g.view.Seat {
		return &frame{Message: mjai.FromAction(g.view, declared)[1]}, nil
	}
	return g.choose(m.PossibleActions), nil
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

// choose returns nil if there is no decision. A host with other rules may list
// the kinds of move that it would take besides a discard or a pass.
func (g *Guest) choose(possible []mjai.Message) *frame {
	actions := g.view.Actions()
	if len(actions) == 0 {
		return nil
	}
	if possible != nil {
		actions = slices.DeleteFunc(actions, func(a riichi.Action) bool {
			said := mjai.FromAction(g.view, a)[0].Type
			return isSpecial(a) && !slices.ContainsFunc(possible, func(m mjai.Message) bool { return m.Type == said })
		})
	}
	action := g.player.Choose(g.view, actions)
	if action.Kind == riichi.Riichi {
		g.declared = action
	}
	return &frame{Message: mjai.FromAction(g.view, action)[0]}
}

// isSpecial reports whether an action is of those that possible_actions lists.
func isSpecial(a riichi.Action) bool { return a.Kind != riichi.Pass && a.Kind != riichi.Discard }
