package match

import (
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/score"
)

// counts is what a player did. It holds only whole numbers, so sums do not depend on their order.
type counts struct {
	places  [riichi.Seats]int // games by place
	points  int64             // final scores
	hands   int
	wins    int
	won     int64 // points, without honba and sticks
	dealIns int   // hands
	riichis int
	opened  int // hands with a call
	illegal int
}

func (c *counts) add(other *counts) {
	for place, games := range other.places {
		c.places[place] += games
	}
	c.points += other.points
	c.hands += other.hands
	c.wins += other.wins
	c.won += other.won
	c.dealIns += other.dealIns
	c.riichis += other.riichis
	c.opened += other.opened
	c.illegal += other.illegal
}

// placings returns the number of games, and the sum of the places in them.
func (c *counts) placings() (games, sum int) {
	for place, n := range c.places {
		games, sum = games+n, sum+n*(place+1)
	}
	return games, sum
}

// count reads a whole game.
func count(events []riichi.Event, seats seating) (game outcome) {
	var (
		opened  [riichi.Seats]bool
		dealtIn bool // a double ron is one deal-in
		dealer  int
	)
	for i := range events {
		e := &events[i]
		actor := &game.counts[seats[e.Seat]]
		switch e.Kind {
		case riichi.Dealt:
			game.hands++
			opened, dealtIn, dealer = [riichi.Seats]bool{}, false, e.Deal.Round.Dealer()
		case riichi.RiichiDeclared:
			actor.riichis++
		case riichi.Called:
			if !opened[e.Seat] {
				opened[e.Seat] = true
				actor.opened++
			}
		case riichi.Won:
			actor.wins++
			actor.won += int64(score.Pay(e.Win.Result.Base, e.Seat == dealer, e.Seat == e.From, 0, 0).Total)
			if e.From != e.Seat && !dealtIn {
				dealtIn = true
				game.counts[seats[e.From]].dealIns++
			}
		case riichi.HandDrawn:
			game.draws++
		case riichi.GameEnded:
			for seat, entrant := range seats {
				player := &game.counts[entrant]
				player.places[e.Final.Places[seat]-1], player.points, player.hands = 1, int64(e.Final.Scores[seat]), game.hands
			}
		}
	}
	return game
}
