package count

import (
	"math"
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/solve"
)

// dealt is the cards of an opening: two for the player and the up card.
const dealt = 3

// cardsLeft is the size of the shoes that are solved: halfway to the cut card,
// or a quarter of the way down if that is further, to leave room for the count to move.
func (s scale) cardsLeft() float64 { return s.full.size() * min(1-s.rules.Penetration/2, 0.75) }

// whole is the shoe of whole cards nearest to the average at a strength, with
// enough of each value to deal any opening.
func (s scale) whole(strength float64) shoe {
	near := s.full.depleted(s.cardsLeft()+dealt, s.system.Tags, s.meanTag(strength))
	for i, copies := range near {
		near[i] = min(max(math.Round(copies), dealt), s.full[i])
	}
	return near
}

// survey draws a curve for every question that the rules can pose.
//
// The solver deals in whole cards, and an average shoe does not. So each station
// is solved on the nearest whole shoe, and the cards by which that misses are
// made good at what one card of each value is worth in the middle station's shoe.
func survey(s scale) (map[question]*curve, error) {
	middle := s.whole(0)
	var shoes []shoe
	var nudges shoe
	for _, strength := range stations {
		shoes = append(shoes, s.whole(strength))
	}
	for i := range middle {
		if nudges[i] = 1; middle[i] == s.full[i] {
			nudges[i] = -1
		}
		nudged := middle
		nudged[i] += nudges[i]
		shoes = append(shoes, nudged)
	}
	solved := make([][]solve.Opening, len(shoes))
	for i, left := range shoes {
		var err error
		if solved[i], err = solve.Openings(s.rules, s.full.plus(-1, left).cards()); err != nil {
			return nil, err
		}
	}
	base, nudged := solved[slices.Index(stations[:], 0)], solved[len(stations):]

	curves := map[question]*curve{}
	for at, strength := range stations {
		for i, opening := range solved[at] {
			shown := shoeOf(append(blackjack.Hand{opening.Up}, opening.Cards...))
			unseen := shoes[at].plus(-1, shown)
			missing := s.full.plus(-1, shown).depleted(unseen.size(), s.system.Tags, s.meanTag(strength)).plus(-1, unseen)
			worth := map[blackjack.Action]float64{}
			for j, value := range opening.Values {
				for card := range missing {
					value.EV += missing[card] * nudges[card] * (nudged[card][i].Values[j].EV - base[i].Values[j].EV)
				}
				worth[value.Action] = value.EV
			}
			for q, gain := range gains(opening, worth) {
				if curves[q] == nil {
					curves[q] = &curve{}
				}
				curves[q][at] += base[i].Chance * gain
			}
		}
	}
	if s.rules.Insurance {
		curves[insurance] = insuranceCurve(s)
	}
	return curves, nil
}

// gains answers the questions that an opening poses, given what each of its actions is worth.
func gains(opening solve.Opening, worth map[blackjack.Action]float64) map[question]float64 {
	gains := map[question]float64{}
	_, maySplit := worth[blackjack.Split]
	later := worth[blackjack.Hit]
	for _, action := range slices.Backward(asked[:]) {
		value, allowed := worth[action]
		if !allowed {
			continue
		}
		q := ask(opening.Cards, opening.Up, action, maySplit)
		// A pair has a say in its total's row only where no other two cards make that total.
		if q.row.Kind == solve.Pair || !maySplit || isOnlyPair(q.row) {
			gains[q] = value - later
		}
		later = max(later, value)
	}
	return gains
}

func isOnlyPair(row solve.Row) bool {
	if row.Kind == solve.Soft {
		return row.Total == 12
	}
	return row.Total == 4 || row.Total == 20
}

// insuranceCurve needs no solver: the half bet pays 2 to 1 when the hole card makes a natural.
func insuranceCurve(s scale) *curve {
	rest := s.full.plus(-1, shoe{1})
	var c curve
	for at, strength := range stations {
		natural := rest.depleted(1, s.system.Tags, s.meanTag(strength))[values-1] * naturalShare(s.rules)
		c[at] = s.full[0] / s.full.size() * 0.5 * (3*natural - 1)
	}
	return &c
}

// naturalShare is the share of the ten-valued cards that make a natural with an ace.
func naturalShare(rules blackjack.Rules) float64 {
	switch rules.Natural {
	case blackjack.NaturalNone:
		return 0
	case blackjack.NaturalAceJack:
		return 1 / float64(rules.Tens)
	}
	return 1
}
