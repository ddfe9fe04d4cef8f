// Package solve computes exact blackjack values from the rules and the unseen cards.
package solve

import (
	"errors"

	"github.com/parlor/parlor/blackjack"
)

// Position is what a seat knows when it decides.
type Position struct {
	Cards   blackjack.Hand
	Up      blackjack.Card
	Removed []blackjack.Card // other cards out of the shoe
	Hands   int              // hands the seat holds, this one included; 0 or 1 is not split
}

// Value is what an action returns on average, per unit of the initial bet.
type Value struct {
	Action blackjack.Action
	EV     float64
}

// DealerOdds is how the dealer's hand ends.
type DealerOdds struct {
	Totals        [22]float64
	Natural, Bust float64
}

// Advice is the value of every choice in a Position.
type Advice struct {
	Best      blackjack.Action
	Values    []Value
	Dealer    DealerOdds
	Bust      float64
	Natural   float64
	PlayOn    float64
	Insurance float64
}

// Advise values every action that the rules allow in a position.
func Advise(rules blackjack.Rules, p Position) (Advice, error) {
	return Advice{}, errors.ErrUnsupported
}

// Edge is the player's return for one round.
func Edge(rules blackjack.Rules, removed []blackjack.Card) (float64, error) {
	return 0, errors.ErrUnsupported
}

// Chart is a basic strategy.
type Chart struct{}

// BasicStrategy computes the chart for a full shoe.
func BasicStrategy(rules blackjack.Rules) (*Chart, error) { return nil, errors.ErrUnsupported }

// Play is the chart's play among the allowed actions.
func (c *Chart) Play(hand blackjack.Hand, up blackjack.Card, allowed []blackjack.Action) blackjack.Action {
	return allowed[0]
}
