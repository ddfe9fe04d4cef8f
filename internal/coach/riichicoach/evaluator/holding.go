package evaluator

import (
	"slices"

	"github.com/parlor/parlor/internal/riichi/distance"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// holding is the seat's tiles as some action would leave them.
type holding struct {
	counts    tile.Counts // concealed
	reds      [3]uint8    // concealed red fives, by suit
	melds     []tile.Meld
	unseen    tile.Counts
	discarded tile.Set
	draws     int // left
	inRiichi  bool
}

func (e *Evaluator) holding() holding {
	me := e.view.Me()
	h := holding{
		counts: e.view.Counts(), unseen: e.view.Unseen(), discarded: me.Discarded,
		draws: e.horizon.draws, inRiichi: me.Riichi != riichi.NoRiichi,
	}
	for _, t := range e.view.Hand() {
		if t.IsRed() {
			h.reds[t.Kind().Suit()]++
		}
	}
	for _, meld := range me.Melds {
		h.melds = append(h.melds, meld.Meld)
	}
	return h
}

func (h *holding) remove(t tile.Tile) {
	h.counts[t.Kind()]--
	if t.IsRed() {
		h.reds[t.Kind().Suit()]--
	}
}

func (h holding) afterDiscard(t tile.Tile) holding {
	h.remove(t)
	h.discarded = h.discarded.With(t.Kind())
	return h
}

// afterMeld makes a call or a kan.
func (h holding) afterMeld(action riichi.Action) holding {
	for _, t := range action.FromHand() {
		h.remove(t)
	}
	isItsPon := func(m tile.Meld) bool {
		return action.Kind == riichi.AddedKan && m.Call() == tile.Pon && m.First() == action.Meld.First()
	}
	h.melds = append(slices.DeleteFunc(slices.Clone(h.melds), isItsPon), action.Meld)
	return h
}

func (h *holding) isClosed() bool {
	return !slices.ContainsFunc(h.melds, func(m tile.Meld) bool { return m.Call() != tile.Ankan })
}

// tiles lists each different concealed tile.
func (h *holding) tiles() []tile.Tile {
	var tiles []tile.Tile
	for kind := range tile.Kind(tile.Kinds) {
		plain := h.counts[kind]
		if isFive(kind) && h.reds[kind.Suit()] > 0 {
			tiles, plain = append(tiles, tile.RedMan+tile.Tile(kind.Suit())), plain-h.reds[kind.Suit()]
		}
		if plain > 0 {
			tiles = append(tiles, kind.Tile())
		}
	}
	return tiles
}

func isFive(kind tile.Kind) bool { return kind < tile.East && kind.Number() == 5 }

// whole is the concealed tiles and the melded ones together.
func (h *holding) whole() tile.Counts {
	counts := h.counts
	for _, meld := range h.melds {
		for _, t := range meld.Tiles() {
			counts[t.Kind()]++
		}
	}
	return counts
}

// shapeWithin is the concealed hand with only the allowed kinds of any use.
func (h *holding) shapeWithin(allowed tile.Set) (shape distance.Hand) {
	counts, useless := h.counts, 0
	for kind := range (allKinds &^ allowed).All() {
		useless += int(counts[kind])
		counts[kind] = 0
	}
	shape.Set((*[tile.Kinds]uint8)(&counts))
	shape.Pad(useless)
	return shape
}

const (
	allKinds = tile.Set(1<<tile.Kinds - 1)
	honours  = tile.Set(0x7f << tile.East)
	middles  = tile.Set(0b000111000 | 0b000111000<<9 | 0b000111000<<18)
)
