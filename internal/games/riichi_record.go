package games

import (
	"slices"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
)

// finishedHand is a hand with every tile, and by the referee's seats the decisions that no person made.
type finishedHand struct {
	history.RiichiHand
	auto [riichi.Seats][]int
}

// finishHand has the hand in play kept. The last has them all kept again, if they were secret until then.
func (r *Riichi) finishHand() {
	hand := finishedHand{RiichiHand: history.RiichiHand{Solo: r.setup.Rules.Length.IsSolo(), Wall: r.hand.Wall[:], Events: slices.Clone(r.hand.Events)}}
	if r.hand.final != nil {
		hand.Events = append(hand.Events, riichi.Event{Kind: riichi.GameEnded, Final: r.hand.final})
	}
	for _, move := range r.hand.moves {
		if move.auto && r.players[r.seating.table(move.seat)].seated {
			hand.auto[move.seat] = append(hand.auto[move.seat], move.event)
		}
	}
	r.finished = append(r.finished, hand)
	first := len(r.finished)
	if r.shared && !r.isSecret() {
		first = 1
	}
	for seat, p := range r.players {
		var hands []Finished[history.RiichiHand]
		for number := first; number <= len(r.finished) && p.seated; number++ {
			hands = append(hands, Finished[history.RiichiHand]{number, r.asKept(r.finished[number-1], seat)})
		}
		if p.seated {
			r.keep(seat, hands...)
		}
	}
}

// isSecret reports whether the tiles of finished hands are still hidden, as they are among people until the game has ended.
func (r *Riichi) isSecret() bool {
	return r.shared && (r.hand.final == nil || len(r.finished) < r.dealt)
}

func (r *Riichi) asKept(finished finishedHand, seat int) history.RiichiHand {
	hand, at := finished.RiichiHand, r.seating.referee(seat)
	if hand.Auto = finished.auto[at]; r.isSecret() {
		hand.Wall, hand.Events = nil, nil
		for _, event := range finished.Events {
			hand.Events = append(hand.Events, event.SeenBy(at))
		}
	}
	return hand
}

// keep gives a seat's keeper the header as of the latest finished hand, and some hands.
func (r *Riichi) keep(seat int, hands ...Finished[history.RiichiHand]) {
	header := history.RiichiHeader{Settings: r.setup.Rules.Settings(), Seat: r.seating.referee(seat), Practice: r.practice}
	for other, p := range r.players {
		at := r.seating.referee(other)
		header.Names[at], header.Levels[at] = p.name, r.levelOf(other)
	}
	counted := r.setup.Lesson == nil && r.setup.Retry == nil
	r.players[seat].keeper.KeepRiichi(header.After(r.finished[len(r.finished)-1].RiichiHand), counted, hands...)
}

// RiichiRecord is the finished hands of a game. Its seats count from the first dealer.
type RiichiRecord struct {
	Rules  riichi.Rules
	Names  [riichi.Seats]string
	Events []riichi.Event
}

// Record leaves out the hand in play, and calls a bot by its level. Among people there is none until the game has ended.
func (r *Riichi) Record() (RiichiRecord, error) {
	record := RiichiRecord{Rules: r.setup.Rules}
	if r.isSecret() {
		return record, message.Refuse("refusals/mahjong.record_shared")
	} else if len(r.finished) == 0 {
		return record, message.Refuse("refusals/mahjong.no_record")
	}
	for _, hand := range r.finished {
		record.Events = append(record.Events, hand.Events...)
	}
	for seat, p := range r.players {
		record.Names[r.seating.referee(seat)] = p.name + r.levelOf(seat)
	}
	return record, nil
}
