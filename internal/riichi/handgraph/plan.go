package handgraph

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/parlor/parlor/internal/riichi/distance"
	"github.com/parlor/parlor/riichi/tile"
)

// Plan says which plays a graph holds. The zero value is all direct play, and no detour.
type Plan struct {
	// Detours is how many kept draws a hand may be from the start and still take
	// the detour: 0 for never, 1 for the first only, or Always.
	Detours int
	// Closest limits play after a first discard that keeps shanten, and Back after one that does not.
	Closest, Back Breadth
}

// Always is the Plan.Detours that has no limit.
const Always = math.MaxInt

// Breadth narrows direct play. The zero value leaves nothing out.
type Breadth struct {
	// Discards, if not 0, keeps only that many of the widest discards after a draw.
	Discards int
	// Samples, if not 0, lets that many draws stand for all those of a hand that
	// is short of tenpai and at a Depth of SampleFrom or more.
	Samples, SampleFrom int
}

// Narrowed reports whether the plan leaves out some direct play.
func (p Plan) Narrowed() bool { return p.Closest != Breadth{} || p.Back != Breadth{} }

// ladder lists plans from the smallest graph to the largest. The discards that
// keep shanten are the likely best, so they get their breadth first.
var ladder = [...]Plan{
	{Closest: Breadth{1, 1, 0}, Back: Breadth{1, 1, 0}},
	{Closest: Breadth{1, 1, 1}, Back: Breadth{1, 1, 1}},
	{Closest: Breadth{1, 2, 1}, Back: Breadth{1, 2, 1}},
	{Closest: Breadth{1, 2, 2}, Back: Breadth{1, 2, 1}},
	{Closest: Breadth{1, 3, 3}, Back: Breadth{1, 2, 1}},
	{Closest: Breadth{Discards: 1}, Back: Breadth{1, 2, 1}},
	{Back: Breadth{1, 2, 1}},
	{},
	{Detours: 1},
	{Detours: Always},
}

// LeastLimit is enough hands for Fit to build some graph from any start.
const LeastLimit = 250

// Fit builds the broadest graph of up to limit hands, with detours or without,
// and returns its plan. It visits at most a few times limit hands.
func (g *Graph) Fit(ctx context.Context, start *Start, detours bool, limit int) (Plan, error) {
	plans := ladder[:]
	if !detours {
		plans = plans[:slices.Index(plans, Plan{})+1]
	}
	// Near hands nearly always fit whole, and far ones nearly never.
	var hand distance.Hand
	hand.Set((*[tile.Kinds]uint8)(&start.Hand))
	if whole := plans[len(plans)-1]; hand.Shanten() <= 3 {
		if err := g.Build(ctx, start, whole, limit); !errors.Is(err, ErrTooLarge) {
			return whole, err
		}
		plans = plans[:len(plans)-1]
	}
	for i, plan := range plans {
		err := g.Build(ctx, start, plan, limit)
		if errors.Is(err, ErrTooLarge) && i > 0 {
			return plans[i-1], g.Build(ctx, start, plans[i-1], limit)
		}
		if err != nil {
			return plan, err
		}
	}
	return plans[len(plans)-1], nil
}
