package solve

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// Opening is a first two cards against an up card.
type Opening struct {
	Cards  blackjack.Hand
	Up     blackjack.Card
	Chance float64 // that the round begins so, with the two cards in either order
	// Values follows the order of Rules.Allowed. They are as of before any peek.
	Values []Value
}

// Openings values every action of every opening that has a choice, off a shoe
// that lacks the removed cards. It is far quicker than asking Advise about each.
// Shoes that can deal the same openings list them in the same order.
func Openings(rules blackjack.Rules, removed []blackjack.Card) ([]Opening, error) {
	if err := checkShoe(rules, removed, dealtCards); err != nil {
		return nil, err
	}
	var byUp [kinds][]Opening
	from := newShoe(rules, removed)
	eachUp(rules, from, func(s *search) {
		for _, o := range s.openings() {
			next := Opening{Cards: o.cards, Up: s.up.card(), Chance: from.chance(hand{}, s.up) * o.chance}
			for _, action := range rules.Allowed(o.cards, 1) {
				next.Values = append(next.Values, Value{action, s.beforePeek(s.value(action, o.hand, 1), o.hand)})
			}
			if len(next.Values) > 0 {
				byUp[s.up] = append(byUp[s.up], next)
			}
		}
	})
	return slices.Concat(byUp[:]...), nil
}
