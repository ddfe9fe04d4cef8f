package riichi

import (
	"slices"

	"github.com/parlor/parlor/riichi/tile"
)

// Player is what everyone can see of a seat.
type Player struct {
	River  []RiverTile
	Melds  []PlacedMeld
	Riichi Declaration
	// Discarded is every kind in the river, called or not.
	Discarded tile.Set
	// Passed is the kinds that others have let go since this seat's last discard,
	// or since its riichi. It cannot ron while it waits on one of these or of Discarded.
	Passed tile.Set

	doubleRiichi bool
	ippatsu      bool
}

// Declaration is how far a seat's riichi has got.
type Declaration uint8

// The states of riichi.
const (
	NoRiichi  Declaration = iota
	Declaring             // announced, and its discard has not yet passed
	InRiichi
)

// RiverTile is a discard.
type RiverTile struct {
	Tile   tile.Tile
	Drawn  bool // discarded as soon as it was drawn
	Riichi bool // it declared riichi
	Called bool // another seat took it
}

// PlacedMeld is a meld as it lies on the table.
type PlacedMeld struct {
	tile.Meld
	From    int       // who fed it; its owner for a concealed kan
	Claimed tile.Tile // the tile that was fed
	Added   bool      // a kan that grew from a pon
}

// IsClosed reports whether the seat has called no tile.
func (p *Player) IsClosed() bool {
	return !slices.ContainsFunc(p.Melds, func(m PlacedMeld) bool { return m.Call() != tile.Ankan })
}

// ponOf is the index of the seat's pon of a kind, or -1.
func (p *Player) ponOf(kind tile.Kind) int {
	return slices.IndexFunc(p.Melds, func(m PlacedMeld) bool { return m.Call() == tile.Pon && m.First() == kind })
}

func (p *Player) kans() (n int) {
	for _, meld := range p.Melds {
		if meld.Call() >= tile.Kan {
			n++
		}
	}
	return n
}

// hasNagashi reports whether the seat discarded only terminals and honours, none of them called.
func (p *Player) hasNagashi() bool {
	return p.Discarded&^tile.Orphans == 0 && !slices.ContainsFunc(p.River, func(r RiverTile) bool { return r.Called })
}

// liable is the seat that fed the last of three dragon sets or four wind sets, or Nobody.
func (p *Player) liable() int {
	dragons, winds := 0, 0
	for _, meld := range p.Melds {
		switch {
		case meld.First() >= tile.White:
			dragons++
		case meld.First() >= tile.East:
			winds++
		}
		if dragons == 3 || winds == 4 {
			if meld.Call() == tile.Ankan {
				return Nobody
			}
			return meld.From
		}
	}
	return Nobody
}
