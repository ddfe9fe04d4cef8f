package riichi

import (
	"strconv"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

// Amounts, in points.
const (
	startingScore = 25_000
	targetScore   = 30_000 // ends the game, and is what results are counted from

)

// RiichiDeposit is the points that a riichi puts on the table.
const RiichiDeposit = 1_000

// Round numbers the deals of a game from East 1, which is 0, to West 4, which is 11.
type Round int

// Wind is the round's wind.
func (r Round) Wind() tile.Kind { return tile.East + tile.Kind(r/Seats) }

// Dealer is the seat that deals.
func (r Round) Dealer() int { return int(r % Seats) }

// SeatWind is a seat's wind in this round.
func (r Round) SeatWind(seat int) tile.Kind { return tile.East + tile.Kind(after(r.Dealer(), seat)) }

// String is the wind's initial and the deal's number, such as "S4".
func (r Round) String() string { return string("ESWN"[r/Seats%4]) + strconv.Itoa(r.Dealer()+1) }

// after is how many turns seat comes after first, from 0 to 3.
func after(first, seat int) int { return (seat - first) & 3 }

func nextSeat(seat int) int { return (seat + 1) & 3 }

// Standing is where a game stands.
type Standing struct {
	Round  Round
	Honba  int
	Sticks int // riichi deposits on the table
	Scores [Seats]int
}

// Opening is the standing at the start of a game: East 1, and 25,000 points each.
func Opening() Standing {
	return Standing{Scores: [Seats]int{startingScore, startingScore, startingScore, startingScore}}
}

// Place is a seat's place, from 1. Of equal scores, the earlier seat's is ahead.
func (s Standing) Place(seat int) int {
	place := 1
	for other, points := range s.Scores {
		if points > s.Scores[seat] || points == s.Scores[seat] && other < seat {
			place++
		}
	}
	return place
}

// Final is how a game ended.
type Final struct {
	Scores [Seats]int // first place has taken any sticks left on the table
	Places [Seats]int // from 1
	// Results are in thousands of points from 30,000, with an uma of 20 and
	// 10, and the oka for first place. They add up to zero.
	Results [Seats]float64
}

// Final returns the result of ending the game at this standing.
func (s Standing) Final() Final {
	const oka = Seats * (targetScore - startingScore)
	bonus := [Seats]int{20_000 + oka, 10_000, -10_000, -20_000}
	final := Final{Scores: s.Scores}
	for seat := range Seats {
		place := s.Place(seat)
		if place == 1 {
			final.Scores[seat] += s.Sticks * RiichiDeposit
		}
		final.Places[seat] = place
		final.Results[seat] = float64(final.Scores[seat]-targetScore+bonus[place-1]) / 1000
	}
	return final
}

// ending is what a finished hand means for the next one.
type ending struct {
	dealerStays bool // the dealer won or was tenpai, or the hand was aborted
	drawn       bool // nobody won
	aborted     bool
}

// next returns the standing for the following hand, and whether the game is over instead.
func (s Standing) next(length Length, e ending) (next Standing, over bool) {
	next = s
	next.Honba++
	if !e.dealerStays {
		next.Round++
		if !e.drawn {
			next.Honba = 0
		}
	}
	dealer := s.Round.Dealer()
	switch {
	case length.IsSolo() || min(s.Scores[0], s.Scores[1], s.Scores[2], s.Scores[3]) < 0:
		return next, true
	case e.aborted || s.Round < length.LastRound():
		return next, false
	case e.dealerStays:
		return next, s.Place(dealer) == 1 && s.Scores[dealer] >= targetScore
	}
	reached := max(s.Scores[0], s.Scores[1], s.Scores[2], s.Scores[3]) >= targetScore
	return next, reached || s.Round >= length.LastRound()+Seats
}

// check refuses a standing that no game could reach, so that sums stay in range.
func (s Standing) check() error {
	const most = 1_000_000
	valid := s.Round >= 0 && s.Round < 4*Seats && s.Honba >= 0 && s.Honba < 1000 && s.Sticks >= 0 && s.Sticks < 1000
	for _, points := range s.Scores {
		valid = valid && points > -most && points < most
	}
	if !valid {
		return message.Refuse("refusals/referee.bad_standing")
	}
	return nil
}
