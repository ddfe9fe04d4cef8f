package main

import (
	"fmt"
	"maps"
	"slices"

	"github.com/parlor/parlor/riichi"
)

// tallies holds a mean for each label.
type tallies map[string][2]float64

func (t tallies) add(label string, x float64) {
	t[label] = [2]float64{t[label][0] + x, t[label][1] + 1}
}

func (t tallies) count(label string, holds bool) {
	if holds {
		t.add(label, 1)
	} else {
		t.add(label, 0)
	}
}

func isDiscard(a riichi.Action) bool { return a.Kind == riichi.Discard || a.Kind == riichi.Riichi }

func report(choices []choice, weights []float64) {
	t, scratch := tallies{}, make([]float64, len(weights))
	var costs []float64
	for _, c := range choices {
		options := c.decision.Options(weights)
		played, best := options[c.played], options[c.decision.Best(weights)]
		t.add("surprise", c.decision.Surprise(weights, scratch, c.played))
		costs = append(costs, best.Value-played.Value)
		if !isDiscard(played.Action) {
			t.count("call or pass: same", played.Action == best.Action)
			t.count("call or pass: players call", played.Action.Kind != riichi.Pass)
			t.count("call or pass: we call", best.Action.Kind != riichi.Pass)
			continue
		}
		same := isDiscard(best.Action) && best.Action.Tile.Kind() == played.Action.Tile.Kind()
		t.count("same discard", same)
		if c.facesRiichi {
			t.count("same discard: against riichi", same)
			t.add("risk against riichi: players", played.Risk)
			t.add("risk against riichi: ours", best.Risk)
		} else {
			t.count(fmt.Sprintf("same discard: shanten %d", min(max(c.shanten, 0), 4)), same)
		}
		if c.decision.Index(riichi.Action{Kind: riichi.Riichi, Tile: played.Action.Tile}) >= 0 {
			t.count("riichi or not: same", played.Action.Kind == best.Action.Kind)
			t.count("riichi or not: players declare", played.Action.Kind == riichi.Riichi)
			t.count("riichi or not: we declare", best.Action.Kind == riichi.Riichi)
		}
		label := fmt.Sprintf("wins from shanten %d: ", min(played.Shanten, 4))
		t.add(label+"predicted", played.Win)
		t.count(label+"real", c.won)
	}
	for _, label := range slices.Sorted(maps.Keys(t)) {
		fmt.Printf("  %-36s %.4f of %.0f\n", label, t[label][0]/t[label][1], t[label][1])
	}
	slices.Sort(costs)
	for _, share := range []float64{0.8, 0.9, 0.95, 0.99} {
		fmt.Printf("  %2.0f%% of choices cost under %.0f points\n", 100*share, costs[int(share*float64(len(costs)))])
	}
}
