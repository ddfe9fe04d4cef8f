package solve

import (
	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
)

// dealtCards is how many cards start a round for one seat.
const dealtCards = 4

// Edge is the player's return, per unit bet, for one round off a shoe that
// lacks the removed cards. Each hand gets the best play for its exact cards,
// and insurance is never taken. A negative return favours the house.
func Edge(rules blackjack.Rules, removed []blackjack.Card) (float64, error) {
	if err := checkShoe(rules, removed, dealtCards); err != nil {
		return 0, err
	}
	from, edge := newShoe(rules, removed), 0.0
	for _, up := range dealtKinds(rules) {
		if chance := from.chance(hand{}, up); chance > 0 {
			edge += chance * newSearch(rules, from, up).round()
		}
	}
	return edge, nil
}

// round is the value of the round once only the up card is known.
func (s *search) round() (value float64) {
	for _, o := range s.openings() {
		if s.rules.IsNatural(o.cards) {
			value += o.chance * s.blackjack(o.hand)
			continue
		}
		best := s.best(o.hand)
		for _, action := range s.rules.Allowed(o.cards, 1) {
			if action != blackjack.Hit {
				best = max(best, s.value(action, o.hand, 1))
			}
		}
		value += o.chance * s.beforePeek(best, o.hand)
	}
	return value
}

// checkShoe refuses bad rules, cards that the shoe never held, and a shoe left with too few.
func checkShoe(rules blackjack.Rules, out []blackjack.Card, least int) error {
	if err := rules.Validate(); err != nil {
		return err
	}
	if err := rules.CheckCards(out); err != nil {
		return err
	}
	if left := newShoe(rules, out).size; left == 0 {
		return message.Refuse("refusals/solve.empty_shoe")
	} else if left < least {
		return message.Refuse("refusals/solve.short_shoe", "least", least, "left", left)
	}
	return nil
}
