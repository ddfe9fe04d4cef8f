package solve_test

import (
	"math"
	"slices"

	"github.com/parlor/parlor/blackjack"
)

// pile counts unseen cards by rank.
type pile [blackjack.King + 1]int8

// twin is the slow, obvious solver: it deals real cards in the order of a real
// round, the hole card first, and plays every hand of a split in turn.
type twin struct {
	rules  blackjack.Rules
	up     blackjack.Card
	unseen pile // with the player's cards still in it
	plays  map[string]blackjack.Action
	dealt  map[dealerKey]map[int]float64
	// ranOut is set once a card was wanted from an empty shoe.
	ranOut bool
	// tables counts the ways that splits have gone. Past patience, values are void.
	tables, patience int
}

func (w *twin) gaveUp() bool { return w.tables > w.patience }

type dealerKey struct {
	rest pile
	hole blackjack.Card
}

func newTwin(rules blackjack.Rules, up blackjack.Card, unseen pile) *twin {
	return &twin{
		rules: rules, up: up, unseen: unseen, patience: 8_000,
		plays: map[string]blackjack.Action{}, dealt: map[dealerKey]map[int]float64{},
	}
}

func (p pile) size() (n int) {
	for _, copies := range p {
		n += int(copies)
	}
	return n
}

func (p pile) less(rules blackjack.Rules, cards ...blackjack.Card) pile {
	for _, card := range cards {
		if rules.Decks != blackjack.InfiniteDecks {
			p[card.Rank()]--
		}
	}
	return p
}

// mean averages f over the next card.
func (p pile) mean(rules blackjack.Rules, f func(blackjack.Card, pile) float64) (mean float64) {
	for rank, copies := range p {
		if card := blackjack.NewCard(blackjack.Rank(rank), blackjack.NoSuit); copies > 0 {
			mean += float64(copies) / float64(p.size()) * f(card, p.less(rules, card))
		}
	}
	return mean
}

func with(h blackjack.Hand, card blackjack.Card) blackjack.Hand { return append(slices.Clip(h), card) }

func (w *twin) isNatural(hole blackjack.Card) bool {
	return w.rules.IsNatural(blackjack.Hand{w.up, hole})
}

// dealer gives the chance of each final total.
func (w *twin) dealer(hole blackjack.Card, rest pile) map[int]float64 {
	if known, ok := w.dealt[dealerKey{rest, hole}]; ok {
		return known
	}
	totals := map[int]float64{}
	var draw func(blackjack.Hand, pile, float64)
	draw = func(h blackjack.Hand, rest pile, chance float64) {
		total, soft := h.Total()
		draws := (total < 17 || total == 17 && soft && w.rules.HitSoft17) && len(h) != w.rules.CardLimit
		if !draws || rest.size() == 0 {
			w.ranOut = w.ranOut || draws
			totals[total] += chance
			return
		}
		for rank, copies := range rest {
			if card := blackjack.NewCard(blackjack.Rank(rank), blackjack.NoSuit); copies > 0 {
				draw(with(h, card), rest.less(w.rules, card), chance*float64(copies)/float64(rest.size()))
			}
		}
	}
	draw(blackjack.Hand{w.up, hole}, rest, 1)
	w.dealt[dealerKey{rest, hole}] = totals
	return totals
}

// result is what one bet on a finished hand returns.
func (w *twin) result(h blackjack.Hand, hole blackjack.Card, rest pile) (net float64) {
	total, _ := h.Total()
	if w.isNatural(hole) {
		return -1
	}
	if total <= 21 && len(h) == w.rules.Charlie {
		return 1
	}
	for dealer, chance := range w.dealer(hole, rest) {
		switch {
		case total > 21 && dealer > 21 && w.rules.BothBustPush:
		case total > 21 || dealer <= 21 && dealer > total:
			net -= chance
		case dealer > 21 || dealer < total:
			net += chance
		}
	}
	return net
}

// overHoles averages f over the hole cards that the peek leaves possible, and gives their chance.
func (w *twin) overHoles(h blackjack.Hand, f func(hole blackjack.Card, rest pile) float64) (mean, possible float64) {
	sum := func(f func(blackjack.Card, pile) float64) float64 {
		return w.unseen.less(w.rules, h...).mean(w.rules, func(hole blackjack.Card, rest pile) float64 {
			if w.rules.Peek && w.isNatural(hole) {
				return 0
			}
			return f(hole, rest)
		})
	}
	if possible = sum(func(blackjack.Card, pile) float64 { return 1 }); possible == 0 {
		return -1, 0
	}
	return sum(f) / possible, possible
}

// value is what an action returns, after any peek.
func (w *twin) value(action blackjack.Action, h blackjack.Hand, hands int) float64 {
	mean, _ := w.overHoles(h, func(hole blackjack.Card, rest pile) float64 {
		switch {
		case action == blackjack.Split:
			return w.table(nil, []blackjack.Hand{h[:1], h[1:]}, hands+1, hole, rest)
		case action == blackjack.Surrender && w.isNatural(hole) && w.rules.Surrender == blackjack.SurrenderLate:
			return -1
		case action == blackjack.Surrender:
			return -0.5
		}
		return w.act(action, h, rest, func(h blackjack.Hand, bets float64, rest pile) float64 {
			return bets * w.result(h, hole, rest)
		})
	})
	return mean
}

// act takes an action, plays the hand out, and averages end over what comes of it.
func (w *twin) act(action blackjack.Action, h blackjack.Hand, rest pile, end func(blackjack.Hand, float64, pile) float64) float64 {
	bets := 1.0
	if action == blackjack.Double {
		bets = 2
	}
	if action == blackjack.Stand || rest.size() == 0 || w.gaveUp() {
		w.ranOut = w.ranOut || action != blackjack.Stand
		return end(h, bets, rest)
	}
	return rest.mean(w.rules, func(card blackjack.Card, rest pile) float64 {
		if action == blackjack.Double {
			return end(with(h, card), bets, rest)
		}
		return w.act(w.play(with(h, card), false), with(h, card), rest, end)
	})
}

// play is the best of stand, hit and perhaps double for these cards unsplit.
func (w *twin) play(h blackjack.Hand, mayDouble bool) blackjack.Action {
	key := blackjack.Hand(slices.Sorted(slices.Values(h))).String()
	if mayDouble {
		key += " doubling"
	}
	if _, ok := w.plays[key]; !ok {
		play, best := blackjack.Stand, math.Inf(-1)
		for _, action := range []blackjack.Action{blackjack.Stand, blackjack.Hit, blackjack.Double} {
			if w.rules.Check(action, h, 1) != nil || action == blackjack.Double && !mayDouble {
				continue
			}
			if value := w.value(action, h, 1); value > best+1e-11 {
				play, best = action, value
			}
		}
		w.plays[key] = play
	}
	return w.plays[key]
}

type bet struct {
	hand blackjack.Hand
	bets float64
}

// table plays the waiting hands of a split, and then settles them with those that are done.
func (w *twin) table(done []bet, waiting []blackjack.Hand, hands int, hole blackjack.Card, rest pile) (net float64) {
	if w.tables++; w.gaveUp() {
		return 0
	}
	if len(waiting) == 0 {
		for _, b := range done {
			net += b.bets * w.result(b.hand, hole, rest)
		}
		return net
	}
	w.ranOut = w.ranOut || rest.size() == 0
	return rest.mean(w.rules, func(card blackjack.Card, rest pile) float64 {
		h, action := with(waiting[0], card), blackjack.Stand
		if w.rules.Check(blackjack.Split, h, hands) == nil {
			return w.table(done, append([]blackjack.Hand{h[:1], h[1:]}, waiting[1:]...), hands+1, hole, rest)
		}
		if w.rules.Check(blackjack.Hit, h, hands) == nil {
			action = w.play(h, w.rules.Check(blackjack.Double, h, hands) == nil)
		}
		return w.act(action, h, rest, func(h blackjack.Hand, bets float64, rest pile) float64 {
			return w.table(append(slices.Clip(done), bet{h, bets}), waiting[1:], hands, hole, rest)
		})
	})
}

// opening is the value of the first two cards before any peek, under the best play.
func (w *twin) opening(h blackjack.Hand) float64 {
	if w.rules.IsNatural(h) {
		pays := w.rules.BlackjackPays
		tie := map[blackjack.TieRule]float64{blackjack.TieDealer: -1, blackjack.TiePlayer: pays}[w.rules.NaturalTie]
		return w.unseen.less(w.rules, h...).mean(w.rules, func(hole blackjack.Card, _ pile) float64 {
			if w.isNatural(hole) {
				return tie
			}
			return pays
		})
	}
	best := math.Inf(-1)
	_, possible := w.overHoles(h, func(blackjack.Card, pile) float64 { return 0 })
	for _, action := range append(w.rules.Allowed(h, 1), blackjack.Stand) {
		value := possible*w.value(action, h, 1) - (1 - possible)
		if action == blackjack.Surrender && w.rules.Surrender == blackjack.SurrenderEarly {
			value = -0.5
		}
		best = max(best, value)
	}
	return best
}
