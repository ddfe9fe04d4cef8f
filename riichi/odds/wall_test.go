package odds

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/riichi/handgraph"
	"github.com/parlor/parlor/riichi/tile"
)

// player draws real tiles, and plays as a finished search advises for one measure.
type player struct {
	t       *testing.T
	s       *search
	v       view
	model   Model
	measure func(Odds) float64
}

func (p *player) value(node int32, left int) float64 {
	var row [turnSlots]Odds
	p.s.sweep.read(row[:left+1], node)
	return p.measure(row[left])
}

// play returns what came of the wall, which holds the draws and then the ura indicator.
func (p *player) play(wall []tile.Tile) Odds {
	g, hand, node := &p.s.graph, slices.Clone(p.v.Hand), p.s.graph.Roots[0].Node
	for turn, drawn := range wall[:p.s.sweep.draws] {
		n, left := &g.Nodes[node], p.s.sweep.draws-turn-1
		i := slices.IndexFunc(g.Draws(n), func(d handgraph.Draw) bool { return d.Kind == drawn.Kind() })
		if i < 0 {
			continue
		}
		if g.Draws(n)[i].Wins {
			if points := p.points(hand, drawn, wall[p.s.sweep.draws]); points > 0 {
				return Odds{1, 1, points}
			}
		}
		best, choice := -1.0, handgraph.Discard{Node: node}
		if n.Detour || p.s.sweep.mayPass {
			best = p.value(node, left)
		}
		for _, d := range g.Discards(g.Draws(n)[i]) {
			if value := p.value(d.Node, left); value > best {
				best, choice = value, d
			}
		}
		if choice.Node != node {
			hand = append(hand, drawn)
			slices.Sort(hand) // plain fives before red ones
			out := slices.IndexFunc(hand, func(t tile.Tile) bool { return t.Kind() == choice.Kind })
			hand, node = slices.Delete(hand, out, out+1), choice.Node
		}
	}
	if counts, _ := tile.Count(hand); leastShanten(counts) == 0 {
		return Odds{Tenpai: 1}
	}
	return Odds{}
}

func (p *player) points(hand []tile.Tile, win, ura tile.Tile) float64 {
	won := selfDraw(&p.v, win)
	won.Add(hand...)
	won.Add(win)
	if p.model == Full && p.v.closed {
		won.Ura = []tile.Tile{ura}
	}
	return scored(p.t, &won, p.v.Rules)
}

// unseenTiles lists the tiles of a wall.
func unseenTiles(v *view, model Model) (wall []tile.Tile) {
	for kind, copies := range v.unseen {
		for range copies {
			wall = append(wall, tile.Tile(kind))
		}
	}
	for suit, seen := range v.redSeen {
		if i := slices.Index(wall, five(suit).Tile()); model == Full && !seen && i >= 0 {
			wall[i] = tile.RedMan + tile.Tile(suit)
		}
	}
	return wall
}

// A fixed wait has exact odds. Further out the models are a little high, since they
// suppose that no draw which was let go is wanted later; short is by how much
// real play may fall short of them, beyond four standard errors.
func TestShuffledWallsBearOutTheOdds(t *testing.T) {
	const walls, draws = 5000, 14
	measures := map[string]func(Odds) float64{
		"tenpai": func(o Odds) float64 { return o.Tenpai },
		"win":    func(o Odds) float64 { return o.Win },
		"points": func(o Odds) float64 { return o.Points },
	}
	for _, c := range []struct {
		text  string
		short float64
	}{
		{"234m406p34789s11z || 3p", 0},
		{"123m456p4566s337z || 2z | 19m19p", 0.03},
		{"2346m57p88s25z | pon:444s | 1m", 0.03},
		{"1124m2348p256s77z || 9s", 0.03},
	} {
		for _, model := range []Model{Strict, Full} {
			p := position(t, c.text)
			if model == Strict {
				p.Hand = tiles(t, plain(p.Hand))
			}
			s := new(search)
			result, err := s.run(t.Context(), &p, Options{Draws: draws, Model: model})
			if err != nil {
				t.Fatal(err)
			}
			v, _ := p.view()
			for name, measure := range measures {
				random, wall, alone := rand.New(rand.NewPCG(5, 6)), unseenTiles(&v, model), player{t, s, v, model, measure}
				var sum, squares float64
				for range walls {
					for i := range draws + 1 {
						j := i + random.IntN(len(wall)-i)
						wall[i], wall[j] = wall[j], wall[i]
					}
					x := measure(alone.play(wall))
					sum, squares = sum+x, squares+x*x
				}
				got, want := sum/walls, measure(result.Discards[0].Odds)
				noise := 4 * math.Sqrt((squares/walls-got*got)/walls)
				t.Logf("%s, %v %s: played %.4f ± %.4f, computed %.4f (%+.1f%%)", c.text, model, name, got, noise/4, want, 100*(want/got-1))
				if want == 0 || got > want+noise || got < want*(1-c.short)-noise {
					t.Errorf("%s, %v %s: played %v ± %v, computed %v", c.text, model, name, got, noise, want)
				}
			}
		}
	}
}

func plain(hand []tile.Tile) string {
	counts, _ := tile.Count(hand)
	return counts.String()
}

func TestFullPricesEveryRedFiveAndUra(t *testing.T) {
	for _, text := range []string{
		"234m456p34789s11z",
		"234m406p34789s11z || 3p | 5s1z",
		"234m456p34789s11z ||| 0s",
		"2233445p555s | ankan:0555m | 1p",
		"1133m5577p22s115z",
		"19m19p19s1234567z",
	} {
		p := position(t, text)
		v, _ := p.view()
		wall, alone := unseenTiles(&v, Full), player{t: t, v: v, model: Full}
		want := 0.0
		for i, win := range wall {
			if hand, _ := tile.Count(p.Hand, []tile.Tile{win}); leastShanten(hand) < 0 {
				for _, ura := range slices.Delete(slices.Clone(wall), i, i+1) {
					want += alone.points(p.Hand, win, ura) / float64(len(wall)*(len(wall)-1))
				}
			}
		}
		if got := searched(t, p, Options{Draws: 1}).Discards[0].Points; want == 0 || math.Abs(got-want) > 1e-7 {
			t.Errorf("%s: got %v points, want %v", text, got, want)
		}
	}
}
