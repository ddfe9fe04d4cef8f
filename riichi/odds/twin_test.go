package odds

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

// twin is both models as plain recursion over hands, draws and turns, without red fives or ura.
type twin struct {
	t     *testing.T
	v     view
	model Model
	draws int
	known map[twinState]Odds
	wins  map[twinState]float64
}

type twinState struct {
	hand, unseen tile.Counts
	left         int
	detour       bool
}

func (w *twin) undrawn(s twinState) Odds {
	if odds, ok := w.known[s]; ok {
		return odds
	}
	shanten := leastShanten(s.hand)
	s.detour = s.detour && (shanten > 0 || !w.v.closed)
	var odds Odds
	if shanten == 0 {
		odds.Tenpai = 1
	}
	if s.left > 0 {
		odds = w.drawing(s, shanten)
	}
	w.known[s] = odds
	return odds
}

func (w *twin) drawing(s twinState, shanten int) Odds {
	s.left--
	miss := w.undrawn(s)
	mayPass := s.detour || w.model == Full && !w.v.closed
	var gains [3][]float64 // one for each tile that is kept
	for kind := range tile.Kind(tile.Kinds) {
		if s.unseen[kind] == 0 {
			continue
		}
		after, ok := w.keeping(s, kind, shanten)
		for i, gain := range []float64{after.Tenpai - miss.Tenpai, after.Win - miss.Win, after.Points - miss.Points} {
			if ok && (gain > 0 || !mayPass) {
				gains[i] = append(gains[i], slices.Repeat([]float64{gain}, int(s.unseen[kind]))...)
			}
		}
	}
	n := w.v.unseen.Len() - w.draws + s.left + 1
	mean := func(gains []float64) (sum float64) {
		if slices.Sort(gains); mayPass {
			gains = gains[max(0, len(gains)-n):]
		}
		for _, gain := range gains {
			sum += gain
		}
		return sum / float64(max(n, len(gains)))
	}
	return Odds{miss.Tenpai + mean(gains[0]), miss.Win + mean(gains[1]), miss.Points + mean(gains[2])}
}

// keeping is the odds of keeping a draw, if the model has a way to.
func (w *twin) keeping(s twinState, draw tile.Kind, before int) (best Odds, ok bool) {
	s.hand[draw]++
	s.unseen[draw]--
	shanten := leastShanten(s.hand)
	if shanten < 0 {
		if points := w.points(s.hand, draw); points > 0 {
			return Odds{1, 1, points}, true
		}
	}
	if shanten == before && !s.detour {
		return best, false
	}
	for kind := range s.hand {
		if s.hand[kind] == 0 {
			continue
		}
		next := s
		next.hand[kind]--
		next.detour = s.detour && shanten < before
		if leastShanten(next.hand) > shanten {
			if !next.detour || s.unseen[kind] < w.v.unseen[kind] {
				continue
			}
			next.detour = false
		}
		odds := w.undrawn(next)
		best, ok = Odds{max(best.Tenpai, odds.Tenpai), max(best.Win, odds.Win), max(best.Points, odds.Points)}, true
	}
	return best, ok
}

func (w *twin) points(hand tile.Counts, win tile.Kind) float64 {
	key := twinState{hand: hand, left: int(win)}
	if _, ok := w.wins[key]; !ok {
		won := selfDraw(&w.v, win.Tile())
		won.Concealed, won.Melds = hand, nil
		for _, m := range w.v.Melds {
			plain := m.Tiles()
			for i := range plain {
				plain[i] = plain[i].Kind().Tile()
			}
			m, _ = tile.NewMeld(m.Call(), plain...)
			won.Melds = append(won.Melds, m)
		}
		w.wins[key] = scored(w.t, &won, w.v.Rules)
	}
	return w.wins[key]
}

func selfDraw(v *view, win tile.Tile) score.Hand {
	won := score.Hand{Melds: v.Melds, Win: win, Tsumo: true, Seat: v.Seat, Round: v.Round, Dora: v.Dora}
	if v.closed {
		won.Flags = score.FlagRiichi
	}
	return won
}

func scored(t *testing.T, won *score.Hand, rules score.Rules) float64 {
	t.Helper()
	result, err := score.Of(won, rules)
	if err != nil {
		t.Fatal(err)
	}
	return float64(result.Points)
}

func checkAgainstTwin(t *testing.T, p Position, options Options) {
	t.Helper()
	p.Rules.NoRedFives = true
	v, _ := p.view()
	w := twin{t, v, options.Model, options.Draws, map[twinState]Odds{}, map[twinState]float64{}}
	for _, d := range searched(t, p, options).Discards {
		s := twinState{hand: v.hand, unseen: v.unseen}
		if v.drawn {
			s.hand[d.Tile.Kind()]--
		}
		if d.Shanten != leastShanten(s.hand) {
			t.Errorf("%+v less %v: shanten %d", p, d.Tile, d.Shanten)
		}
		s.detour = options.Model == Full && d.Shanten == max(0, leastShanten(v.hand))
		for left, got := range d.ByDraws {
			s.left = left
			want := w.undrawn(s)
			if options.Model == Full && v.closed {
				want.Points = got.Points // they have ura, which TestFullPricesEveryRedFiveAndUra checks
			}
			if !within(got, want, 1e-12) {
				t.Fatalf("%+v less %v, %d of %d draws left: got %v, want %v", p, d.Tile, left, options.Draws, got, want)
			}
		}
	}
}

func TestBothModelsMatchPlainRecursion(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 10 {
		checkAgainstTwin(t, dealt(t, random, 1), Options{Draws: 1 + random.IntN(6), Model: Strict})
	}
	for range 5 {
		checkAgainstTwin(t, dealt(t, random, 1), Options{Draws: 2 + random.IntN(3)})
	}
	for _, text := range []string{
		"123m456p789s11122z",             // complete
		"1111m234p567s789s",              // no wait on a fifth copy
		"19m19p19s1234556z",              // thirteen orphans
		"1133m5577p29s115z",              // seven pairs
		"23m456p88s | chi:345s pon:222p", // only one of the waits has a yaku
	} {
		checkAgainstTwin(t, position(t, text), Options{Draws: 9, Model: Strict})
		checkAgainstTwin(t, position(t, text), Options{Draws: 4})
	}
}

func TestAWallOfFewTilesMatchesPlainRecursion(t *testing.T) {
	p := position(t, "123m45p2245789s1z")
	held, _ := tile.Count(p.Hand, tiles(t, "333666p3366s777z"))
	for kind, copies := range held.Rest() {
		for range copies {
			p.Seen = append(p.Seen, tile.Tile(kind))
		}
	}
	for _, model := range []Model{Strict, Full} {
		options := Options{Draws: 13, Model: model}
		checkAgainstTwin(t, p, options)
		for _, odds := range searched(t, p, options).Discards[0].ByDraws {
			if !atLeast(Odds{1, odds.Tenpai, 32000}, odds) {
				t.Errorf("%v: %v is impossible", model, odds)
			}
		}
	}
}
