package evaluator

import (
	"math"

	"github.com/parlor/parlor/riichi/tile"
)

// The search follows only the quickest ways to a win. These coefficients stand
// for what it leaves out: a loose tile's later use, a value honour's pairing, a
// slower but better shape. Each is the logarithm of a factor on a discard's gain.
var (
	guestSingle   = [...]coefficient{staged("guest_wind.dead", 0), staged("guest_wind.one_seen", 0), staged("guest_wind.live", 0)}
	valueSingle   = [...]coefficient{staged("value_honour.dead", 0), staged("value_honour.one_seen", 0), staged("value_honour.live", 0)}
	ownWind       = staged("own_wind", 0)
	doubleWind    = staged("double_wind", 0)
	roundWind     = staged("round_wind", 0)
	honourLate    = staged("honour.by_turn", 0)
	valueNeeded   = staged("value_honour.no_yaku_in_sight", 0)
	honourInFlush = staged("honour.near_flush", 0)
	honourInPairs = staged("honour.live_among_pairs", 0)
	guestPair     = staged("guest_wind.pair", 0)
	valuePair     = staged("value_honour.pair", 0)

	// By the distance of a number from the end of its suit.
	looseNumber = [...]coefficient{staged("loose.19", 0), staged("loose.28", 0), staged("loose.37", 0), staged("loose.456", 0)}
	joinedOuter = [...]coefficient{staged("joined.19", 0), staged("joined.28", 0), staged("joined.37", 0)}
	looseOfUse  = staged("loose.blocks_short", 0)
	looseLate   = staged("loose.by_turn", 0)
	twoSided    = staged("two_sided_block", 0)
	fromLongRun = staged("four_in_a_row", 0)
	onSet       = staged("doubled_in_run", 0)
	beyondGap   = staged("gap.double", 0)
	offSuit     = staged("outside_longest_suit", 0)
	coveredBy   = staged("covered_by_suji_held", 0)
	fromPair    = staged("from_pair", 0)
	fromTriplet = staged("from_triplet", 0)
	inwardNext  = staged("neighbour.inward", 0)
	outwardNext = staged("neighbour.outward", 0)
	inwardGap   = staged("gap.inward", 0)
	outwardGap  = staged("gap.outward", 0)
	edgeBlock   = staged("edge_block", 0)
	liveAround  = staged("unseen_neighbours", 0)

	doraNumber = staged("dora.number", 0)
	doraHonour = staged("dora.honour", 0)
	redFive    = staged("red_five", -0.2)
	nextToDora = staged("dora.one_away", 0)
	nearDora   = staged("dora.two_away", 0)

	stepBack     = staged("step_back", 0)
	widthLog     = staged("width", 0)
	nextWidthLog = staged("next_width", 0)
	upgradesLog  = staged("upgrades", 0)
	gainLog      = staged("searched_gain", 0)
	furitenShare = staged("useful_tiles_discarded", 0)
	sameAgain    = staged("discarded_before", 0)
	pairsKept    = [...]coefficient{staged("pairs.none", 0), staged("pairs.one", 0), staged("pairs.two", 0), staged("pairs.three", 0)}
	spareBlock   = staged("six_blocks", 0)
	openPairs    = staged("pairs.while_open", 0)
	sanshokuKept = staged("towards.sanshoku", 0)
	ittsuKept    = staged("towards.ittsu", 0)
	orphansKept  = staged("towards.tanyao", 0)
	flushKept    = staged("towards.flush", 0)
)

func (e *Evaluator) discardHabits(t *term, before, after *holding, w widths, least int) {
	f, s, x := &t.habits, stageOf(least), t.Action.Tile
	kind := x.Kind()
	if kind >= tile.East {
		e.honourHabits(f, s, before, kind)
	} else {
		e.numberHabits(f, s, before, kind)
	}
	f.flag(redFive.at(s), x.IsRed())
	f.flag(sameAgain.at(s), before.discarded.Has(kind))
	f.flag(stepBack.at(s), t.Shanten > least)
	f.add(gainLog.at(s), math.Log(1+float64(t.best.gain)/50))
	if t.Shanten == least {
		f.add(widthLog.at(s), math.Log(float64(t.Width+1)/16))
		f.add(nextWidthLog.at(s), math.Log(float64(w.next+1)/10))
		f.add(upgradesLog.at(s), math.Log(1+float64(w.upgrades)/float64(10*t.Width+10)))
	}
	if t.Shanten > 0 {
		f.add(furitenShare.at(s), float64((t.Effective&after.discarded).Among(&after.unseen))/float64(t.Width+1))
		shapeHabits(f, s, after)
	}
}

func (e *Evaluator) honourHabits(f *features, s stage, h *holding, kind tile.Kind) {
	single, pair := guestSingle, guestPair
	if e.values[kind] > 0 {
		single, pair = valueSingle, valuePair
	}
	if h.counts[kind] == 1 {
		f.add(single[max(h.unseen[kind], 1)-1].at(s), 1)
		f.flag(ownWind.at(s), kind == e.view.Round.SeatWind(e.view.Seat))
		f.flag(doubleWind.at(s), e.values[kind] == 2)
		f.flag(roundWind.at(s), kind == e.view.Round.Wind())
		f.add(honourLate.at(s), e.lateness())
		f.flag(valueNeeded.at(s), e.values[kind] > 0 && h.unseen[kind] >= 2 && !h.isClosed() && !e.hasValueSet(h, 2))
		_, flush := longestSuit(h)
		f.add(honourInFlush.at(s), float64(max(0, flush-8)*int(h.unseen[kind]))/3)
		f.add(honourInPairs.at(s), float64(max(0, pairsIn(h)-3)*int(h.unseen[kind]))/3)
	} else {
		f.add(pair.at(s), 1)
	}
	f.add(doraHonour.at(s), float64(e.dora[kind]))
}

func (e *Evaluator) numberHabits(f *features, s stage, h *holding, kind tile.Kind) {
	inward, depth := 1, min(kind.Number()-1, 9-kind.Number())
	if kind.Number() > 5 {
		inward = -1
	}
	held := func(steps int) bool { return heldNear(&h.counts, kind, steps*inward) > 0 }
	if h.counts[kind] == 1 && !held(-2) && !held(-1) && !held(1) && !held(2) {
		f.add(looseNumber[min(depth, 3)].at(s), 1)
		f.flag(coveredBy.at(s), held(3) && depth < 2)
		f.add(looseOfUse.at(s), float64(min(depth, 2)*max(0, 5-blocksIn(h))))
		f.add(looseLate.at(s), float64(min(depth, 2))*e.lateness())
	} else if depth < len(joinedOuter) {
		f.add(joinedOuter[depth].at(s), 1)
	}
	f.flag(fromPair.at(s), h.counts[kind] == 2)
	f.flag(fromTriplet.at(s), h.counts[kind] > 2)
	f.flag(inwardNext.at(s), held(1))
	f.flag(outwardNext.at(s), held(-1))
	f.flag(inwardGap.at(s), held(2))
	f.flag(outwardGap.at(s), held(-2))
	f.flag(edgeBlock.at(s), h.counts[kind] == 1 && (depth == 0 && held(1) && !held(2) || depth == 1 && held(-1) && !held(1)))
	f.flag(twoSided.at(s), h.counts[kind] == 1 && depth > 0 && (held(1) && !held(2) && !held(-1) || depth > 1 && held(-1) && !held(-2) && !held(1)))
	f.flag(fromLongRun.at(s), held(1) && held(2) && held(3) || held(-1) && held(-2) && held(-3))
	f.flag(onSet.at(s), h.counts[kind] == 2 && held(-1) && held(1))
	f.flag(beyondGap.at(s), !held(1) && !held(-1) && (held(2) && (held(-2) || held(4)) || held(-2) && held(-4)))
	if suit, flush := longestSuit(h); suit != kind.Suit() {
		f.add(offSuit.at(s), float64(max(0, flush-7)))
	}
	f.add(liveAround.at(s), float64(heldNear(&h.unseen, kind, -1)+heldNear(&h.unseen, kind, 1)+int(h.unseen[kind]))/10)
	f.add(doraNumber.at(s), float64(e.dora[kind]))
	f.flag(nextToDora.at(s), heldNear(&e.dora, kind, -1)+heldNear(&e.dora, kind, 1) > 0)
	f.flag(nearDora.at(s), heldNear(&e.dora, kind, -2)+heldNear(&e.dora, kind, 2) > 0)
}

// shapeHabits describes the hand that is kept. Progress towards a yaku counts for more the nearer it is.
func shapeHabits(f *features, s stage, h *holding) {
	whole, pairs := h.whole(), pairsIn(h)
	var kinds tile.Set
	for kind, copies := range whole {
		if copies > 0 {
			kinds = kinds.With(tile.Kind(kind))
		}
	}
	if pairs < len(pairsKept) {
		f.add(pairsKept[pairs].at(s), 1)
	}
	if !h.isClosed() {
		f.add(openPairs.at(s), float64(pairs))
	}
	sanshoku, ittsu := 0, 0
	for first := range 7 {
		sanshoku = max(sanshoku, (kinds >> first & (0b111 | 0b111<<9 | 0b111<<18)).Len())
	}
	for suit := range 3 {
		ittsu = max(ittsu, (kinds >> (9 * suit) & 0x1ff).Len())
	}
	_, flush := longestSuit(h)
	beyond := func(have, least int) float64 { return math.Pow(float64(max(0, have-least)), 1.5) }
	f.add(sanshokuKept.at(s), beyond(sanshoku, 5))
	f.add(ittsuKept.at(s), beyond(ittsu, 5))
	f.add(orphansKept.at(s), beyond(4, tile.Orphans.Among(&whole)))
	f.add(flushKept.at(s), beyond(flush, 8))
	f.flag(spareBlock.at(s), blocksIn(h) > 5)
}
