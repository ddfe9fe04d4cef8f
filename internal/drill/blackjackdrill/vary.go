package blackjackdrill

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// vary gives the hand other cards of the same cell, if a few tries find some with the same right answers,
// and always new suits and ten-ranks. Insurance has no cell, so any two cards are tried.
func (p *position) vary(random *rand.Rand) error {
	const tries = 4
	before, err := p.weigh()
	if err != nil {
		return err
	}
	for range tries {
		next, h := *p, *p.Hand
		if next.Hand, h.Cards = &h, h.recompose(random); h.Phase == blackjack.Insuring && !before.view.HasNatural(0) {
			h.Cards = blackjack.Hand{cardWorth(2 + random.IntN(9)), cardWorth(2 + random.IntN(9))}
		}
		if slices.Equal(h.Cards, p.Hand.Cards) {
			continue
		}
		after, err := next.weigh()
		if err == nil && slices.Equal(after.right, before.right) && after.advice.Best == before.advice.Best &&
			after.view.HasNatural(0) == before.view.HasNatural(0) {
			p.Hand = &h
			break
		}
	}
	p.Hand.dress(random, p.rules)
	return nil
}
