package solve

import (
	"runtime"
	"sync"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/internal/message"
)

// dealtCards is how many cards start a round for one seat.
const dealtCards = 4

// Edge is the player's return, per unit bet, for one round off a shoe that
// lacks the removed cards. Each hand gets the best play for its exact cards,
// and insurance is never taken. A negative return favours the house.
func Edge(rules blackjack.Rules, removed []blackjack.Card) (float64, error) {
	return edge(rules, removed, bestRound)
}

func edge(rules blackjack.Rules, removed []blackjack.Card, round func(*search) float64) (float64, error) {
	if err := checkShoe(rules, removed, dealtCards); err != nil {
		return 0, err
	}
	return deal(rules, newShoe(rules, removed), round), nil
}

// deal averages the value of the round over the up card. It adds in one order, whichever core finishes first.
func deal(rules blackjack.Rules, from shoe, round func(*search) float64) (mean float64) {
	var shares [kinds]float64
	eachUp(rules, from, func(s *search) { shares[s.up] = from.chance(hand{}, s.up) * round(s) })
	for _, share := range shares {
		mean += share
	}
	return mean
}

// eachUp gives work a search for each up card that the shoe can show, on as many cores as there are.
// The low cards, which take longest, go first.
func eachUp(rules blackjack.Rules, from shoe, work func(*search)) {
	ups := make(chan kind, kinds)
	for _, up := range dealtKinds(rules) {
		if from.chance(hand{}, up) > 0 {
			ups <- up
		}
	}
	close(ups)
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(ups)) {
		workers.Go(func() {
			var reused memory
			for up := range ups {
				work(newSearch(rules, from, up, &reused))
			}
		})
	}
	workers.Wait()
}

// round is the value of the round once only the up card is known, given that of each opening but a natural.
func (s *search) round(played func(opening) float64) (value float64) {
	for _, o := range s.openings() {
		if s.rules.IsNatural(o.cards) {
			value += o.chance * s.blackjack(o.hand)
		} else {
			value += o.chance * s.beforePeek(played(o), o.hand)
		}
	}
	return value
}

// bestRound is the value of a round in which each hand gets the best play for its exact cards.
func bestRound(s *search) float64 {
	return s.round(func(o opening) float64 {
		best := s.best(o.hand)
		for _, action := range s.rules.Allowed(o.cards, 1) {
			if action == blackjack.Split {
				best = max(best, s.split(o.hand, 1, s.asUnsplit, best))
			} else if action != blackjack.Hit && action != blackjack.Stand {
				best = max(best, s.value(action, o.hand, 1))
			}
		}
		return best
	})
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
