package odds

import (
	"cmp"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi/score"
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
	// Rules with red fives have one in each suit. Under others, a red five is a plain one.
	Rules score.Rules
}

const (
	mostMelds      = 4
	mostIndicators = 5
	redSuits       = 3
)

// view is a possible position, counted.
type view struct {
	Position
	hand, melded, unseen tile.Counts
	heldReds             [redSuits]uint8
	redSeen              [redSuits]bool
	dora                 tile.Set
	drawn, closed        bool
}

func (p *Position) view() (view, error) {
	v := view{Position: *p, closed: true}
	v.Seat, v.Round = cmp.Or(p.Seat, tile.South), cmp.Or(p.Round, tile.East)
	if err := v.checkSizes(); err != nil {
		return v, err
	}
	var melded []tile.Tile
	for _, m := range p.Melds {
		melded = append(melded, m.Tiles()...)
		v.closed = v.closed && m.Call() == tile.Ankan
	}
	groups := [][]tile.Tile{p.Hand, melded, p.Dora, p.Seen}
	for _, group := range groups {
		for _, t := range group {
			if t > tile.RedSou {
				return v, message.Refuse("refusals/odds.no_such_tile", "value", int(t))
			}
			if t.IsRed() {
				v.redSeen[t-tile.RedMan] = true
			}
		}
	}
	visible, err := tile.Count(groups...)
	if err != nil {
		return v, err
	}
	v.unseen, v.drawn = visible.Rest(), len(p.Hand)%3 == 2
	for _, t := range p.Hand {
		v.hand[t.Kind()]++
		if t.IsRed() {
			v.heldReds[t-tile.RedMan]++
		}
	}
	for _, t := range melded {
		v.melded[t.Kind()]++
	}
	for _, t := range p.Dora {
		v.dora = v.dora.With(t.Dora())
	}
	return v, nil
}

func (v *view) checkSizes() error {
	waiting := 13 - 3*len(v.Melds)
	switch {
	case len(v.Melds) > mostMelds:
		return message.Refuse("refusals/odds.too_many_melds", "count", len(v.Melds))
	case len(v.Hand) != waiting && len(v.Hand) != waiting+1:
		return message.Refuse("refusals/odds.hand_size", "waiting", waiting, "drawn", waiting+1, "count", len(v.Hand))
	case len(v.Dora) > mostIndicators:
		return message.Refuse("refusals/riichi.too_many_indicators", "most", mostIndicators, "count", len(v.Dora))
	case min(v.Seat, v.Round) < tile.East || max(v.Seat, v.Round) > tile.North:
		return message.Refuse("refusals/odds.winds")
	}
	return nil
}

// discardOf is the tile of a kind to let go: a plain one if there is any.
func (v *view) discardOf(kind tile.Kind) tile.Tile {
	if suit := kind.Suit(); v.drawn && suit != tile.Honours && kind == five(int(suit)) && v.heldReds[suit] == v.hand[kind] {
		return tile.RedMan + tile.Tile(suit)
	}
	return kind.Tile()
}

func five(suit int) tile.Kind { return tile.Kind(9*suit + 4) }
