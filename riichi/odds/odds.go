// Package odds computes a riichi hand's chance of tenpai, chance to win and
// expected points for each discard, over a number of draws.
//
// The player is alone at the table: every draw is one of the unseen tiles, and
// every win is a self-draw. A closed hand wins with riichi, which costs nothing;
// an open hand needs a yaku. Answers depend on the arguments alone, and every
// function is safe for concurrent use.
package odds

import (
	"context"
	"errors"

	"github.com/parlor/parlor/riichi/tile"
)

// Position is what one player can see. Each tile is given once.
type Position struct {
	Hand  []tile.Tile // concealed, before or after the draw: 13 or 14, less three for each meld
	Melds []tile.Meld
	Dora  []tile.Tile // the indicators
	Seen  []tile.Tile // every other visible tile: discards and other players' melds
	// Seat and Round are winds. Left at zero, they are south and east.
	Seat, Round tile.Kind
}

// Model is the set of plays that a search considers.
type Model uint8

const (
	// Full also keeps draws that only improve the hand, takes one step back in
	// shanten, and counts red fives and ura dora.
	Full Model = iota
	// Strict keeps only effective draws, and makes only discards that keep
	// shanten. It counts the dora shown, but no red fives or ura.
	Strict
)

// String is "full" or "strict".
func (m Model) String() string {
	if m == Strict {
		return "strict"
	}
	return "full"
}

const (
	// MostDraws is the limit on Options.Draws.
	MostDraws = 24
	// DefaultNodes keeps any search to about a second.
	DefaultNodes = 400_000
)

// Options says how to search.
type Options struct {
	Draws int // the draws left, from 1 to MostDraws
	Model Model
	Nodes int // the most hands to hold; 0 is DefaultNodes
}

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
	// ByDraws[d] is the odds of this same position if only d draws were left, and
	// were played for: what Search returns for Draws = d. It runs from 0 to Draws.
	ByDraws []Odds
}

// Bound says what a search left out to stay within its nodes. Leaving plays out
// can only lower the odds.
type Bound uint8

const (
	// Unbounded is a search of every play in its model.
	Unbounded Bound = iota
	// FewerDetours is a Full search that left out some or all of the improving
	// draws and steps back.
	FewerDetours
	// WidestOnly is a search with no detours that also tried, after each draw,
	// only the discards that leave the most effective tiles.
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

// Search returns the odds of each discard. It refuses an impossible position
// and options out of range, and returns ctx's error soon after ctx is done.
func Search(_ context.Context, _ Position, _ Options) (Result, error) {
	return Result{}, errors.ErrUnsupported
}
