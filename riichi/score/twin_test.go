package score_test

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// The twin scores as a rule book reads: every grouping, every place for the winning tile, every yaku in turn.

type twinGroup struct {
	kinds []tile.Kind
	open  bool
}

func (g twinGroup) isRun() bool     { return g.kinds[0] != g.kinds[1] }
func (g twinGroup) isTriplet() bool { return len(g.kinds) >= 3 && !g.isRun() }

type twinValue struct {
	points, yakuman, han, fu int
	yaku                     string
}

func (v twinValue) compare(w twinValue) int {
	return cmp.Or(v.points-w.points, v.yakuman-w.yakuman, v.han-w.han, v.fu-w.fu)
}

func isHonour(k tile.Kind) bool { return k >= tile.East }
func isOrphan(k tile.Kind) bool { return isHonour(k) || k.Number() == 1 || k.Number() == 9 }

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func every[T any](items []T, holds func(T) bool) bool { return count(items, holds) == len(items) }

// groupings lists every way to make runs, triplets and pairs of all the tiles.
func groupings(c tile.Counts) (all [][]twinGroup) {
	at := slices.IndexFunc(c[:], func(n uint8) bool { return n > 0 })
	if at < 0 {
		return [][]twinGroup{nil}
	}
	k := tile.Kind(at)
	shapes := [][]tile.Kind{{k, k}, {k, k, k}}
	if !isHonour(k) && k.Number() <= 7 {
		shapes = append(shapes, []tile.Kind{k, k + 1, k + 2})
	}
	for _, kinds := range shapes {
		rest, held := c, true
		for _, k := range kinds {
			held = held && rest[k] > 0
			rest[k]--
		}
		if held {
			for _, groups := range groupings(rest) {
				all = append(all, append(groups, twinGroup{kinds: kinds}))
			}
		}
	}
	return all
}

// twinReadings values every reading of a hand. It finds none if the hand is not complete.
func twinReadings(h *score.Hand, rules score.Rules) (values []twinValue) {
	t := twin{Hand: h, rules: rules, win: h.Win.Kind()}
	for k, n := range h.Concealed {
		t.kinds = append(t.kinds, slices.Repeat([]tile.Kind{tile.Kind(k)}, int(n))...)
	}
	if len(slices.Compact(slices.Clone(t.kinds))) == 13 && every(t.kinds, isOrphan) {
		return []twinValue{t.value(map[string]int{pick(h.Concealed[t.win] == 2, "kokushi-13", "kokushi"): 13}, 0)}
	}
	var melds []twinGroup
	for _, m := range h.Melds {
		g := twinGroup{open: m.Call() != tile.Ankan}
		for _, held := range m.Tiles() {
			g.kinds = append(g.kinds, held.Kind())
		}
		melds, t.kinds, t.open = append(melds, g), append(t.kinds, g.kinds...), t.open || g.open
	}
	for _, groups := range groupings(h.Concealed) {
		pairs := count(groups, func(g twinGroup) bool { return len(g.kinds) == 2 })
		if pairs == 7 && !slices.Contains(h.Concealed[:], 4) {
			values = append(values, t.value(map[string]int{"chiitoitsu": 2}, 25))
		}
		for i, g := range groups {
			if pairs == 1 && slices.Contains(g.kinds, t.win) {
				all := slices.Concat(groups, melds)
				all[i].open = !h.Tsumo && g.isTriplet()
				values = append(values, t.standard(all, g))
			}
		}
	}
	return values
}

type twin struct {
	*score.Hand
	rules score.Rules
	win   tile.Kind
	kinds []tile.Kind // of every tile
	open  bool
}

func pick[T any](holds bool, yes, no T) T {
	if holds {
		return yes
	}
	return no
}

// giver adds a yaku to found if it holds, with its han when closed and when open. A yakuman has 13.
func (t twin) giver(found map[string]int) func(id string, closed, open int, holds bool) {
	return func(id string, closed, open int, holds bool) {
		if han := pick(t.open, open, closed); holds && han > 0 {
			found[id] = han
		}
	}
}

func (t twin) standard(groups []twinGroup, winning twinGroup) twinValue {
	pair := groups[slices.IndexFunc(groups, func(g twinGroup) bool { return len(g.kinds) == 2 })].kinds[0]
	runs := func(k tile.Kind) int {
		return count(groups, func(g twinGroup) bool { return g.isRun() && g.kinds[0] == k })
	}
	triplet := func(k tile.Kind) bool {
		return slices.ContainsFunc(groups, func(g twinGroup) bool { return g.isTriplet() && g.kinds[0] == k })
	}
	fu := pick(pair >= tile.White, 2, 0) + pick(pair == t.Seat, 2, 0) + pick(pair == t.Round, 2, 0)
	fu = pick(t.rules.DoubleWindTwoFu, min(fu, 2), fu)
	for _, g := range groups {
		if g.isTriplet() {
			fu += pick(isOrphan(g.kinds[0]), 4, 2) * pick(g.open, 1, 2) * pick(len(g.kinds) == 4, 4, 1)
		}
	}
	at := slices.Index(winning.kinds, t.win)
	waited := slices.Delete(slices.Clone(winning.kinds), at, at+1)
	if len(waited) == 1 || winning.isRun() && (at == 1 || slices.ContainsFunc(waited, isOrphan)) {
		fu += 2
	}

	found := map[string]int{}
	give := t.giver(found)
	give("pinfu", 1, 0, fu == 0)
	twins := 0
	for k := range tile.East {
		twins += runs(k) / 2
		give("sanshoku", 2, 1, runs(k%9) > 0 && runs(k%9+9) > 0 && runs(k%9+18) > 0)
		give("sanshoku-doukou", 2, 2, triplet(k%9) && triplet(k%9+9) && triplet(k%9+18))
		give("ittsu", 2, 1, k.Number() == 1 && runs(k) > 0 && runs(k+3) > 0 && runs(k+6) > 0)
	}
	give("iipeikou", 1, 0, twins == 1)
	give("ryanpeikou", 3, 0, twins == 2)
	for id, k := range map[string]tile.Kind{"seat-wind": t.Seat, "round-wind": t.Round, "haku": tile.White, "hatsu": tile.Green, "chun": tile.Red} {
		give(id, 1, 1, triplet(k))
	}
	triplets := count(groups, twinGroup.isTriplet)
	outside := triplets < 4 && every(groups, func(g twinGroup) bool { return slices.ContainsFunc(g.kinds, isOrphan) })
	give("chanta", 2, 1, outside && slices.ContainsFunc(t.kinds, isHonour))
	give("junchan", 3, 2, outside && !slices.ContainsFunc(t.kinds, isHonour))
	give("toitoi", 2, 2, triplets == 4)
	hidden := count(groups, func(g twinGroup) bool { return g.isTriplet() && !g.open })
	give("sanankou", 2, 2, hidden == 3)
	give(pick(len(waited) == 1, "suuankou-tanki", "suuankou"), 13, 13, hidden == 4)
	kans := count(groups, func(g twinGroup) bool { return len(g.kinds) == 4 })
	give("sankantsu", 2, 2, kans == 3)
	give("suukantsu", 13, 13, kans == 4)
	dragons := count([]tile.Kind{tile.White, tile.Green, tile.Red}, triplet)
	give("shousangen", 2, 2, dragons == 2 && pair >= tile.White)
	give("daisangen", 13, 13, dragons == 3)
	winds := count([]tile.Kind{tile.East, tile.South, tile.West, tile.North}, triplet)
	give("shousuushii", 13, 13, winds == 3 && pair >= tile.East && pair <= tile.North)
	give("daisuushii", 13, 13, winds == 4)

	fu += 20 + pick(t.Tsumo && found["pinfu"] == 0, 2, 0) + pick(!t.Tsumo && !t.open, 10, 0)
	return t.value(found, max(roundUp(fu, 10), pick(t.open, 30, 20)))
}

func roundUp(n, step int) int {
	for n%step != 0 {
		n++
	}
	return n
}

// value adds the yaku that need no grouping, and dora, and prices the hand.
func (t twin) value(found map[string]int, fu int) twinValue {
	give := t.giver(found)
	for _, id := range strings.Fields(t.Flags.String()) {
		found[id] = cmp.Or(map[string]int{"double-riichi": 2, "tenhou": 13, "chiihou": 13}[id], 1)
	}
	give("menzen-tsumo", 1, 0, t.Tsumo)
	give("tanyao", 1, pick(t.rules.NoOpenTanyao, 0, 1), !slices.ContainsFunc(t.kinds, isOrphan))
	honours := count(t.kinds, isHonour)
	give("honroutou", 2, 2, every(t.kinds, isOrphan))
	give("chinroutou", 13, 13, every(t.kinds, isOrphan) && honours == 0)
	give("tsuuiisou", 13, 13, honours == len(t.kinds))
	give("ryuuiisou", 13, 13, every(t.kinds, func(k tile.Kind) bool { return slices.Contains(strings.Fields("2s 3s 4s 6s 8s 6z"), k.String()) }))
	for suit := range tile.Honours {
		flush := every(t.kinds, func(k tile.Kind) bool { return isHonour(k) || k.Suit() == suit })
		give("honitsu", 3, 2, flush && honours > 0)
		give("chinitsu", 6, 5, flush && honours == 0)
		for extra := range tile.Kind(9) {
			gates := []uint8{3, 1, 1, 1, 1, 1, 1, 1, 3}
			gates[extra]++
			give(pick(t.win%9 == extra, "junsei-chuuren", "chuuren"), 13, 0, slices.Equal(gates, t.Concealed[9*suit:][:9]))
		}
	}

	var v twinValue
	var ids []string
	for id, han := range found {
		if han == 13 {
			double := slices.Contains([]string{"kokushi-13", "suuankou-tanki", "junsei-chuuren", "daisuushii"}, id)
			ids, v.yakuman = append(ids, id), v.yakuman+pick(double && t.rules.DoubleYakuman, 2, 1)
		}
	}
	base := 8000 * v.yakuman
	if v.yakuman == 0 && len(found) > 0 {
		t.addDora(give)
		for id, han := range found {
			ids, v.han = append(ids, id), v.han+han
		}
		v.fu, base = fu, t.base(v.han, fu)
	}
	shares := pick(t.Seat == tile.East, pick(t.Tsumo, []int{2, 2, 2}, []int{6}), pick(t.Tsumo, []int{2, 1, 1}, []int{4}))
	for _, share := range shares {
		v.points += roundUp(share*base, 100)
	}
	slices.Sort(ids)
	v.yaku = strings.Join(ids, " ")
	return v
}

func (t twin) addDora(give func(string, int, int, bool)) {
	for id, indicators := range map[string][]tile.Tile{"dora": t.Dora, "ura-dora": t.Ura} {
		han := 0
		for _, indicator := range indicators {
			han += count(t.kinds, func(k tile.Kind) bool { return k == indicator.Dora() })
		}
		give(id, han, han, true)
	}
	reds := int(t.Reds[0] + t.Reds[1] + t.Reds[2])
	for _, m := range t.Melds {
		reds += count(m.Tiles(), tile.Tile.IsRed)
	}
	give("aka-dora", reds, reds, true)
}

func (t twin) base(han, fu int) int {
	if han >= 5 {
		return []int{2000, 3000, 3000, 4000, 4000, 4000, 6000, 6000, pick(t.rules.NoCountedYakuman, 6000, 8000)}[min(han, 13)-5]
	}
	if t.rules.RoundedMangan && (han == 4 && fu == 30 || han == 3 && fu == 60) {
		return 2000
	}
	return min(fu*4<<han, 2000)
}
