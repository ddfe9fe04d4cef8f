package score_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// dealer makes winning hands out of one set of 136 tiles. Narrow pools of kinds
// bring out the rare yaku and the hands with several readings.
type dealer struct {
	*rand.Rand
	rules score.Rules
	pool  []tile.Tile
	left  tile.Counts
}

var pools = []string{
	"123456789m123456789p123456789s1234567z", "123456789m123456789p123456789s", "123456789p", "12345m", "56789s", "123456789s1567z",
	"123789m123789p123789s15z", "19m19p19s1234567z", "19m19p19s", "1234567z", "1234z5m", "567z234p", "23468s6z", "234m234p234s", "123m789p",
}

// take draws these kinds if they are all left. The second copy of a five is red.
func (d *dealer) take(kinds ...tile.Kind) (tiles []tile.Tile) {
	left := d.left
	for _, k := range kinds {
		if left[k] == 0 {
			return nil
		}
		left[k]--
		red := !d.rules.NoRedFives && !isHonour(k) && k.Number() == 5 && left[k] == 2
		tiles = append(tiles, pick(red, tile.RedMan+tile.Tile(k.Suit()), k.Tile()))
	}
	d.left = left
	return tiles
}

// group draws copies of a kind, or a run for 0, and leaves the pool once it seems spent.
func (d *dealer) group(copies int) (tiles []tile.Tile) {
	for try := 0; tiles == nil; try++ {
		k := pick(try < 30, d.pool[d.IntN(len(d.pool))].Kind(), tile.Kind(d.IntN(tile.Kinds)))
		if copies > 0 {
			tiles = d.take(slices.Repeat([]tile.Kind{k}, copies)...)
		} else if !isHonour(k) && k.Number() <= 7 && (try >= 30 || slices.Contains(d.pool, (k+2).Tile())) {
			tiles = d.take(k, k+1, k+2)
		}
	}
	return tiles
}

func (d *dealer) tiles() (concealed []tile.Tile, melds []tile.Meld) {
	switch d.IntN(20) {
	case 0:
		d.pool = must(tile.Parse(pick(d.IntN(2) == 0, "19m19p19s1234567z", "1112345678999p")))
		for _, t := range d.pool {
			concealed = append(concealed, d.take(t.Kind())...)
		}
		return append(concealed, d.group(1)...), nil
	case 1, 2:
		for range 7 {
			concealed = append(concealed, d.group(2)...)
		}
		return concealed, nil
	}
	runs, calls, kans := d.IntN(5), d.IntN(2)*d.IntN(5), d.IntN(5)
	for range 4 {
		call, copies, melded := tile.Pon, 3, d.IntN(4) < calls
		if d.IntN(4) < runs {
			call, copies = tile.Chi, 0
		} else if melded && d.IntN(4) < kans {
			call, copies = pick(d.IntN(2) == 0, tile.Kan, tile.Ankan), 4
		}
		if melded {
			melds = append(melds, must(tile.NewMeld(call, d.group(copies)...)))
		} else {
			concealed = append(concealed, d.group(copies)...)
		}
	}
	return append(concealed, d.group(2)...), melds
}

// randomWin is possible in every way, but that one hand in ten has a tile swapped.
func randomWin(r *rand.Rand) (*score.Hand, score.Rules) {
	rare := func() bool { return r.IntN(4) == 0 }
	d := dealer{Rand: r, pool: must(tile.Parse(pools[r.IntN(len(pools))])), left: tile.Counts{}.Rest(), rules: score.Rules{
		NoOpenTanyao: rare(), NoRedFives: rare(), RoundedMangan: rare(), NoCountedYakuman: rare(), DoubleYakuman: rare(), DoubleWindTwoFu: rare(),
	}}
	concealed, melds := d.tiles()
	if r.IntN(10) == 0 {
		concealed[r.IntN(len(concealed))] = d.group(1)[0]
	}
	h := &score.Hand{
		Melds: melds, Win: concealed[r.IntN(len(concealed))], Tsumo: r.IntN(2) == 0,
		Seat: tile.East + tile.Kind(r.IntN(4)), Round: tile.East + tile.Kind(r.IntN(4)),
	}
	h.Add(concealed...)
	for range r.IntN(3) {
		h.Dora = append(h.Dora, d.group(1)...)
	}
	if rare() && every(melds, func(m tile.Meld) bool { return m.Call() == tile.Ankan }) {
		h.Flags, h.Ura = pick(rare(), score.FlagDoubleRiichi, score.FlagRiichi)|pick(rare(), score.FlagIppatsu, 0), d.group(1)
	}
	switch chance := r.IntN(20); {
	case chance == 0:
		h.Flags |= pick(h.Tsumo, score.FlagHaitei, score.FlagHoutei)
	case chance == 1 && h.Tsumo && h.Flags == 0 && len(melds) == 0:
		h.Flags = pick(h.Seat == tile.East, score.FlagTenhou, score.FlagChiihou)
	case chance == 2 && h.Tsumo && h.Flags == 0 && len(melds) > 0 && melds[0].Call() >= tile.Kan:
		h.Flags = score.FlagRinshan
	case chance == 3 && !h.Tsumo && d.left[h.Win.Kind()] == 3:
		h.Flags |= score.FlagChankan
	}
	return h, d.rules
}

func TestRandomHandsAgreeWithTheTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var met score.YakuSet
	for range 20_000 {
		h, rules := randomWin(random)
		readings := twinReadings(h, rules)
		r, err := score.Of(h, rules)
		unchecked, complete := score.Unchecked(h, rules)
		if complete != (readings != nil) || complete != (err == nil) || unchecked != r || score.HasYaku(h, rules) != (r.Points > 0) {
			t.Fatalf("%+v %+v: got %+v, %v; unchecked %+v, %v; readings %+v", h, rules, r, err, unchecked, complete, readings)
		}
		if !complete {
			continue
		}
		got, best := twinValue{r.Points, r.Yakuman, r.Han, r.Fu, sortedIDs(r.Yaku)}, slices.MaxFunc(readings, twinValue.compare)
		if got.compare(best) != 0 || !slices.Contains(readings, got) {
			t.Fatalf("%+v %+v: got %+v, want %+v", h, rules, got, best)
		}
		met |= r.Yaku
		checkExplanation(t, h, rules, r)
	}
	if met != score.AllYaku {
		t.Errorf("no hand had %v", score.AllYaku&^met)
	}
}

// checkExplanation holds a reading to its hand and its result.
func checkExplanation(t *testing.T, h *score.Hand, rules score.Rules, want score.Result) {
	t.Helper()
	r := must(score.Explain(h, rules))
	var concealed tile.Counts
	for _, g := range r.Groups[:len(r.Groups)-len(h.Melds)] {
		for _, k := range g.Kinds() {
			concealed[k]++
		}
	}
	han, fu, rounding := 0, 0, 0
	for _, n := range r.All() {
		han += n
	}
	for _, item := range r.FuItems {
		fu += item.Fu
		rounding += pick(item.Source == score.FuRoundingUp, item.Fu, 0)
	}
	winning := count(r.Groups, func(g score.Group) bool { return g.Winning && slices.Contains(g.Kinds(), h.Win.Kind()) })
	if r.Result != want || concealed != h.Concealed || han != r.Han || fu != r.Fu || rounding >= 10 || winning != 1 {
		t.Fatalf("%+v %+v: explained as %+v", h, rules, r)
	}
}
