package evaluator

import (
	"math"

	"github.com/parlor/parlor/riichi/tile"
)

// Route is a way for a hand to come to something.
type Route uint8

// The routes. Searched is every quickest way to a win, each scored exactly; the others are estimated one yaku at a time.
const (
	Searched Route = iota
	Closed         // riichi
	SevenPairs
	Yakuhai
	Tanyao
	Flush
	Toitoi
	Outside
	Orphans
	TenpaiOnly // no yaku, but the payments at a draw
	routes
)

var routeNames = [routes]string{
	"searched", "closed", "seven_pairs", "yakuhai", "tanyao", "flush", "toitoi", "outside", "orphans", "tenpai_only",
}

// String is the route's id, such as "seven_pairs".
func (r Route) String() string { return routeNames[r] }

// typicalWidths is, for each route, how many useful tiles a hand has at each shanten from tenpai up.
var typicalWidths = [routes][5]float32{
	Closed: {5.8, 17, 28, 40, 52}, SevenPairs: {2.7, 8, 13, 18, 23}, Yakuhai: {5, 16, 26, 38, 50}, Tanyao: {4.6, 13, 21, 30, 38},
	Flush: {4.4, 12, 18, 24, 30}, Toitoi: {3, 5, 8, 11, 14}, Outside: {3.3, 8, 13, 18, 24}, Orphans: {3, 6.5, 10, 13, 16},
	TenpaiOnly: {0, 16, 26, 38, 50},
}

// leg is a hand's standing on one route.
type leg struct {
	route       Route
	shanten     int
	width, next float32 // useful tiles now, and after the first of them if known
	han         float32 // with dora, and without riichi
	callable    bool
	share       float32 // the chance that the route is open at all
}

// follow values a route whose later steps are typical.
func (e *Evaluator) follow(l leg, h *holding) prospect {
	if l.shanten > h.draws {
		return prospect{}
	}
	width := func(shanten int) float32 {
		switch {
		case shanten == l.shanten:
			return l.width
		case shanten == l.shanten-1 && l.next > 0:
			return l.next
		}
		return typicalWidths[l.route][min(shanten, 4)]
	}
	offered, declares := e.horizon.offered[2], !l.callable && l.route != Orphans
	prizeFor := func(tsumo bool) (mean prize) {
		whole := int(l.han)
		for extra, weight := range [2]float32{1 - (l.han - float32(whole)), l.han - float32(whole)} {
			switch {
			case declares && tsumo:
				mean.add(e.stakes.riichiPrize(whole+extra+1, 30, true), weight)
			case declares:
				mean.add(e.stakes.riichiPrize(whole+extra, 40, false), weight)
			case whole > 0:
				mean.add(e.stakes.prize(whole+extra, 30, tsumo), weight)
			}
		}
		return mean
	}
	var w wait
	var lines [2]line
	if declares {
		w.add(width(0), offered[1], prizeFor(true), prizeFor(false))
	} else {
		w.add(width(0), offered[0], prizeFor(true), prizeFor(false))
	}
	now, speed := e.horizon.await(&lines[0], h.draws, &w, declares), float32(1)
	if l.route == Toitoi {
		speed += offered[0] * 0.8
	} else if l.callable {
		speed += offered[0] * 0.4
	}
	for shanten := 1; shanten <= l.shanten; shanten++ {
		now = e.horizon.advance(&lines[shanten&1], h.draws, []step{{width(shanten) * speed, &lines[1-shanten&1]}})
	}
	return now.times(l.share)
}

// legs lists the routes that a holding could take. plain is its standing with no yaku in mind.
func (e *Evaluator) legs(h *holding, plain leg) []leg {
	whole, closed := h.whole(), h.isClosed()
	var melded tile.Set
	reds, triplets, hasRun := int(h.reds[0]+h.reds[1]+h.reds[2]), 0, false
	for _, meld := range h.melds {
		reds += meld.Reds()
		hasRun = hasRun || meld.Call() == tile.Chi
		if melded = melded.With(meld.First()); meld.Call() == tile.Chi {
			melded |= 0b111 << meld.First()
		}
	}
	var valueHan, valueChance float32
	for kind := range honours.All() {
		if han := float32(e.values[kind]); whole[kind] >= 3 {
			valueHan += han
		} else if whole[kind] == 2 && han > 0 {
			valueChance += (1 - valueChance) * [...]float32{0, 0.4, 0.65}[min(h.unseen[kind], 2)]
		}
	}
	// Each hand is given a little for the dora that it may yet draw.
	dora := func(within tile.Set) float32 {
		han := 0.3 + float32(reds)
		for kind := range within.All() {
			han += float32(whole[kind] * e.dora[kind])
		}
		return han
	}
	confined := func(route Route, allowed tile.Set, han float32) leg {
		shape := h.shapeWithin(allowed)
		outlook := shape.Outlook()
		width := (tile.Set(outlook.Effective) & allowed).Among(&h.unseen)
		return leg{route: route, shanten: shape.Standard(), width: float32(width), han: han + dora(allowed), callable: true, share: 1}
	}
	variant := func(route Route, han float32, callable bool, share float32) leg {
		return leg{route, plain.shanten, plain.width, plain.next, han, callable, share}
	}

	legs := []leg{variant(TenpaiOnly, 0, true, 1)}
	if closed {
		legs = append(legs, variant(Closed, 0.5+valueHan+dora(allKinds), false, 1))
	}
	if valueHan > 0 {
		legs = append(legs, variant(Yakuhai, valueHan+valueChance+dora(allKinds), true, 1))
	} else if valueChance > 0 {
		legs = append(legs, variant(Yakuhai, 1+dora(allKinds), true, valueChance))
	}
	if melded&tile.Orphans == 0 && !e.view.Rules.Scoring.NoOpenTanyao {
		legs = append(legs, confined(Tanyao, allKinds&^tile.Orphans, 1))
	}
	if melded&middles == 0 && (len(h.melds) == 0 || melded&tile.Orphans != 0) {
		outside := confined(Outside, allKinds&^middles, 1.2+valueHan+valueChance)
		outside.shanten = max(outside.shanten, 7-2*len(h.melds)-tile.Orphans.Among(&h.counts))
		legs = append(legs, outside)
	}
	flush := leg{shanten: math.MaxInt}
	for suit := range 3 {
		if allowed := honours | 0x1ff<<(9*suit); melded&^allowed == 0 {
			han := 2 + valueHan + valueChance
			if honours.Among(&whole) <= 1 {
				han += 2
			}
			if l := confined(Flush, allowed, han); l.shanten < flush.shanten || l.shanten == flush.shanten && l.width > flush.width {
				flush = l
			}
		}
	}
	legs = append(legs, flush)

	var pairs, singles tile.Set
	for kind, copies := range h.counts {
		switch {
		case copies >= 3:
			triplets++
		case copies == 2:
			pairs = pairs.With(tile.Kind(kind))
		case copies == 1:
			singles = singles.With(tile.Kind(kind))
		}
	}
	if sets := triplets + len(h.melds); !hasRun && sets+pairs.Len() >= 3 {
		shanten := 8 - 2*sets - min(pairs.Len(), 5-sets)
		width := pairs.Among(&h.unseen) + singles.Among(&h.unseen)/4
		legs = append(legs, leg{Toitoi, shanten, float32(width), 0, 2 + valueHan + valueChance + dora(allKinds&^singles), true, 1})
	}
	if shape := h.shapeWithin(allKinds); len(h.melds) == 0 {
		legs = append(legs,
			leg{SevenPairs, shape.SevenPairs(), float32(singles.Among(&h.unseen)), 0, 1.6 + dora(allKinds), false, 1},
			leg{Orphans, shape.ThirteenOrphans(), float32((tile.Orphans &^ tile.Set(shape.Tally().Held())).Among(&h.unseen)), 0, mostHan, false, 1})
	}
	return legs
}
