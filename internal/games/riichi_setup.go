package games

import (
	"cmp"
	"math/rand/v2"

	"github.com/parlor/parlor/riichi"
)

// RiichiSetup is everything that fixes a game. With the people's moves, it gives the same game again.
type RiichiSetup struct {
	Rules  riichi.Rules
	People int                           // the most that may join
	Levels [riichi.Seats - 1]RiichiLevel // of seats 1 to 3, where no person plays them; seat 0's is seat 1's
	Key    [32]byte                      // decides the first dealer, every wall and the bots' slips
	Seed   string                        // what Key was made from, if the person may know it

	// Position, unless nil, is how the game begins. Seat 0 is then East in East 1.
	Position *RiichiPosition
	Lesson   []RiichiLessonStep // a script for the first hand, which ends the game
	Retry    *RiichiRetry       // unless nil, where the game begins instead
}

// RiichiLevel is a way for a bot to play. Its choices depend only on its views and the source.
type RiichiLevel struct {
	Name string
	New  func(source rand.Source) RiichiBot
}

// RiichiBot returns one of the actions, which are the view's and never empty.
type RiichiBot func(view *riichi.View, actions []riichi.Action) riichi.Action

// RiichiPosition is a first hand that was set up.
type RiichiPosition struct {
	riichi.Standing
	riichi.Stack
}

// NewRiichi shuffles the first wall. It refuses a position that cannot arise.
func NewRiichi(venue Venue, setup RiichiSetup) (*Riichi, error) {
	r := &Riichi{venue: venue, setup: setup, random: rand.New(rand.NewChaCha8(setup.Key)), practice: setup.Position != nil}
	for seat := range r.players {
		r.players[seat].level = setup.Levels[max(seat-1, 0)]
	}
	var err error
	if setup.Retry != nil {
		r.seating, r.practice = seating(setup.Retry.Seat), true
		r.hand, err = r.retryHand(*setup.Retry)
		return r, err
	}
	if setup.Position == nil && !setup.Rules.Length.IsSolo() {
		r.seating = seating(r.random.IntN(riichi.Seats))
	}
	r.hand, err = r.newHand(*cmp.Or(setup.Position, &RiichiPosition{Standing: riichi.Opening()}))
	return r, err
}

func (r *Riichi) newHand(position RiichiPosition) (*riichiHand, error) {
	wall, err := position.Wall(r.setup.Rules, r.random)
	if err != nil {
		return nil, err
	}
	r.dealt++
	hand := &riichiHand{RiichiHand: RiichiHand{Rules: r.setup.Rules, Standing: position.Standing, Wall: wall}, luck: r.random.Uint64()}
	return hand, hand.replay(nil)
}
