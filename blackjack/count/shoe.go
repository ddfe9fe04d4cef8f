package count

import (
	"math"

	"github.com/parlor/parlor/blackjack"
)

// shoe is how many cards there are of each value, the ace first. An average shoe holds fractions.
type shoe [values]float64

func cardOf(place int) blackjack.Card {
	return blackjack.NewCard(blackjack.Rank(place+1), blackjack.NoSuit)
}

func deckOf(rules blackjack.Rules) shoe {
	return shoe{4, 4, 4, 4, 4, 4, 4, 4, 4, 4 * float64(rules.Tens)}
}

func fullShoe(rules blackjack.Rules) shoe { return shoe{}.plus(float64(rules.Decks), deckOf(rules)) }

func shoeOf(cards []blackjack.Card) (s shoe) {
	for _, card := range cards {
		if value := card.Value(); value > 0 {
			s[value-1]++
		}
	}
	return s
}

// cards lists a shoe that holds whole cards.
func (s shoe) cards() (cards []blackjack.Card) {
	for place, copies := range s {
		for range int(copies) {
			cards = append(cards, cardOf(place))
		}
	}
	return cards
}

func (s shoe) plus(times float64, other shoe) shoe {
	for i := range s {
		s[i] += times * other[i]
	}
	return s
}

func (s shoe) size() (size float64) {
	for _, copies := range s {
		size += copies
	}
	return size
}

func (s shoe) dot(each [values]float64) (sum float64) {
	for i, copies := range s {
		sum += copies * each[i]
	}
	return sum
}

func (s shoe) mean(each [values]float64) float64 { return s.dot(each) / s.size() }

func (s shoe) covariance(a, b [values]float64) (sum float64) {
	meanA, meanB := s.mean(a), s.mean(b)
	for i, copies := range s {
		sum += copies * (a[i] - meanA) * (b[i] - meanB)
	}
	return sum / s.size()
}

// depleted is the average of the shoes of size cards that can be left of s, given
// that their tags have this mean. It is the least-squares estimate.
func (s shoe) depleted(size float64, tags [values]float64, mean float64) (left shoe) {
	centre, share := s.mean(tags), size/s.size()
	slope := 0.0
	if variance := s.covariance(tags, tags); variance > 1e-9 {
		slope = (mean - centre) / variance
	}
	for i, copies := range s {
		left[i] = copies * share * (1 + slope*(tags[i]-centre))
	}
	return left
}

// Typical replaces the cards that have gone, besides those of a hand and the up
// card, with as many others that give the same count and are otherwise as even
// as whole cards can be. The shoe without them is the one that a counter should expect.
func (s System) Typical(rules blackjack.Rules, shown, gone []blackjack.Card) []blackjack.Card {
	if len(gone) == 0 {
		return nil
	}
	rest, typical := fullShoe(rules).plus(-1, shoeOf(shown)), shoeOf(gone)
	average := rest.depleted(typical.size(), s.Tags, typical.mean(s.Tags))
	sum := typical.dot(s.Tags)
	// Start again from the average, so that nothing but the count survives of the real cards.
	typical = shoe{}
	for range gone {
		most, short := 0, math.Inf(-1)
		for i := range typical {
			if typical[i] < rest[i] && average[i]-typical[i] > short {
				most, short = i, average[i]-typical[i]
			}
		}
		typical[most]++
	}
	const countFirst = 100 // half a point off the count outweighs any one exchange
	misfit := func(t shoe) float64 {
		off, miss := t.plus(-1, average), t.dot(s.Tags)-sum
		return off.dot(off) + countFirst*miss*miss
	}
	for {
		best := typical
		for from := range values {
			for to := range values {
				next := typical
				next[from]--
				next[to]++
				if next[from] >= 0 && next[to] <= rest[to] && misfit(next) < misfit(best)-1e-9 {
					best = next
				}
			}
		}
		if best == typical {
			return typical.cards()
		}
		typical = best
	}
}
