package riichicoach

import (
	"slices"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/distance"
	"github.com/parlor/parlor/riichi/odds"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// maxIndicators is the first dora indicator and one for each of four kans.
const maxIndicators = 5

// Position is the tiles that one player can see. No tile is in two fields.
type Position struct {
	Hand        []tile.Tile // concealed
	Melds       []tile.Meld // if there are none, the sets that Hand is too small for count as melds
	Indicators  []tile.Tile // of dora
	Seen        []tile.Tile // discards, and other players' melds
	River       []tile.Tile // the player's own discards, where they are known apart from Seen
	Seat, Round tile.Kind   // winds; left at zero, south and east
}

func (p Position) forOdds() odds.Position {
	return odds.Position{Hand: p.Hand, Melds: p.Melds, Dora: p.Indicators, Seen: slices.Concat(p.Seen, p.River), Seat: p.Seat, Round: p.Round}
}

// Whole reports whether the hand and its melds come to 13 or 14 tiles, with no set left out.
func (p Position) Whole() bool { return len(p.Hand)+3*len(p.Melds) >= distance.MostTiles-1 }

// count returns the concealed tiles and all other visible ones. It refuses a
// position that cannot arise, but leaves the size of a hand alone to package shanten.
func (p Position) count() (hand, outside tile.Counts, err error) {
	if len(p.Indicators) > maxIndicators {
		return hand, outside, message.Refuse("refusals/riichi.too_many_indicators", "most", maxIndicators, "count", len(p.Indicators))
	}
	drawn, size := distance.MostTiles-3*len(p.Melds), len(p.Hand)
	if len(p.Melds) > 0 && size != drawn && size != drawn-1 {
		return hand, outside, message.Refuse("refusals/riichi.size_with_melds", "n", len(p.Melds), "waiting", drawn-1, "drawn", drawn, "count", size)
	}
	others := slices.Concat(p.Indicators, p.Seen, p.River)
	for _, meld := range p.Melds {
		others = append(others, meld.Tiles()...)
	}
	if outside, err = tile.Count(p.Hand, others); err != nil {
		return hand, outside, err
	}
	for _, t := range p.Hand {
		hand[t.Kind()]++
		outside[t.Kind()]--
	}
	return hand, outside, nil
}

// furiten reports whether an outlook is tenpai on a tile of the river, once the discards have joined it.
func (p Position) furiten(outlook shanten.Outlook, discards ...tile.Tile) bool {
	isWait := func(t tile.Tile) bool { return outlook.Effective.Has(t.Kind()) }
	return outlook.Shanten == 0 && (slices.ContainsFunc(p.River, isWait) || slices.ContainsFunc(discards, isWait))
}

// spare is the tile to let go of a kind in the hand: a red five only if there is no plain one.
func (p Position) spare(kind tile.Kind) tile.Tile {
	if slices.Contains(p.Hand, kind.Tile()) {
		return kind.Tile()
	}
	return tile.RedMan + tile.Tile(kind.Suit())
}

// dora is how many han a tile is worth.
func (p Position) dora(t tile.Tile) int {
	han := 0
	if t.IsRed() {
		han++
	}
	for _, indicator := range p.Indicators {
		if indicator.Dora() == t.Kind() {
			han++
		}
	}
	return han
}

// Names writes each tile in mpsz. The result is never nil.
func Names(tiles []tile.Tile) []string {
	names := make([]string, len(tiles))
	for i, t := range tiles {
		names[i] = t.String()
	}
	return names
}
