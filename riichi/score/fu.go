package score

import "github.com/parlor/parlor/riichi/tile"

const (
	winningFu    = 20
	sevenPairsFu = 25
	closedRonFu  = 10
	tsumoFu      = 2
	waitFu       = 2
	valuePairFu  = 2
	leastOpenFu  = 30
)

// tripletFu is 2, doubled for each of: a terminal or honour, being concealed, and twice for a kan.
func tripletFu(kind tile.Set, hidden, kan bool) int {
	fu := 2
	if kind&tile.Orphans != 0 {
		fu *= 2
	}
	if hidden {
		fu *= 2
	}
	if kan {
		fu *= 4
	}
	return fu
}

// setsFu adds up the concealed triplets and kans, which are given, and the called ones.
func (s *scorer) setsFu(hidden tile.Set) int {
	open := func(kinds tile.Set) int { return 2 * (kinds.Len() + (kinds & tile.Orphans).Len()) }
	fu := open(s.called) + 2*open(hidden)
	if s.kans != 0 {
		fu += 3 * (open(s.called&s.kans) + 2*open(hidden&s.kans))
	}
	return fu
}

func (s *scorer) pairFu(pair tile.Set) int {
	switch {
	case pair&(dragons|s.seat|s.round) == 0:
		return 0
	case pair&s.seat&s.round != 0:
		return s.rules.doubleWindFu()
	}
	return valuePairFu
}

// totalFu adds the fu for winning to those of the sets, pair and wait, and rounds up.
func (s *scorer) totalFu(shape int) int {
	fu := winningFu + shape
	switch {
	case shape == 0 && s.open:
		return leastOpenFu
	case shape != 0 && s.hand.Tsumo:
		fu += tsumoFu
	case !s.hand.Tsumo && !s.open:
		fu += closedRonFu
	}
	return (fu + 9) / 10 * 10
}

// FuItem is one line of a count of fu.
type FuItem struct {
	Source FuSource
	Fu     int
	Group  int // index in Reading.Groups of the set, the pair or the wait; else -1
}

// FuSource is what a line of fu is for.
type FuSource uint8

// The sources of fu.
const (
	FuWinning    FuSource = iota // the 20 that every standard hand starts from
	FuSevenPairs                 // 25, and nothing else counts
	FuClosedRon
	FuTsumo      // listed with 0 for pinfu, which forgoes it
	FuSet        // a triplet or kan
	FuPair       // listed even with 0
	FuWait       // listed even with 0
	FuOpenPinfu  // lifts an open hand from 20 to 30
	FuRoundingUp // to the next ten
)

// itemise lists the fu of the best reading.
func (s *scorer) itemise(groups []Group) []FuItem {
	if s.best.form == SevenPairs {
		return []FuItem{{FuSevenPairs, sevenPairsFu, -1}}
	}
	var items []FuItem
	sum := 0
	add := func(source FuSource, fu, group int) {
		items, sum = append(items, FuItem{source, fu, group}), sum+fu
	}
	add(FuWinning, winningFu, -1)
	switch {
	case s.hand.Tsumo && s.best.yaku.Has(Pinfu):
		add(FuTsumo, 0, -1)
	case s.hand.Tsumo:
		add(FuTsumo, tsumoFu, -1)
	case !s.open:
		add(FuClosedRon, closedRonFu, -1)
	}
	var pair, winning int
	for i, g := range groups {
		switch g.Shape {
		case Triplet, Quad:
			add(FuSet, tripletFu(only(g.First), !g.Open, g.Shape == Quad), i)
		case Pair:
			pair = i
		}
		if g.Winning {
			winning = i
		}
	}
	add(FuPair, s.pairFu(s.best.pair), pair)
	if s.best.wait == TwoSided || s.best.wait == DoublePair {
		add(FuWait, 0, winning)
	} else {
		add(FuWait, waitFu, winning)
	}
	if rest := s.best.fu - sum; rest > 0 && sum == winningFu {
		add(FuOpenPinfu, rest, -1)
	} else if rest > 0 {
		add(FuRoundingUp, rest, -1)
	}
	return items
}
