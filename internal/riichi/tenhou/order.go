package tenhou

import (
	"slices"

	"github.com/parlor/parlor/internal/riichi/transcript"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// Bounds on the search. A real hand takes a few hundred steps and has one order, or rarely two.
const (
	mostSteps  = 20_000
	mostOrders = 8
)

// turns is what is left of each seat's moves. tenhou.net/6 keeps the seats
// apart, so a call does not say which of two equal discards it took.
type turns struct {
	takes, gives [riichi.Seats][]riichi.Event
}

// weaver searches for the orders in which every move is made in turn.
type weaver struct {
	orders  [][]riichi.Event
	longest []riichi.Event // of the attempts that got stuck
	steps   int
}

func (t turns) order(hand *transcript.Hand) {
	var w weaver
	w.draw(t, make([]riichi.Event, 0, transcript.MostMoves), hand.Round.Dealer())
	if len(w.orders) == 0 {
		hand.Moves, hand.Tangled = w.longest, true
	} else {
		hand.Moves, hand.OtherOrders = w.orders[0], w.orders[1:]
	}
}

// stop ends an attempt, which is an order if no move is left.
func (w *weaver) stop(t turns, moves []riichi.Event) {
	left := 0
	for seat := range riichi.Seats {
		left += len(t.takes[seat]) + len(t.gives[seat])
	}
	if left == 0 {
		w.orders = append(w.orders, slices.Clone(moves))
	} else if len(moves) > len(w.longest) {
		w.longest = slices.Clone(moves)
	}
}

func (w *weaver) draw(t turns, moves []riichi.Event, seat int) {
	if len(t.takes[seat]) == 0 || t.takes[seat][0].Kind != riichi.Drew {
		w.stop(t, moves)
		return
	}
	w.take(t, moves, seat)
}

// take makes the seat's next take, and what the seat does after it.
func (w *weaver) take(t turns, moves []riichi.Event, seat int) {
	if w.steps++; w.steps > mostSteps || len(w.orders) >= mostOrders {
		return
	}
	taken := t.takes[seat][0]
	moves, t.takes[seat] = append(moves, taken), t.takes[seat][1:]
	if taken.Kind == riichi.Called && taken.Meld.Call() == tile.Kan {
		w.draw(t, moves, seat)
		return
	}
	if len(t.gives[seat]) > 0 && t.gives[seat][0].Kind == riichi.RiichiDeclared {
		moves, t.gives[seat] = append(moves, t.gives[seat][0]), t.gives[seat][1:]
	}
	if len(t.gives[seat]) == 0 || t.gives[seat][0].Drawn && taken.Kind != riichi.Drew {
		w.stop(t, moves)
		return
	}
	given := t.gives[seat][0]
	if given.Drawn {
		given.Tile = taken.Tile
	}
	moves, t.gives[seat] = append(moves, given), t.gives[seat][1:]
	if given.Kind != riichi.Discarded {
		w.draw(t, moves, seat)
		return
	}
	for turns := riichi.Seats - 1; turns > 0; turns-- { // The next seat comes last, since a pon outranks its chi.
		caller := seatAfter(seat, turns)
		if next := t.takes[caller]; len(next) > 0 && next[0].Kind == riichi.Called && next[0].From == seat && next[0].Tile == given.Tile {
			w.take(t, moves, caller)
		}
	}
	w.draw(t, moves, seatAfter(seat, 1))
}
