// Package odds computes a riichi hand's chance of tenpai, chance to win and
// expected points for each discard, over a number of draws.
//
// The player is alone at the table: every draw is one of the unseen tiles, and
// every win is a self-draw. A closed hand declares riichi as soon as it is
// tenpai, at no cost; an open hand needs a yaku. Answers depend on the arguments
// alone, and every function is safe for concurrent use.
package odds

import (
	"context"
	"sync"

	"github.com/parlor/parlor/internal/riichi/handgraph"
	"github.com/parlor/parlor/riichi/tile"
)

// Odds is what a number of draws is worth. Each of the three is the most that
// play for that measure alone gets, so no one line of play need reach them all.
type Odds struct {
	Tenpai float64 // the chance of being tenpai, or having won, after the last draw and discard
	Win    float64 // the chance of a self-drawn win
	Points float64 // the mean points collected, counting no win as 0
}

// Discard is the odds that discarding a tile leaves.
type Discard struct {
	Tile    tile.Tile // a red five only if the hand has no plain one
	Shanten int       // after the discard
	Odds              // with all the draws
	// ByDraws[d] is the odds if the hand is still the same with d draws left, the
	// earlier draws having been let go. It runs from 0 to Options.Draws. It is not
	// the chance to have won by some turn, and is a little above a search for d
	// draws, which has more tiles unseen.
	ByDraws []Odds
}

// Bound says what a search left out to stay within its nodes.
type Bound uint8

// The bounds, from the least left out to the most.
const (
	// Unbounded is a search of every play in its model.
	Unbounded Bound = iota
	// FewerDetours is a Full search that left out some or all of the improving
	// draws and steps back, which can only lower the odds.
	FewerDetours
	// WidestOnly is a search with no detours that, for some discards or all, then
	// tried only the widest discard after each draw, and if need be followed only
	// a sample of the later draws. Its odds are estimates, and tend to be low.
	WidestOnly
)

// String is "unbounded", "fewer_detours" or "widest_only".
func (b Bound) String() string { return [...]string{"unbounded", "fewer_detours", "widest_only"}[b] }

// Result is the answer to a search.
type Result struct {
	// Drawn is whether the hand had a tile to discard. If not, Discards has one
	// entry, for the hand as it stands, whose Tile means nothing.
	Drawn bool
	// Discards has an entry for each kind in the hand, in ascending order.
	Discards []Discard
	Bound    Bound
	Nodes    int // the hands that the search held
}

// search is the memory of one search, which later ones reuse.
type search struct {
	graph handgraph.Graph
	sweep sweep
}

var searches = sync.Pool{New: func() any { return new(search) }}

// Search returns the odds of each discard. It refuses an impossible position
// and options out of range, and returns ctx's error soon after ctx is done.
func Search(ctx context.Context, position Position, options Options) (Result, error) {
	s := searches.Get().(*search)
	defer searches.Put(s)
	return s.run(ctx, &position, options)
}

func (s *search) run(ctx context.Context, position *Position, options Options) (Result, error) {
	v, err := position.view()
	if err != nil {
		return Result{}, err
	}
	if err := options.check(v.unseen.Len()); err != nil {
		return Result{}, err
	}
	full := options.Model == Full
	start := handgraph.Start{
		Hand: v.hand, Unseen: v.unseen, Draws: options.Draws, Riichi: v.closed, KeepShanten: options.KeepShanten, Dora: v.dora,
	}
	plan, err := s.graph.Fit(ctx, &start, full, options.nodes())
	if err != nil {
		return Result{}, err
	}
	if err := s.sweep.run(ctx, &s.graph, &v, options); err != nil {
		return Result{}, err
	}

	result := Result{Drawn: v.drawn, Discards: make([]Discard, len(s.graph.Roots)), Nodes: s.graph.Size()}
	switch {
	case plan.Narrowed():
		result.Bound = WidestOnly
	case full && plan.Detours != handgraph.Always:
		result.Bound = FewerDetours
	}
	turns := options.Draws + 1
	rows := make([]Odds, turns*len(s.graph.Roots))
	for i, root := range s.graph.Roots {
		row := rows[i*turns:][:turns:turns]
		s.sweep.read(row, root.Node)
		result.Discards[i] = Discard{v.discardOf(root.Kind), int(s.graph.Nodes[root.Node].Shanten), row[options.Draws], row}
	}
	return result, nil
}
