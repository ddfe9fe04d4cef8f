package riichicoach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/odds"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// Odds closer than these differ only by rounding in the search.
const (
	samePoints = 1e-3
	sameChance = 1e-7
)

// Odds is what a number of draws is worth; see odds.Odds.
type Odds struct {
	Tenpai float64 `json:"tenpai"`
	Win    float64 `json:"win"`
	Points float64 `json:"points"`
}

// Search says how the odds were found.
type Search struct {
	Draws   int               `json:"draws"`
	Model   string            `json:"model"`   // "full" or "strict"
	Bounded bool              `json:"bounded"` // plays were left out, so the odds are rougher
	Bound   string            `json:"bound"`   // which plays: an odds.Bound
	Notes   []message.Message `json:"notes"`   // what the model assumes, and then any bound
}

// prospect is a discard with its odds.
type prospect struct {
	odds.Odds
	tile    tile.Tile
	discard Discard
}

// compare ranks by points, wins and tenpai in turn. Hands too far to reach any are ranked by how near they are.
func (p prospect) compare(other prospect) int {
	if p.Tenpai == 0 && other.Tenpai == 0 {
		return p.compareWidth(other)
	}
	return cmp.Or(higher(p.Points, other.Points, samePoints), higher(p.Win, other.Win, sameChance), higher(p.Tenpai, other.Tenpai, sameChance))
}

func (p prospect) compareWidth(other prospect) int {
	return cmp.Or(cmp.Compare(p.discard.Shanten, other.discard.Shanten), cmp.Compare(other.discard.Count, p.discard.Count))
}

func higher(a, b, tolerance float64) int {
	if math.Abs(a-b) < tolerance {
		return 0
	}
	return cmp.Compare(b, a)
}

// AddOdds gives each discard its odds, and ranks and explains the discards
// again by expected points. Tied discards keep their order. The advice must be on p.
func (a *Advice) AddOdds(ctx context.Context, p Position, options odds.Options) error {
	result, err := odds.Search(ctx, p.forOdds(), options)
	if err != nil {
		return err
	}
	a.Search = describeSearch(options, result.Bound)
	prospects := make([]prospect, len(a.Discards))
	for i, d := range a.Discards {
		found := result.Discards[slices.IndexFunc(result.Discards, func(o odds.Discard) bool { return d.Tile == nil || *d.Tile == o.Tile.String() })]
		d.Tenpai, d.Win, d.Points = &found.Tenpai, &found.Win, &found.Points
		for _, o := range found.ByDraws {
			d.ByDraws = append(d.ByDraws, Odds(o))
		}
		prospects[i] = prospect{found.Odds, found.Tile, d}
	}
	widest := prospects[0]
	order, ranked := prospect.compare, len(prospects)
	if result.Bound == odds.WidestOnly {
		// A step back is then judged on a few samples, and gets the only detour, which flatters it.
		order = func(p, other prospect) int {
			return cmp.Or(cmp.Compare(p.discard.Shanten, other.discard.Shanten), p.compare(other))
		}
		ranked = len(slices.DeleteFunc(slices.Clone(prospects), func(p prospect) bool { return p.discard.Shanten > widest.discard.Shanten }))
	}
	slices.SortStableFunc(prospects, order)
	for i, o := range prospects {
		a.Discards[i] = o.discard
		a.Discards[i].Best, a.Discards[i].Tied = standing(prospects, i, order)
	}
	switch {
	case a.Shanten == shanten.Complete:
	case prospects[0].Tenpai == 0:
		a.Reason = both(message.New("riichi.odds.too_far", "n", options.Draws), a.Reason)
	case !a.Drawn:
		a.Reason = waitingOddsReason(prospects[0], options.Draws)
	case ranked > 1:
		a.Reason = oddsReason(prospects[:ranked], widest, options.Draws)
	}
	return nil
}

func describeSearch(options odds.Options, bound odds.Bound) *Search {
	search := Search{Draws: options.Draws, Model: options.Model.String(), Bounded: bound != odds.Unbounded, Bound: bound.String()}
	search.Notes = []message.Message{message.New("riichi.model."+search.Model, "n", options.Draws)}
	if search.Bounded {
		search.Notes = append(search.Notes, message.New("riichi.bound."+search.Bound))
	}
	return &search
}
