package solve

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// Explanation is the arithmetic behind a chart, off a full shoe.
type Explanation struct {
	// Values holds, by Chart.Rows and then by Chart.Ups, each allowed action's mean
	// over the row's two-card hands when the chart is followed afterwards.
	// Like those of Advise, they assume that a peek found no natural.
	Values [][][]Value
	// Exceptions is ordered by Chance times Gain, the largest first.
	Exceptions []Exception
}

// Exception is a hand that the chart leads to, and whose exact cards call for another play.
type Exception struct {
	Cards       blackjack.Hand // the highest first
	Up          blackjack.Card
	Chart, Best blackjack.Action
	Gain        float64 // of Best over Chart, per unit bet, with the best play after either
	Chance      float64 // that a round comes to this choice without a split
}

// Explain values every cell, and finds the hands that are better played otherwise.
func (c *Chart) Explain() Explanation {
	rows, ups, full := c.Rows(), c.Ups(), newShoe(c.rules, nil)
	e := Explanation{Values: make([][][]Value, len(rows))}
	for i := range rows {
		e.Values[i] = make([][]Value, len(ups))
	}
	var found [kinds][]Exception
	eachUp(c.rules, full, func(s *search) {
		f, samples, up := newFollower(s, *c.column(s.up)), s.samples(), c.heading(s.up).card()
		for i, row := range rows {
			at, _ := row.place()
			e.Values[i][slices.Index(ups, up)] = f.means(samples[at], row.Kind == Pair)
		}
		found[s.up] = f.exceptions(up, full.chance(hand{}, s.up))
	})
	e.Exceptions = slices.Concat(found[:]...)
	slices.SortStableFunc(e.Exceptions, func(a, b Exception) int { return cmp.Compare(b.Chance*b.Gain, a.Chance*a.Gain) })
	return e
}

func (f *follower) means(samples []opening, splits bool) (means []Value) {
	for _, action := range f.rules.Allowed(samples[0].cards, 1) {
		if action == blackjack.Split && !splits {
			continue
		}
		var sum, chance, natural float64
		for _, o := range samples {
			sum += o.chance * f.value(action, o.hand)
			natural += o.chance * f.natural(&f.shoe, o.hand)
			chance += o.chance
		}
		means = append(means, Value{action, f.reported(action, sum/chance, natural/chance)})
	}
	return means
}

func (f *follower) exceptions(up blackjack.Card, upChance float64) (found []Exception) {
	seen := map[string]int{} // Hands that differ only in which tens they hold are listed once.
	for _, h := range f.visits() {
		cards := h.cards()
		allowed := f.rules.Allowed(cards, 1)
		e := Exception{Cards: cards, Up: up, Chart: f.column.play(h.at, allowed), Chance: upChance * h.chance}
		charted := f.search.value(e.Chart, h.hand, 1)
		for _, action := range allowed {
			if action == e.Chart {
				continue
			}
			if gain := f.search.value(action, h.hand, 1) - charted; gain > e.Gain+tolerance {
				e.Best, e.Gain = action, gain
			}
		}
		if e.Gain == 0 {
			continue
		}
		isEarly := f.rules.Surrender == blackjack.SurrenderEarly && (e.Best == blackjack.Surrender || e.Chart == blackjack.Surrender)
		if noNatural := 1 - f.natural(&f.shoe, h.hand); f.rules.Peek && !isEarly {
			e.Gain, e.Chance = e.Gain/noNatural, e.Chance*noNatural
		}
		if index, ok := seen[cards.String()]; ok {
			found[index].Chance += e.Chance
			continue
		}
		seen[cards.String()] = len(found)
		found = append(found, e)
	}
	return found
}

// cards spells a hand out by value, the aces first and then the highest.
func (h hand) cards() (cards blackjack.Hand) {
	for i := range kind(values) {
		k := (values - i) % values
		for range h.count(k) {
			cards = append(cards, k.card())
		}
	}
	return cards
}
