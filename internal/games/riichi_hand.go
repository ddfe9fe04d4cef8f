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
	forced bool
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
		err = h.act(moves[i].seat, moves[i].action)
	}
	return err
}

func (h *riichiHand) act(seat int, action riichi.Action) error {
	move := riichiMove{seat, action, len(h.referee.Actions(seat)) == 1}
	events, err := h.referee.Act(seat, action)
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
	if len(r.people) == 1 && !r.over {
		for i, move := range slices.Backward(r.hand.moves) {
			if move.seat == r.seating.referee(0) && !move.forced {
				return i
			}
		}
	}
	return -1
}

// TakeBack implements table.Rewinder, for a person's last real choice in the hand.
func (r *Riichi) TakeBack(seat int) ([]table.Report, error) {
	choice := r.lastChoice()
	if len(r.people) > 1 {
		return nil, message.Refuse("refusals/mahjong.take_back_shared")
	} else if choice < 0 {
		return nil, message.Refuse("refusals/table.no_take_back")
	}
	if err := r.hand.replay(r.hand.moves[:choice]); err != nil {
		return nil, err
	}
	person := r.newSeat(seat)
	person.history = r.people[seat].history
	for _, event := range r.hand.Events {
		person.hear(event.SeenBy(person.known.Seat))
	}
	r.people[seat], r.practice = person, true
	return []table.Report{{Seat: seat, Event: RiichiEvent{Event: "rewound", Seat: seat, From: seat}, View: r.View(seat)}}, nil
}

// RiichiRecord is the finished hands of a game. Its seats count from the first dealer.
type RiichiRecord struct {
	Rules  riichi.Rules
	Names  [riichi.Seats]string
	Events []riichi.Event
}

// Record leaves out the hand in play. It takes the people's names by seat, and calls a bot by its level.
func (r *Riichi) Record(names []string) (RiichiRecord, error) {
	record := RiichiRecord{Rules: r.setup.Rules, Events: slices.Clone(r.finished)}
	if r.hand.isOver() {
		record.Events = append(record.Events, r.hand.Events...)
	}
	if r.hand.final != nil {
		record.Events = append(record.Events, riichi.Event{Kind: riichi.GameEnded, Final: r.hand.final})
	}
	if len(record.Events) == 0 {
		return record, message.Refuse("refusals/mahjong.no_record")
	}
	for seat := range riichi.Seats {
		if name := &record.Names[r.seating.referee(seat)]; seat < len(names) {
			*name = names[seat]
		} else if !record.Rules.Length.IsSolo() {
			*name = r.setup.Levels[seat-1].Name
		}
	}
	return record, nil
}

// SoloHand returns a solo game's hand once it has ended, when its wall may be known.
func (r *Riichi) SoloHand() (RiichiHand, error) {
	if !r.setup.Rules.Length.IsSolo() || !r.hand.isOver() {
		return RiichiHand{}, message.Refuse("refusals/mahjong.no_comparison")
	}
	return r.hand.RiichiHand, nil
}
