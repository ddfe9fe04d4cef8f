package handgraph

import (
	"errors"
	"testing"

	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

func startOf(t *testing.T, text string) *Start {
	t.Helper()
	tiles, err := tile.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	hand, _ := tile.Count(tiles)
	return &Start{Hand: hand, Unseen: hand.Rest(), Draws: 12, Riichi: len(tiles) >= 13}
}

func TestEveryEdgeIsADrawAndADiscardToAnEarlierNode(t *testing.T) {
	for _, text := range []string{"123m4568p4566s337z", "1133m5577p29s15z9m", "2346m57p88s257z"} {
		for _, plan := range ladder {
			var g Graph
			start := startOf(t, text)
			if err := g.Build(t.Context(), start, plan, 1_000_000); err != nil {
				t.Fatal(err)
			}
			for id := range g.Nodes {
				checkNode(t, &g, start, id)
			}
		}
	}
}

func checkNode(t *testing.T, g *Graph, start *Start, id int) {
	n, copies := &g.Nodes[id], 0
	for _, draw := range g.Draws(n) {
		copies += int(draw.Copies)
		for _, discard := range g.Discards(draw) {
			want := n.Hand
			want[draw.Kind]++
			want[discard.Kind]--
			next := &g.Nodes[discard.Node]
			if int(discard.Node) >= id || next.Hand != want || next.Depth > n.Depth+1 || !n.Detour && next.Shanten != n.Shanten-1 {
				t.Fatalf("%+v, drawing %v and discarding %v, became %+v", n, draw.Kind, discard.Kind, next)
			}
		}
	}
	// Sampled or not, the draws stand for every tile that the hand may keep.
	outlook, _ := shanten.Effective(&n.Hand, nil)
	want := outlook.Effective.Among(&start.Unseen) - outlook.Effective.Among(&n.Drawn)
	if n.Detour {
		want = start.Unseen.Len() - n.Drawn.Len()
	}
	if copies != want || int(n.Shanten) != outlook.Shanten || int(n.Depth) != n.Drawn.Len() {
		t.Fatalf("%+v draws %d tiles, want %d at shanten %d", n, copies, want, outlook.Shanten)
	}
}

func TestTheLimitIsExact(t *testing.T) {
	var g Graph
	start := startOf(t, "123m4568p4566s337z")
	if err := g.Build(t.Context(), start, Plan{}, 1_000_000); err != nil {
		t.Fatal(err)
	}
	size := g.Size()
	if plan, err := g.Fit(t.Context(), start, true, size); err != nil || plan != (Plan{}) || g.Size() != size {
		t.Errorf("%d hands fit %+v with %d: %v", size, plan, g.Size(), err)
	}
	if err := g.Build(t.Context(), start, Plan{}, size-1); !errors.Is(err, ErrTooLarge) {
		t.Errorf("one hand too many: got %v", err)
	}
}
