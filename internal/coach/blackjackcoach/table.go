package blackjackcoach

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/blackjack/solve"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/typed"
)

// Basis is the shoe that a hand is valued against.
type Basis string

const (
	// FreshShoe lacks only the hand and the up card, and always passes the
	// chart's play, so that a learner is not marked down for not counting.
	FreshShoe Basis = "fresh"
	// RealShoe lacks every card seen since the shuffle.
	RealShoe Basis = "shoe"
	// CountedShoe is the typical shoe of the real one's size and count, and always passes the indices' play.
	CountedShoe Basis = "count"
)

// Next is the basis after this one, for a key that goes round them.
func (b Basis) Next() Basis {
	return map[Basis]Basis{FreshShoe: RealShoe, RealShoe: CountedShoe, CountedShoe: FreshShoe}[b]
}

// ParseBasis reads the value called name as a Basis.
func ParseBasis(name, text string) (Basis, error) {
	bases := []string{string(FreshShoe), string(RealShoe), string(CountedShoe)}
	index, err := typed.Choice(name, text, bases...)
	return Basis(bases[index]), err
}

// Advise weighs the decision that is owed in a view, from that view alone.
// Only CountedShoe uses the system. Infinite decks are always a fresh shoe.
func Advise(view *blackjack.View, against Side, basis Basis, system count.System) (Advice, error) {
	rules, hands := view.Rules, view.Seats[view.Turn.Seat].Hands
	position := solve.Position{Cards: hands[view.Turn.Hand].Cards, Up: view.Dealer[0], Hands: len(hands)}
	if rules.Decks == blackjack.InfiniteDecks && basis == CountedShoe {
		basis = FreshShoe
	}
	if basis != FreshShoe && view.Left > 0 {
		shown := append(blackjack.Hand{position.Up}, position.Cards...)
		if position.Removed = without(view.Seen(), shown); basis == CountedShoe && rules.CheckCards(view.Seen()) == nil {
			position.Removed = system.Typical(rules, shown, position.Removed)
		}
	}
	solved, err := solve.Advise(rules, position)
	if err != nil && position.Removed != nil {
		// A shoe that was topped up in mid-round is no longer one that the solver knows.
		return Advise(view, against, FreshShoe, system)
	}
	if err != nil {
		return Advice{}, err
	}
	d := decision{rules: rules, against: against, position: position, solved: solved, beforePeek: rules.Peek && view.Phase != blackjack.Playing}
	allowed := view.Actions(view.Turn.Seat)
	var values []solve.Value
	switch view.Phase {
	case blackjack.Insuring:
		values = []solve.Value{{Action: blackjack.Decline}, {Action: blackjack.Insure, EV: solved.Insurance}}
	case blackjack.Surrendering:
		values = []solve.Value{{Action: blackjack.Decline, EV: solved.PlayOn}, {Action: blackjack.Surrender, EV: -0.5}}
	default:
		values = slices.DeleteFunc(slices.Clone(solved.Values), func(v solve.Value) bool { return !slices.Contains(allowed, v.Action) })
	}
	advice := d.weigh(values)
	if basis == CountedShoe {
		err = advice.passIndexPlay(view, system, allowed)
	} else if basis == FreshShoe && view.Phase != blackjack.Insuring {
		err = advice.passChartPlay(rules, allowed)
	}
	return advice, err
}

// passChartPlay grades the chart's play as fine where the exact cards favour another.
func (a *Advice) passChartPlay(rules blackjack.Rules, allowed []blackjack.Action) error {
	chart, err := ChartFor(rules)
	if err != nil {
		return err
	}
	play := chart.Play(a.Cards, a.Up, allowed)
	for i := range a.Options {
		if option := &a.Options[i]; option.Action == play && option.Grade != coach.Best {
			option.Grade = coach.Fine
			option.Reason = message.New("coach.reason.chart", "hand", Describe(a.Cards), "cost", option.Cost,
				"best", actionName(a.Best))
		}
	}
	return nil
}

// without removes one copy of each of some cards.
func without(cards, some blackjack.Hand) blackjack.Hand {
	for _, card := range some {
		if at := slices.Index(cards, card); at >= 0 {
			cards = slices.Delete(cards, at, at+1)
		}
	}
	return cards
}
