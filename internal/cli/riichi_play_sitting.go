package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/tui"
)

// riichiNarrator tells one riichi game, to a person or to a program.
type riichiNarrator interface {
	welcome(view games.RiichiView)
	event(event games.RiichiEvent, view games.RiichiView)
	result(view games.RiichiView)
	prompt(actions []tablecoach.Action, view games.RiichiView)
	table(view games.RiichiView)
	hint(advice app.RiichiTableAdvice, view games.RiichiView)
	judge(verdict *app.RiichiVerdict, view games.RiichiView)
	compare(comparison app.RiichiComparison, view games.RiichiView)
}

// riichiSitting is riichi played line by line.
type riichiSitting struct {
	dialogue
	tui.RiichiOptions
	narrator riichiNarrator
	seat     *app.Seat
	record   string // a path, or ""
}

func newRiichiSitting(c *console, seat *app.Seat, options tui.RiichiOptions, record string) *riichiSitting {
	s := &riichiSitting{dialogue: c.dialogue(), RiichiOptions: options, narrator: riichiPlain{c.screen}, seat: seat, record: record}
	if c.json {
		s.narrator = riichiJSON{c.screen}
	}
	return s
}

// play runs until the game is over, the person quits or the input ends.
func (s *riichiSitting) play() (err error) {
	s.narrator.welcome(s.seat.State().View.(games.RiichiView))
	frames := s.seat.Frames(0)
	s.narrate(frames)
	for err == nil {
		s.tellTrouble(s.seat)
		state := s.seat.State()
		switch view, actions := state.View.(games.RiichiView), app.RiichiActions(state); {
		case view.Phase == "over":
			return nil
		case view.Phase == "result":
			err = s.leaveResult(view, actions)
		case len(actions) == 1 && view.Players[view.Seat].Riichi && len(view.Obstacles) == 0 && !s.json:
			err = s.act(actions[0], false)
		default:
			err = s.decide(view, actions)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (s *riichiSitting) narrate(frames []table.Frame) {
	for _, frame := range frames {
		if view, kept := frame.View.(games.RiichiView); kept {
			s.narrator.event(frame.Event.(games.RiichiEvent), view)
		}
	}
}

func (s *riichiSitting) leaveResult(view games.RiichiView, actions []tablecoach.Action) error {
	s.narrator.result(view)
	if strings.HasPrefix(view.Length, "solo") {
		comparison, err := app.CompareSolo(context.Background(), s.seat, s.Basis)
		if err == nil {
			s.narrator.compare(comparison, view)
		}
		return cmp.Or(err, io.EOF)
	}
	// A dialogue ends at once on Ctrl-C, so its record is kept up hand by hand.
	if s.record != "" {
		if _, err := writeRecord(s.seat, s.record); err != nil {
			return err
		}
	}
	if s.json || view.Result.Last {
		return s.act(actions[0], false)
	}
	return s.decide(view, actions)
}

// decide reads lines until one moves the game. Quitting gives io.EOF.
func (s *riichiSitting) decide(view games.RiichiView, actions []tablecoach.Action) error {
	if s.Coach == coach.Always {
		if err := s.hint(view); err != nil {
			return err
		}
	}
	for {
		s.narrator.prompt(actions, view)
		line, err := s.readWord()
		switch {
		case err != nil:
		case line == "?" || line == "hint":
			err = s.hint(view)
		case line == "t" || line == "table":
			s.narrator.table(view)
		case line == "help" && !s.json:
			s.line(s.Say("riichi-prompt.welcome"))
		case line == "u" || line == "undo":
			seq := s.seat.State().Seq
			if err = s.seat.TakeBack(); err == nil {
				frames := s.seat.Frames(seq)
				s.narrate(frames)
				return nil
			}
			s.warn(err)
			continue
		default:
			var played bool
			if played, err = s.answer(line, view, actions); played {
				return err
			}
		}
		if err != nil {
			return err
		}
	}
}

// answer plays the move that a line names, if it names one and the person stands by it.
func (s *riichiSitting) answer(line string, view games.RiichiView, actions []tablecoach.Action) (played bool, err error) {
	writer := riichiPlain{s.screen}.writer(view)
	if view.Phase == "result" {
		if yes, isYesOrNo := s.yesOrNo(line); isYesOrNo && !yes {
			return false, io.EOF
		} else if !yes && line != "" && line != games.Next && !s.lines.interactive {
			s.lines.unread(line) // A script that lists only its moves means to go on.
		}
		return true, s.act(actions[0], false)
	}
	if line == "" {
		return false, nil
	}
	action, complaint := readMove(writer, line, actions)
	if complaint != "" {
		s.note(complaint)
		return false, nil
	}
	if warnings := writer.Warnings(action, actions); len(warnings) > 0 && !s.json {
		s.line(warnings...)
		s.ask(s.Say("riichi-prompt.anyway", "move", writer.Action(action)))
		reply, err := s.readWord()
		if yes, _ := s.yesOrNo(reply); !yes {
			return false, err
		}
	}
	return true, s.act(action, len(actions) > 1)
}

func (s *riichiSitting) hint(view games.RiichiView) error {
	coaching, err := app.CoachRiichi(context.Background(), s.seat, s.Basis)
	if coaching.Now != nil {
		s.narrator.hint(*coaching.Now, view)
	}
	return err
}

// act plays an action, grades it if it was a choice, and narrates what followed.
func (s *riichiSitting) act(action tablecoach.Action, choice bool) error {
	frames, err := app.Play(s.seat, action)
	if err == nil && choice && s.Coach != coach.Off {
		var coaching app.RiichiCoaching
		if coaching, err = app.CoachRiichi(context.Background(), s.seat, s.Basis); coaching.Last != nil {
			s.narrator.judge(coaching.Last, s.seat.State().View.(games.RiichiView))
		}
	}
	s.narrate(frames)
	return err
}
