package odds

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/tile"
)

func TestFullIsNeverBelowStrictNorABoundedSearchAboveIt(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 20 {
		p, draws := dealt(t, random, 2), 1+random.IntN(17)
		strict, full := searched(t, p, Options{Draws: draws, Model: Strict}), searched(t, p, Options{Draws: draws})
		fewer := searched(t, p, Options{Draws: draws, Nodes: max(strict.Nodes, full.Nodes-1, leastNodes)})
		if fewer.Nodes < full.Nodes && fewer.Bound != FewerDetours {
			t.Errorf("%+v: %d of %d nodes is %v", p, fewer.Nodes, full.Nodes, fewer.Bound)
		}
		for i, d := range full.Discards {
			for left, odds := range d.ByDraws {
				low, middle := strict.Discards[i].ByDraws[left], fewer.Discards[i].ByDraws[left]
				if !atLeast(odds, middle) || !atLeast(middle, low) || odds.Win > odds.Tenpai+1e-12 {
					t.Fatalf("%+v less %v, %d left: full %v, %v %v, strict %v", p, d.Tile, left, odds, fewer.Bound, middle, low)
				}
			}
		}
	}
}

func TestAnOpenHandNeedsAYaku(t *testing.T) {
	p := position(t, "23m456p789s77z | chi:123p ||11m")
	strict, full := searched(t, p, Options{Draws: 12, Model: Strict}), searched(t, p, Options{Draws: 12})
	if got := strict.Discards[0].Odds; got != (Odds{Tenpai: 1}) {
		t.Errorf("strict: got %v, want a tenpai that cannot win", got)
	}
	if got := full.Discards[0].Odds; got.Win <= 0 {
		t.Errorf("full: got %v, want a win by way of a third red dragon", got)
	}
}

func TestARedFiveIsDiscardedLast(t *testing.T) {
	result := searched(t, position(t, "05m0p123456789s11z"), Options{Draws: 6})
	if discarding(t, result, "5m").Shanten != 1 || discarding(t, result, "0p").Shanten != 0 {
		t.Errorf("got %+v", result)
	}
	plain := searched(t, position(t, "55m0p123456789s11z|||0m"), Options{Draws: 6})
	if with, without := discarding(t, result, "5m"), discarding(t, plain, "5m"); with.Points <= without.Points {
		t.Errorf("keeping the red five is worth %v, and a plain one %v", with.Points, without.Points)
	}
}

func TestKeepShantenOnlyLeavesDiscardsOut(t *testing.T) {
	p := position(t, "123m4568p4566s337z")
	for _, model := range []Model{Strict, Full} {
		want := slices.DeleteFunc(searched(t, p, Options{Draws: 9, Model: model}).Discards, func(d Discard) bool { return d.Shanten > 1 })
		if got := searched(t, p, Options{Draws: 9, Model: model, KeepShanten: true}).Discards; !reflect.DeepEqual(got, want) {
			t.Errorf("%v: got %v, want %v", model, got, want)
		}
	}
}

func TestAFarHandGetsABoundedAnswer(t *testing.T) {
	for _, text := range []string{"147m258p369s12345z", "1479m2589p1369s12z", "258m258p258s1234z", "147m258p1s1234z | pon:777z"} {
		for _, nodes := range []int{leastNodes, 5000} {
			p, options := position(t, text), Options{Draws: 17, Nodes: nodes}
			result := searched(t, p, options)
			if result.Bound == Unbounded || result.Nodes > nodes {
				t.Errorf("%s in %d nodes: %v in %d", text, nodes, result.Bound, result.Nodes)
			}
			for _, d := range result.Discards {
				if d.Points <= 0 || d.Win <= 0 || d.Win >= d.Tenpai || d.Tenpai >= 1 {
					t.Errorf("%s less %v in %d nodes: %v", text, d.Tile, nodes, d.Odds)
				}
			}
			if again, _ := new(search).run(t.Context(), &p, options); !reflect.DeepEqual(again, result) {
				t.Errorf("%s in %d nodes: fresh memory gave another answer", text, nodes)
			}
		}
	}
}

func TestASampledSearchComesNearTheWholeOne(t *testing.T) {
	p, options := position(t, "2m34679p14567s447z"), Options{Draws: 17, Model: Strict, KeepShanten: true}
	whole := searched(t, p, options)
	options.Nodes = whole.Nodes / 4
	narrow := searched(t, p, options)
	if whole.Bound != Unbounded || narrow.Bound != WidestOnly {
		t.Fatalf("the searches are %v and %v", whole.Bound, narrow.Bound)
	}
	for i, d := range whole.Discards {
		if ratio := narrow.Discards[i].Win / d.Win; ratio < 0.8 || ratio > 1.2 {
			t.Errorf("less %v: %v for %v", d.Tile, narrow.Discards[i].Win, d.Win)
		}
	}
}

// fuse is a context that is cancelled once it has been asked a number of times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestASearchStopsWhereverItIsCancelled(t *testing.T) {
	p, options := position(t, "25789m58p77s12455z"), Options{Draws: 17, Nodes: 4000}
	for looks := 0; ; looks++ {
		ctx := &fuse{t.Context(), looks}
		_, err := Search(ctx, p, options)
		if ctx.left >= 0 {
			if err != nil || looks < 10 {
				t.Errorf("finished after %d looks at the context, with error %v", looks, err)
			}
			return
		}
		if !errors.Is(err, context.Canceled) || ctx.left < -2 {
			t.Fatalf("cancelled at look %d: got %v, %d looks later", looks, err, -ctx.left-1)
		}
	}
}

func TestRefusals(t *testing.T) {
	const hand = "123m456p789s1122z"
	with := func(change func(*Position)) Position {
		p := position(t, hand)
		change(&p)
		return p
	}
	fine := Options{Draws: 5}
	for _, c := range []struct {
		code     string
		position Position
		options  Options
	}{
		{"odds.draws", position(t, hand), Options{}},
		{"odds.draws", position(t, hand), Options{Draws: MaxDraws + 1}},
		{"odds.model", position(t, hand), Options{Draws: 5, Model: 2}},
		{"odds.nodes", position(t, hand), Options{Draws: 5, Nodes: -1}},
		{"odds.hand_size", position(t, "123m11z"), fine},
		{"odds.hand_size", position(t, hand+"|pon:777z"), fine},
		{"riichi.fifth_copy", position(t, hand+"||1z|11z"), fine},
		{"riichi.too_many_indicators", position(t, hand+"||123456s"), fine},
		{"odds.winds", with(func(p *Position) { p.Seat = tile.White }), fine},
		{"odds.no_such_tile", with(func(p *Position) { p.Hand[0] = 200 }), fine},
		{"odds.too_many_melds", with(func(p *Position) { p.Melds = make([]tile.Meld, 5) }), fine},
		{"odds.too_few_unseen", with(func(p *Position) {
			held, _ := tile.Count(p.Hand)
			p.Seen = tiles(t, held.Rest().String())[4:]
		}), fine},
	} {
		_, err := Search(t.Context(), c.position, c.options)
		if refusal := message.AsRefusal(err); refusal == nil || refusal.Code() != c.code {
			t.Errorf("got %v, want %s", err, c.code)
		}
	}
}
