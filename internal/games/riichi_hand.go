package games

import (
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/riichi"
)

// RiichiHand is a deal and what happened in it, hidden tiles included.
type RiichiHand struct {
	Rules    riichi.Rules
	Standing riichi.Standing
	Wall     *riichi.Wall
	Events   []riichi.Event // without the game's end
}

// riichiHand is the hand in play. It keeps the moves, so that it can be played again up to any of them.
type riichiHand struct {
	RiichiHand
	luck    uint64 // seeds the bots
	referee *riichi.Game
	moves   []riichiMove
	final   *riichi.Final // if this hand ended the game
}

type riichiMove struct {
	seat   int
	action riichi.Action
	auto   bool // a clock or a bot made it
	forced bool // act sets these
	event  int  // how many came before
}

// replay deals the hand afresh, and makes the moves.
func (h *riichiHand) replay(moves []riichiMove) error {
	referee, err := riichi.NewGame(h.Rules, h.Standing)
	if err != nil {
		return err
	}
	h.referee, h.moves, h.final = referee, nil, nil
	h.Events, err = referee.Deal(h.Wall)
	for i := 0; i < len(moves) && err == nil; i++ {
		err = h.act(moves[i])
	}
	return err
}

func (h *riichiHand) act(move riichiMove) error {
	move.forced, move.event = len(h.referee.Actions(move.seat)) == 1, len(h.Events)
	events, err := h.referee.Act(move.seat, move.action)
	if err != nil {
		return err
	}
	h.moves = append(h.moves, move)
	for _, event := range events {
		if event.Kind == riichi.GameEnded {
			h.final = event.Final
		} else {
			h.Events = append(h.Events, event)
		}
	}
	return nil
}

func (h *riichiHand) isOver() bool {
	return h.referee.Phase() == riichi.BetweenHands || h.referee.Phase() == riichi.Over
}

// lastChoice is the index of the move that a take-back would undo, or -1.
func (r *Riichi) lastChoice() int {
	if r.started && !r.shared && !r.over {
		for i, move := range slices.Backward(r.hand.moves) {
			if r.players[r.seating.table(move.seat)].isPlaying() && !move.forced {
				return i
			}
		}
	}
	return -1
}

// TakeBack implements table.Rewinder, for a person's last real choice in the hand.
func (r *Riichi) TakeBack(seat int) ([]table.Report, error) {
	choice := r.lastChoice()
	if r.shared {
		return nil, message.Refuse("refusals/mahjong.take_back_shared")
	} else if choice < 0 {
		return nil, message.Refuse("refusals/table.no_take_back")
	}
	if err := r.hand.replay(r.hand.moves[:choice]); err != nil {
		return nil, err
	}
	r.told, r.practice = len(r.hand.Events), true
	if len(r.finished) > 0 {
		r.keep(seat) // as practice
	}
	r.finished = r.finished[:r.dealt-1]
	var reports []table.Report
	for _, told := range []int{table.Spectator, seat} {
		heard := r.heardBy(told)
		*heard = riichiSeat{seating: r.seating, known: riichi.NewView(r.setup.Rules, heard.known.Seat), history: heard.history}
		for _, event := range r.hand.Events {
			heard.hear(event.SeenBy(heard.known.Seat))
		}
		reports = append(reports, r.venue.Link.Report(r, told, RiichiEvent{Event: "rewound", Seat: seat, From: seat}))
	}
	return reports, nil
}

// SoloHand returns a solo game's hand once it has ended, when its wall may be known.
func (r *Riichi) SoloHand() (RiichiHand, error) {
	if !r.setup.Rules.Length.IsSolo() || !r.hand.isOver() {
		return RiichiHand{}, message.Refuse("refusals/mahjong.no_comparison")
	}
	return r.hand.RiichiHand, nil
}
