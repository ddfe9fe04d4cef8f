package games

import (
	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/riichi"
)

// result is how the hand ended, or nil while it goes on.
func (s *riichiSeat) result() *RiichiResult {
	if len(s.ending) == 0 {
		return nil
	}
	var seats [riichi.Seats]RiichiSettlement
	for seat := range seats {
		seats[seat] = RiichiSettlement{Before: s.before.Scores[seat], Shown: []string{}, Waits: []string{}}
	}
	result, at := &RiichiResult{Wins: []RiichiWin{}}, s.seating.table
	honba, sticks := s.before.Honba, s.before.Sticks
	for _, e := range s.ending {
		var deltas [riichi.Seats]int
		if e.Kind == riichi.Won {
			sheet, _ := riichicoach.NewScoreSheet(&e.Win.Hand, s.known.Rules.Scoring, honba, sticks) // The referee has scored it.
			result.Wins = append(result.Wins, RiichiWin{Seat: at(e.Seat), From: at(e.From), Liable: at(e.Win.Liable), Sheet: sheet})
			seats[e.Seat].Shown = riichicoach.Names(without(e.Win.Hand.Tiles(), e.Tile))
			deltas, honba, sticks = e.Win.Deltas, 0, 0
		} else {
			result.Reason, deltas = e.Draw.Reason.String(), e.Draw.Deltas
			s.showDraw(e.Draw, &seats)
		}
		for seat, delta := range deltas {
			seats[seat].Delta += delta
		}
	}
	result.Seats = bySeat(s.seating, seats)
	return result
}

func (s *riichiSeat) showDraw(draw *riichi.Draw, seats *[riichi.Seats]RiichiSettlement) {
	for seat, shown := range draw.Shown {
		settlement := &seats[seat]
		settlement.Tenpai, settlement.Nagashi, settlement.Shown = draw.Tenpai[seat], draw.Nagashi[seat], riichicoach.Names(shown)
		for kind := range waitsOf(shown).All() {
			settlement.Waits = append(settlement.Waits, kind.String())
		}
	}
}
