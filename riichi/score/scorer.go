package score

import "github.com/parlor/parlor/riichi/tile"

// scorer finds the best reading of one hand.
type scorer struct {
	hand    *Hand
	rules   Rules
	anyYaku bool // only whether best.yaku is empty matters

	concealed, all   pile     // all adds the melds
	over             tile.Set // kinds with a fifth copy
	chis             tile.Set // by lowest kind
	called           tile.Set // pons and open kans
	kans             tile.Set // open or concealed
	win, seat, round tile.Set // one kind each
	open             bool
	reds             int

	common YakuSet // the yaku that every reading has
	best   reading
	result Result
}

// split is the concealed tiles as a pair and sets. It is empty for seven pairs and thirteen orphans.
type split struct {
	pair     tile.Set
	triplets tile.Set
	runs     pile // by lowest kind
}

// reading is a split, the place of the winning tile in it, and what they score without dora.
type reading struct {
	split
	form    Form
	wait    Wait
	yaku    YakuSet
	han, fu int
	rank    int // higher is better; 0 until a reading is found
}

func (s *scorer) load() {
	h := s.hand
	s.win, s.seat, s.round = only(h.Win.Kind()), only(h.Seat), only(h.Round)
	s.reds = int(h.Reds[0]) + int(h.Reds[1]) + int(h.Reds[2])
	s.concealed, s.over = pileOf(&h.Concealed)
	all := s.concealed
	for _, meld := range h.Melds {
		kind := only(meld.First())
		s.reds += meld.Reds()
		if meld.Call() == tile.Chi {
			s.chis |= kind
			s.over |= all.four & (kind * run)
			all = all.plus(kind * run)
			continue
		}
		if meld.Call() != tile.Ankan {
			s.called |= kind
		}
		s.over |= all.two & kind
		all = all.plusThree(kind)
		if meld.Call() != tile.Pon {
			s.kans |= kind
			s.over |= all.four & kind
			all.four |= kind
		}
	}
	s.all, s.open = all, s.chis|s.called != 0
}

// score fills in the result, and reports whether the hand is complete.
func (s *scorer) score() bool {
	s.read()
	if s.best.yaku == 0 {
		return s.best.rank != 0
	}
	r, h := &s.result, s.hand
	r.Yaku, r.Open = s.best.yaku, s.open
	if r.Yaku&yakuman != 0 {
		r.Yakuman = r.Yaku.yakuman(s.rules)
		r.Base, r.Limit = r.Yakuman*yakumanBase, Yakuman
	} else {
		r.Dora = s.dora(h.Dora)
		if !s.rules.NoRedFives {
			r.AkaDora = s.reds
		}
		if h.Flags&riichiFlags != 0 {
			r.UraDora = s.dora(h.Ura)
		}
		r.Yaku |= when(r.Dora > 0, Dora) | when(r.AkaDora > 0, AkaDora) | when(r.UraDora > 0, UraDora)
		r.Han, r.Fu = s.best.han+r.Dora+r.AkaDora+r.UraDora, s.best.fu
		r.Base, r.Limit = Base(r.Han, r.Fu, s.rules)
	}
	r.Points = collected(r.Base, h.Seat == tile.East, h.Tsumo)
	return true
}

func (s *scorer) dora(indicators []tile.Tile) (han int) {
	for _, indicator := range indicators {
		han += s.all.copies(indicator.Dora())
	}
	return han
}

// read leaves the best reading in s.best.
func (s *scorer) read() {
	c := s.concealed
	if c.one&s.win == 0 || c.len()+3*len(s.hand.Melds) != handSize {
		return
	}
	s.common = s.commonYaku()
	if c.one == tile.Orphans {
		if c.two&s.win != 0 {
			s.consider(split{}, ThirteenOrphans, ThirteenSided, s.common|1<<Kokushi13, 0)
		} else {
			s.consider(split{}, ThirteenOrphans, Single, s.common|1<<Kokushi, 0)
		}
		return
	}
	if c.one == c.two && c.three == 0 && len(s.hand.Melds) == 0 {
		s.consider(split{}, SevenPairs, Single, s.common|1<<Chiitoitsu, sevenPairsFu)
	}
	for pairs := c.two & pairKinds(c); pairs != 0; pairs &= pairs - 1 {
		sets, ok := splitAround(c, lowest(pairs))
		if !ok {
			continue
		}
		if s.anyYaku && s.common != 0 {
			s.best.yaku = s.common
			return
		}
		s.readSplit(sets)
		// The only other splits with this pair turn three triplets in a row into three runs.
		t := sets.triplets
		for rows := t & (t >> 1) & (t >> 2) & runStarts; rows != 0; rows &= rows - 1 {
			start := lowest(rows)
			s.readSplit(split{sets.pair, t &^ (start * run), sets.runs.plusThree(start)})
		}
	}
}

const handSize = 14

// pairKinds is the kinds that the pair can be. Number the kinds of a suit 0 to 8: the
// tiles of any set add up to a multiple of three, so the sum of all the tiles fixes
// the pair's number modulo three. Honours are numbered as a fourth suit.
func pairKinds(c pile) tile.Set {
	const thirds = straight * (eachSuit | 1<<27)
	among := func(kinds tile.Set) int {
		// The four sets do not overlap once shifted, but for the last.
		return (c.one&kinds | c.two&kinds<<1 | c.three&kinds<<2).Len() + (c.four & kinds).Len()
	}
	sum := uint(among(thirds<<1) + 2*among(thirds<<2))
	return thirds << (2 * sum % 3)
}

// splitAround takes out the pair and then sets from the lowest tile up, triplets first.
func splitAround(c pile, pair tile.Set) (split, bool) {
	var triplets tile.Set
	var runs pile
	for c = c.minus(pair).minus(pair); c.one != 0; {
		switch kind := lowest(c.one); {
		case c.three&kind != 0:
			triplets |= kind
			c = c.minusThree(kind)
		case c.one&(c.one>>1)&(c.one>>2)&runStarts&kind != 0:
			runs = runs.plus(kind)
			c = c.minus(kind * run)
		default:
			return split{}, false
		}
	}
	return split{pair, triplets, runs}, true
}

// readSplit tries the winning tile in each group that holds it.
func (s *scorer) readSplit(sets split) {
	yaku := s.common | s.setYaku(&sets)
	hidden := sets.triplets | s.kans&^s.called
	fu := s.pairFu(sets.pair) + s.setsFu(hidden)
	withHidden := yaku | hiddenYaku(hidden)

	starts := sets.runs.one
	if starts&(s.win&^highRuns|s.win>>2&^lowRuns) != 0 {
		pinfu := when(fu == 0 && !s.open, Pinfu)
		s.consider(sets, Standard, TwoSided, withHidden|pinfu, s.totalFu(fu))
	}
	switch { // These three score alike, but for suuankou.
	case sets.pair == s.win:
		if withHidden.Has(Suuankou) {
			withHidden ^= 1<<Suuankou | 1<<SuuankouTanki
		}
		s.consider(sets, Standard, Single, withHidden, s.totalFu(fu+waitFu))
	case starts&(s.win>>1) != 0:
		s.consider(sets, Standard, Closed, withHidden, s.totalFu(fu+waitFu))
	case starts&(s.win&highRuns|s.win>>2&lowRuns) != 0:
		s.consider(sets, Standard, Edge, withHidden, s.totalFu(fu+waitFu))
	}
	if sets.triplets&s.win != 0 {
		if !s.hand.Tsumo { // A triplet finished by ron is an open one.
			hidden &^= s.win
			fu -= tripletFu(s.win, false, false)
		}
		s.consider(sets, Standard, DoublePair, yaku|hiddenYaku(hidden), s.totalFu(fu))
	}
}

// consider keeps a reading if it is the best so far. Ranking by han and then fu also
// ranks by points, whatever the dora: no reading has twice the fu of one with more han.
func (s *scorer) consider(sets split, form Form, wait Wait, yaku YakuSet, fu int) {
	han, rank := 0, 0
	if yaku&yakuman != 0 {
		yaku &= yakuman
		rank = yaku.yakuman(s.rules) << 16
	} else {
		han = yaku.han(s.open)
		rank = han<<8 + fu
	}
	if rank > s.best.rank {
		s.best = reading{sets, form, wait, yaku, han, fu, rank}
	}
}
