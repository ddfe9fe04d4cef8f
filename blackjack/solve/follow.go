package solve

import (
	"math"

	"github.com/parlor/parlor/blackjack"
)

// Edge is the exact return, per unit bet, of following the chart for one round
// off a shoe that lacks the removed cards. Split hands follow it too, and
// insurance is never taken.
func (c *Chart) Edge(removed []blackjack.Card) (float64, error) {
	return edge(c.rules, removed, func(s *search) float64 {
		f := newFollower(s, *c.column(s.up))
		return s.round(func(o opening) float64 { return f.value(f.first(o), o.hand) })
	})
}

// follower values hands as one column of a chart plays them.
type follower struct {
	*search
	column   column
	hits     [places]bool       // the choice between hit and stand
	followed map[uint64]float64 // the value of each hand under hits
}

func newFollower(s *search, c column) *follower {
	f := &follower{search: s, column: c, followed: map[uint64]float64{}}
	for at := range places {
		f.hits[at] = c.play(at, []blackjack.Action{blackjack.Hit, blackjack.Stand}) == blackjack.Hit
	}
	return f
}

// place is the row of an opening below 21.
func (s *search) place(cards blackjack.Hand) place {
	at, _ := RowOf(s.rules, cards).place()
	return at
}

// first is the column's play of an opening.
func (f *follower) first(o opening) blackjack.Action {
	if o.total() == 21 {
		return blackjack.Stand
	}
	return f.column.play(f.place(o.cards), f.rules.Allowed(o.cards, 1))
}

// value is what an action returns when the column is followed afterwards.
func (f *follower) value(action blackjack.Action, h hand) float64 {
	switch action {
	case blackjack.Hit:
		return f.draw(h, f.follow)
	case blackjack.Split:
		return f.split(h, 1, f.afterSplit, math.Inf(-1))
	}
	return f.search.value(action, h, 1)
}

// follow is the value of hitting or standing as the column says, from the third card on.
func (f *follower) follow(h hand) float64 {
	if f.finished(h) || !f.hits[h.totalPlace()] {
		return f.stand(h)
	}
	value, ok := f.followed[h.copies]
	if !ok {
		value = f.draw(h, f.follow)
		f.followed[h.copies] = value
	}
	return value
}

// afterSplit is the column's policy. A pair that is kept has been told to split, so it goes by its total.
func (f *follower) afterSplit(h hand, mayDouble bool) blackjack.Action {
	switch at := h.totalPlace(); {
	case mayDouble && f.column[at].names(blackjack.Double):
		return blackjack.Double
	case f.hits[at]:
		return blackjack.Hit
	}
	return blackjack.Stand
}

// visit is a hand, its row, and how often the column leads to it without a split.
type visit struct {
	hand
	at     place
	chance float64
	hit    bool
}

// visits lists the hands that leave a choice, the openings first.
func (f *follower) visits() (visits []visit) {
	for _, o := range f.openings() {
		if o.total() < 21 {
			visits = append(visits, visit{o.hand, f.place(o.cards), o.chance, f.first(o) == blackjack.Hit})
		}
	}
	seen := map[uint64]int{}
	for i := 0; i < len(visits); i++ {
		from := visits[i]
		for _, k := range f.dealt {
			next, chance := from.with(k), from.chance*f.shoe.chance(from.hand, k)
			if !from.hit || chance <= 0 || f.finished(next) {
				continue
			}
			if index, ok := seen[next.copies]; ok {
				visits[index].chance += chance
				continue
			}
			seen[next.copies] = len(visits)
			visits = append(visits, visit{next, next.totalPlace(), chance, f.hits[next.totalPlace()]})
		}
	}
	return visits
}
