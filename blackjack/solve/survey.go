package solve

import (
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// maxPasses ends a survey in which a near tie keeps flipping. Most settle in three or four.
const maxPasses = 12

// survey makes one column of a chart. What a cell should say depends on how
// later cells play and on which hands earlier cells send to it, so the column
// is revised until it is the best reply to itself.
type survey struct {
	*follower
	samples [places][]opening // the two-card hands that each row is judged on
}

func newSurvey(s *search) *survey {
	v := &survey{follower: newFollower(s, column{})}
	v.samples = s.samples()
	for at, samples := range v.samples {
		// The first guess is the best play for one hand of the row.
		v.hits[at] = len(samples) > 0 && s.decide(samples[0].hand).hits
	}
	return v
}

// samples sorts the openings into rows. Hard 4, hard 20 and soft 12 have only their pairs.
func (s *search) samples() (samples [places][]opening) {
	for _, o := range s.openings() {
		if o.total() < 21 {
			samples[s.place(o.cards)] = append(samples[s.place(o.cards)], o)
		}
	}
	for at := pairPlaces; at < places; at++ {
		if len(samples[at.byTotal()]) == 0 {
			samples[at.byTotal()] = samples[at]
		}
	}
	return samples
}

// settle leaves splits to the end, since they are dear and they depend on the totals' cells.
// The totals are then settled again, without the hands that the split pairs no longer lead to.
func (v *survey) settle() column {
	var splits [places]*float64
	v.converge(&splits)
	for at := pairPlaces; at < places; at++ {
		if len(v.samples[at]) > 0 {
			splits[at] = new(v.sum(at, blackjack.Split))
		}
	}
	v.converge(&splits)
	return v.column
}

func (v *survey) converge(splits *[places]*float64) {
	for pass := 1; ; pass++ {
		for at := range places {
			v.column[at] = v.rank(at, splits[at])
		}
		revised := v.revise()
		if revised == v.hits || pass == maxPasses {
			return
		}
		v.hits = revised
		clear(v.followed)
	}
}

// sum adds up an action's value over a row's hands, each times its chance.
func (v *survey) sum(at place, action blackjack.Action) (sum float64) {
	for _, o := range v.samples[at] {
		sum += o.chance * v.value(action, o.hand)
	}
	return sum
}

// rank writes a cell. The actions that need two cards go before the choice of
// hit or stand if they beat it over the two-card hands.
func (v *survey) rank(at place, split *float64) Cell {
	plain, double, surrender := Stand, DoubleOrStand, SurrenderOrStand
	if v.hits[at] {
		plain, double, surrender = Hit, DoubleOrHit, SurrenderOrHit
	}
	if len(v.samples[at]) == 0 {
		return plain
	}
	cell, best := plain, v.sum(at, plain.Choices()[0])
	allowed := v.rules.Allowed(v.samples[at][0].cards, 1)
	if slices.Contains(allowed, blackjack.Double) {
		if sum := v.sum(at, blackjack.Double); sum > best {
			cell, best = double, sum
		}
	}
	if split != nil && *split > best {
		cell, best, surrender = Split, *split, SurrenderOrSplit
	}
	if slices.Contains(allowed, blackjack.Surrender) && v.sum(at, blackjack.Surrender) > best {
		return surrender
	}
	return cell
}

// revise says for each row whether hitting beats standing. As on a printed chart,
// a cell's first choice is judged on its two-card hands. A second choice, which
// is for when the first is not allowed, is judged on hands of any size.
func (v *survey) revise() (hits [places]bool) {
	var gains [places]float64
	for at := range places {
		gains[at] = v.sum(at, blackjack.Hit) - v.sum(at, blackjack.Stand)
	}
	for _, h := range v.visits() {
		if cell := v.column[h.at]; h.size > 2 && cell != Hit && cell != Stand {
			gains[h.at] += h.chance * (v.draw(h.hand, v.follow) - v.stand(h.hand))
		}
	}
	for at, gain := range gains {
		hits[at] = gain > 0 || gain == 0 && v.hits[at]
	}
	return hits
}
