package riichidrill

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// disguise relabels tiles in a way that keeps runs, terminals and the order of dora.
type disguise struct {
	suits   [3]tile.Suit
	mirror  bool // 1 becomes 9, 2 becomes 8, and so on
	dragons int  // how far the dragons are rotated
}

// Vary changes a decision's suits, dragons and direction. No disguise is quite a symmetry: all green needs bamboo, and
// a mirrored dora needs another indicator. So one is kept only if the coach finds the same right answers and the same topic.
func (Drills) Vary(ctx context.Context, random *rand.Rand, text drill.Position) (drill.Position, error) {
	p, err := read(text)
	if err != nil {
		return nil, err
	}
	problem, err := p.solve(ctx)
	original, isDecision := problem.(*decision)
	if err != nil {
		return nil, err
	} else if !isDecision {
		return text, nil
	}
	for try := range 3 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		d := disguise{mirror: try == 0 && random.IntN(2) == 0, dragons: random.IntN(3)}
		for d.suits = [3]tile.Suit{tile.Man, tile.Pin, tile.Sou}; slices.IsSorted(d.suits[:]); {
			random.Shuffle(3, func(i, j int) { d.suits[i], d.suits[j] = d.suits[j], d.suits[i] })
		}
		t := d.table(p.Table, original.played)
		if varied, err := solveDecision(ctx, t); err == nil && d.keeps(original, varied) {
			p.Table = t
			return p.write()
		}
	}
	return text, nil
}

func (d disguise) keeps(original, varied *decision) bool {
	var want, got []string
	for _, action := range original.right() {
		want = append(want, spell(d.action(action)))
	}
	for _, action := range varied.right() {
		got = append(got, spell(action))
	}
	slices.Sort(want)
	slices.Sort(got)
	return slices.Equal(want, got) && original.ask().Topic == varied.ask().Topic
}

func (d disguise) tile(t tile.Tile) tile.Tile {
	k := t.Kind()
	switch {
	case k >= tile.White:
		return (tile.White + (k-tile.White+tile.Kind(d.dragons))%3).Tile()
	case k >= tile.East:
		return t
	case t.IsRed():
		return tile.RedMan + tile.Tile(d.suits[k.Suit()])
	case d.mirror:
		return tile.NewKind(d.suits[k.Suit()], 10-k.Number()).Tile()
	}
	return tile.NewKind(d.suits[k.Suit()], k.Number()).Tile()
}

func (d disguise) tiles(tiles []tile.Tile) (changed []tile.Tile) {
	for _, t := range tiles {
		changed = append(changed, d.tile(t))
	}
	return changed
}

// indicator points to the disguised dora.
func (d disguise) indicator(t tile.Tile) tile.Tile {
	dora := d.tile(t.Dora().Tile()).Kind()
	if same := d.tile(t); same.Dora() == dora {
		return same
	}
	return tile.NewKind(dora.Suit(), (dora.Number()+7)%9+1).Tile()
}

func (d disguise) meld(m tile.Meld) tile.Meld {
	changed, _ := tile.NewMeld(m.Call(), d.tiles(m.Tiles())...)
	return changed
}

// action changes only the fields that the action's kind has.
func (d disguise) action(a riichi.Action) riichi.Action {
	a.Tile, a.Meld = d.tile(a.Tile), d.meld(a.Meld)
	a, _ = tablecoach.ActionOf(a).Parse()
	return a
}

func (d disguise) table(t *table, played riichi.Action) *table {
	changed := &table{Rules: t.Rules, Seat: t.Seat, Basis: t.Basis, Played: new(tablecoach.ActionOf(d.action(played)))}
	for _, e := range t.Events {
		switch e = e.SeenBy(t.Seat); e.Kind {
		case riichi.Dealt:
			e.Deal.Hands[t.Seat], e.Deal.Indicator = d.tiles(e.Deal.Hands[t.Seat]), d.indicator(e.Deal.Indicator)
		case riichi.DoraShown:
			e.Tile = d.indicator(e.Tile)
		default:
			e.Tile, e.Meld = d.tile(e.Tile), d.meld(e.Meld)
		}
		changed.Events = append(changed.Events, e)
	}
	return changed
}
