package odds

import (
	"cmp"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/handgraph"
)

// Model is the set of plays that a search considers.
type Model uint8

// The models.
const (
	// Full is Strict with one detour allowed, either keeping a draw that only
	// improves the hand or stepping back in shanten. It counts red fives and ura.
	Full Model = iota
	// Strict keeps only effective draws, and after the first makes only discards
	// that keep shanten. It counts the dora shown, but no red fives or ura.
	Strict
)

// String is "full" or "strict".
func (m Model) String() string {
	if m == Strict {
		return "strict"
	}
	return "full"
}

// MaxDraws is the limit on Options.Draws.
const MaxDraws = 24

const (
	defaultNodes = 500_000
	leastNodes   = handgraph.LeastLimit // still answers for any hand
)

// Options says how to search.
type Options struct {
	Draws int // the draws left, from 1 to MaxDraws
	Model Model
	// Nodes is the most hands to hold, from 250. With 0, any search keeps to about a second.
	Nodes int
	// KeepShanten leaves out of the result the discards that step back in
	// shanten, which are most of the work of a Strict search.
	KeepShanten bool
}

func (o Options) nodes() int { return cmp.Or(o.Nodes, defaultNodes) }

func (o Options) check(unseen int) error {
	switch {
	case o.Draws < 1 || o.Draws > MaxDraws:
		return message.Refuse("refusals/odds.draws", "count", o.Draws, "most", MaxDraws)
	case o.Draws > unseen:
		return message.Refuse("refusals/odds.too_few_unseen", "count", o.Draws, "unseen", unseen)
	case o.Model > Strict:
		return message.Refuse("refusals/odds.model", "model", int(o.Model))
	case o.nodes() < leastNodes:
		return message.Refuse("refusals/odds.nodes", "count", o.Nodes, "least", leastNodes)
	}
	return nil
}
