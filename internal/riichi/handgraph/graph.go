// Package handgraph builds the graph of hands that a riichi hand can become by
// drawing and discarding. It knows shapes and tile counts, and nothing of yaku
// or chances: a caller prices the wins and sweeps the graph with its own model.
//
// Play heads straight for a win, keeping effective draws and making discards
// that keep shanten, but for at most one detour: keeping a draw that is not
// effective, or a discard that steps back. So the graph has no cycle.
//
// The package trusts its callers to give a possible position.
package handgraph

import "github.com/parlor/parlor/riichi/tile"

// Start is the position that a graph grows from.
type Start struct {
	Hand   tile.Counts // concealed, before or after the draw
	Unseen tile.Counts
	Draws  int // hands that cannot be tenpai within this many are not followed
	// Riichi fixes the wait of a tenpai hand, which otherwise may still take its detour.
	Riichi bool
	// KeepShanten leaves out the first discards that step back.
	KeepShanten bool
	// Dora is the kinds that a narrowed search keeps when discards are equally wide.
	Dora tile.Set
}

// Graph is the hands reachable from a Start. The zero value is ready to build,
// and building again reuses its memory.
type Graph struct {
	// Nodes lists every hand after all those that it can become, so one pass in
	// order sweeps from the wins back to the start.
	Nodes []Node
	// Roots is the first discards, in ascending order. A hand that has not drawn
	// has one, whose Kind means nothing.
	Roots []Discard

	draws    []Draw
	discards []Discard
	index    index
}

// Node is a hand before its draw.
type Node struct {
	Hand tile.Counts
	// Drawn is the tiles that were drawn and kept on the way here, and so are no
	// longer unseen. One since discarded for good is forgotten, as no later hand
	// wants its kind.
	Drawn   tile.Counts
	Depth   uint8 // the number of tiles in Drawn: no fewer draws reach this hand
	Shanten int8
	Detour  bool // whether it may still take one; if not, all its draws are effective
	count   uint8
	first   int32
}

// Draw is a kind that a hand may keep, of which some copy is unseen.
type Draw struct {
	Kind tile.Kind
	// Copies is how many unseen tiles this draw stands for: those of its kind, or
	// more in a sampled graph.
	Copies uint8
	Wins   bool // it completes the hand, with or without a yaku
	count  uint8
	first  int32
}

// Discard leads from a hand that has drawn to a Node.
type Discard struct {
	Node int32 // an index into Graph.Nodes
	Kind tile.Kind
}

// Draws returns the draws that a hand may keep, in ascending order.
func (g *Graph) Draws(n *Node) []Draw { return g.draws[n.first:][:n.count] }

// Discards returns the choices after a draw. A win has none, unless declining it is a detour.
func (g *Graph) Discards(d Draw) []Discard { return g.discards[d.first:][:d.count] }

// Size is the number of hands held, before and after their draws.
func (g *Graph) Size() int { return g.index.used }
