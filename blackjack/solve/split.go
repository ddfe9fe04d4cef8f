package solve

import "github.com/parlor/parlor/blackjack"

// splitting values one split.
//
// No hand's play depends on the others, and the order of the cards in a shoe
// does not matter, so one hand and then the dealer may as well be dealt first
// and the run of resplits last. The split is then worth that one hand, each of
// its endings weighted by the turns that the cards left over would give. Every
// final hand meets the dealer once, however many resplits are allowed.
type splitting struct {
	*search
	from     shoe // without the other card of the pair
	pair     kind
	policy   policy
	resplits resplits
	weights  weights
}

// policy chooses Hit, Stand or Double for a split hand below 21.
type policy func(h hand, mayDouble bool) blackjack.Action

// asUnsplit is the policy of CDZ-: what is best for the same cards unsplit.
func (s *search) asUnsplit(h hand, mayDouble bool) blackjack.Action {
	switch {
	case mayDouble && s.double(h) > s.best(h)+tolerance:
		return blackjack.Double
	case !s.finished(h) && s.decide(h).hits:
		return blackjack.Hit
	}
	return blackjack.Stand
}

// share is a chance, for each sort of turn. On an open turn the second card is no pair card.
type share turns

func (s share) times(factor float64) share { return share{s.open * factor, s.closed * factor} }

func (s share) plus(t share) share { return share{s.open + t.open, s.closed + t.closed} }

func (s share) of(t turns) float64 { return s.open*t.open + s.closed*t.closed }

// line is a set of cards that the hand can come to hold.
type line struct {
	hand
	playing share // reached with a choice still to make
	staked  share // ended here, times the bets on it
}

// split is the value of splitting a pair, for a seat that holds that many hands.
// It may return floor for a split that is worth less.
func (s *search) split(both hand, hands int, by policy, floor float64) float64 {
	pair := kind(both.hard/2 - 1)
	p := splitting{search: s, from: s.shoe.without(both), pair: pair, policy: by}
	// One card goes back as the hand's first, but what it showed about the jacks stays known.
	p.from.count[pair] += p.from.step
	p.from.size += p.from.step
	p.resplits = resplits{shoe: &p.from, pair: pair}
	if pair != ace || s.rules.ResplitAces {
		p.resplits.spare = s.rules.MaxHands - hands - 1
	}

	first := handOf(pair)
	if !p.from.canDeal(first) {
		return p.settle(first, share{closed: 1})
	}
	p.lines = p.lines[:0]
	p.lineIndex.clear()
	for second := range kind(values) {
		reach := share{1, 1}.times(p.from.chance(first, second))
		if second == pair {
			reach.open = 0
		}
		p.add(first.with(second), reach, share{})
	}
	value := 0.0
	for i := 0; i < len(p.lines); i++ {
		l := p.lines[i]
		if i > 0 && l.size > p.lines[i-1].size && p.from.size > 2*mostUsed && value+p.ceiling(p.lines[i:]) < floor {
			return floor
		}
		if l.playing != (share{}) {
			l.staked = l.staked.plus(p.play(l.hand, l.playing))
		}
		if l.staked != (share{}) {
			value += p.settle(l.hand, l.staked)
		}
	}
	return value
}

// ceiling is the most that lines of three or more cards can add: a win for each that has not bust.
func (p *splitting) ceiling(lines []line) (ceiling float64) {
	for _, l := range lines {
		if !l.bust() {
			ceiling += l.playing.plus(l.staked).of(p.resplits.after(int(l.size))[l.count(p.pair)])
		}
	}
	return ceiling
}

// play makes the hand's choice, and returns the stake that stays on these cards.
func (p *splitting) play(h hand, reach share) share {
	if p.pair == ace && !p.rules.HitSplitAces || p.complete(h) {
		return reach
	}
	switch play := p.policy(h, h.size == 2 && p.mayDouble(h)); {
	case play == blackjack.Double && p.from.canDeal(h):
		p.deal(h, share{}, reach.times(2))
	case play == blackjack.Double:
		return reach.times(2)
	case play == blackjack.Hit && p.from.canDeal(h):
		p.deal(h, reach, share{})
	default:
		return reach
	}
	return share{}
}

func (p *splitting) mayDouble(h hand) bool {
	const afterSplit = 2
	second := kind(h.hard-2) - p.pair
	return p.rules.Check(blackjack.Double, blackjack.Hand{p.pair.card(), second.card()}, afterSplit) == nil
}

func (p *splitting) deal(h hand, playing, staked share) {
	for k := range kind(values) {
		if chance := p.from.chance(h, k); chance > 0 {
			p.add(h.with(k), playing.times(chance), staked.times(chance))
		}
	}
}

func (p *splitting) add(h hand, playing, staked share) {
	number, isNew := p.lineIndex.number(h)
	if isNew {
		p.lines = append(p.lines, line{hand: h})
	}
	l := &p.lines[number]
	l.playing, l.staked = l.playing.plus(playing), l.staked.plus(staked)
}

// settle is what a final hand adds to the value of the split.
func (p *splitting) settle(h hand, staked share) float64 {
	size, pairs := int(h.size), h.count(p.pair)
	holePairs := 0
	if p.partner() == p.pair {
		holePairs = 1
	}
	natural := p.natural(&p.from, h) * staked.of(p.resplits.after(size + 1)[pairs+holePairs])
	if result, ok := p.decided(h); ok {
		return p.unlessNatural(result, staked.of(p.resplits.after(size)[pairs]), natural)
	}
	if p.from.step == 0 {
		// With replacement, the dealer's cards do not change the turns.
		ends := p.endings(h, 0)
		return p.compare(h, &ends, p.natural(&p.from, h)) * staked.of(p.resplits.after(0)[0])
	}
	d := p.dealerFor(p.from.left(h))
	for draws := range d.longest() + 1 {
		left := p.resplits.after(size + draws)[pairs:]
		for copies := range min(draws, int(d.most[p.pair])) + 1 {
			p.weights[draws][copies] = staked.of(left[copies])
		}
	}
	ends := d.playWeighted(&p.from, h, p.lowest(h), p.pair, &p.weights)
	return p.compare(h, &ends, natural)
}
