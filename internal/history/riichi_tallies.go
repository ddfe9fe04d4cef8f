package history

import (
	"slices"
	"strconv"

	"github.com/parlor/parlor/riichi"
)

// Net is the change in a seat's points over the hand, with deposits. Sticks left over at the game's end are no part of it.
func (h RiichiHand) Net(seat int) (points int) {
	for _, e := range h.Events {
		switch {
		case e.Kind == riichi.RiichiAccepted && e.Seat == seat:
			points -= riichi.RiichiDeposit
		case e.Kind == riichi.Won:
			points += e.Win.Deltas[seat]
		case e.Kind == riichi.HandDrawn:
			points += e.Draw.Deltas[seat]
		}
	}
	return points
}

// HasEnded is false only for the last hand of a record that was cut short.
func (h RiichiHand) HasEnded() bool {
	return slices.ContainsFunc(h.Events, func(e riichi.Event) bool { return e.Kind == riichi.Won || e.Kind == riichi.HandDrawn })
}

// Tallies is what the hand adds to a seat's. All but win_points and deal_in_points, which leave out
// honba and sticks, count hands or games. A solo hand adds only to solo_hands and solo_wins.
func (h RiichiHand) Tallies(seat int) map[string]int64 {
	if !h.HasEnded() {
		return nil
	}
	t := map[string]int64{"hands": 1}
	for _, e := range h.Events {
		switch mine := e.Seat == seat; {
		case e.Kind == riichi.RiichiDeclared && mine:
			t["riichis"] = 1
		case e.Kind == riichi.Called && mine:
			t["calls"] = 1
		case e.Kind == riichi.Won && mine:
			if t["wins"], t["win_points"] = 1, int64(e.Win.Result.Points); e.From == seat {
				t["tsumos"] = 1
			}
		case e.Kind == riichi.Won && e.From == seat:
			t["deal_ins"] = 1
			t["deal_in_points"] += int64(e.Win.Result.Points)
		case e.Kind == riichi.GameEnded:
			t["games"], t["place"+strconv.Itoa(e.Final.Places[seat])] = 1, 1
		}
	}
	if h.Solo {
		return map[string]int64{"solo_hands": 1, "solo_wins": t["wins"]}
	}
	return t
}

// After brings a header's score and place up to the end of one of its hands.
func (h RiichiHeader) After(hand RiichiHand) RiichiHeader {
	h.Score, h.Place = hand.Events[0].Deal.Scores[h.Seat]+hand.Net(h.Seat), 0
	if at := slices.IndexFunc(hand.Events, func(e riichi.Event) bool { return e.Kind == riichi.GameEnded }); at >= 0 && !hand.Solo {
		final := hand.Events[at].Final
		h.Score, h.Place = final.Scores[h.Seat], final.Places[h.Seat]
	}
	return h
}
