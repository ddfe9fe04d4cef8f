package solve

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// maxPasses ends a survey in which a near tie keeps flipping. Most settle in three or four.
const maxPasses = 12

// survey makes one column of a chart. What a cell should say depends on how
// later cells play and on which hands earlier cells send to it, so the column
// is revised until it is the best reply to itself.
type survey struct {
	*search
	openings []surveyed
	column   column
	hits     [rows]bool
	followed map[uint64]float64 // the value of each hand under hits
}

// surveyed is an opening with the values that no revision changes.
type surveyed struct {
	opening
	row    row
	others []Value // of double, split and surrender
}

func newSurvey(s *search) *survey {
	v := &survey{search: s, followed: map[uint64]float64{}}
	for _, o := range s.openings() {
		if o.total() == 21 {
			continue
		}
		next := surveyed{opening: o, row: rowOf(s.rules, o.cards)}
		for _, action := range s.rules.Allowed(o.cards, 1) {
			if action != blackjack.Hit && action != blackjack.Stand {
				next.others = append(next.others, Value{action, s.value(action, o.hand, 1)})
			}
		}
		v.openings = append(v.openings, next)
		// The first guess is the best play for one hand of the row.
		v.hits[next.row] = s.decide(o.hand).hits
	}
	return v
}

func (v *survey) settle() column {
	for range maxPasses {
		v.rank()
		revised := v.revise()
		if revised == v.hits {
			return v.column
		}
		v.hits = revised
		clear(v.followed)
	}
	v.rank()
	return v.column
}

// follow is the value of hitting or standing as the column says, from the third card on.
func (v *survey) follow(h hand) float64 {
	if v.finished(&v.shoe, h) || !v.hits[totalRow(h.total(), h.soft())] {
		return v.stand(h)
	}
	value, ok := v.followed[h.copies]
	if !ok {
		value = v.draw(h, v.follow)
		v.followed[h.copies] = value
	}
	return value
}

// rank orders each row's actions. The ones that need two cards go before the
// choice of hit or stand if they beat it over the two-card hands.
func (v *survey) rank() {
	var sums [rows]map[blackjack.Action]float64
	for _, o := range v.openings {
		plain := Value{blackjack.Stand, v.stand(o.hand)}
		if v.hits[o.row] {
			plain = Value{blackjack.Hit, v.draw(o.hand, v.follow)}
		}
		if sums[o.row] == nil {
			sums[o.row] = map[blackjack.Action]float64{}
		}
		for _, value := range append([]Value{plain}, o.others...) {
			sums[o.row][value.Action] += o.chance * value.EV
		}
	}
	for r, sum := range sums {
		choices := []blackjack.Action{blackjack.Stand}
		if v.hits[r] {
			choices[0] = blackjack.Hit
		}
		for _, action := range []blackjack.Action{blackjack.Double, blackjack.Split, blackjack.Surrender} {
			if _, ok := sum[action]; ok {
				choices = append(choices, action)
			}
		}
		slices.SortStableFunc(choices, func(a, b blackjack.Action) int { return cmp.Compare(sum[b], sum[a]) })
		v.column[r] = choices
	}
}

// visit is a hand, its row, and how often the column leads to it.
type visit struct {
	hand
	row    row
	chance float64
	hit    bool
}

// revise says for each row whether hitting beats standing. As on a printed chart,
// a cell's first choice is judged on its two-card hands. A second choice, which
// is for when the first is not allowed, is judged on hands of any size.
func (v *survey) revise() (hits [rows]bool) {
	var visits []visit
	var twoCardsOnly [rows]bool
	for _, o := range v.openings {
		first := v.column[o.row][0]
		twoCardsOnly[o.row] = first == blackjack.Hit || first == blackjack.Stand
		visits = append(visits, visit{o.hand, o.row, o.chance, first == blackjack.Hit})
	}
	var gains [rows]float64
	places := map[uint64]int{}
	for i := 0; i < len(visits); i++ {
		at := visits[i]
		if at.size == 2 || !twoCardsOnly[at.row] {
			gains[at.row] += at.chance * (v.draw(at.hand, v.follow) - v.stand(at.hand))
		}
		for _, k := range v.dealt {
			next, chance := at.with(k), at.chance*v.shoe.chance(at.hand, k)
			if !at.hit || chance <= 0 || v.finished(&v.shoe, next) {
				continue
			}
			if place, ok := places[next.copies]; ok {
				visits[place].chance += chance
				continue
			}
			r := totalRow(next.total(), next.soft())
			places[next.copies] = len(visits)
			visits = append(visits, visit{next, r, chance, v.hits[r]})
		}
	}
	for r, gain := range gains {
		hits[r] = gain > 0 || gain == 0 && v.hits[r]
	}
	return hits
}
