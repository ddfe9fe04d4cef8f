package riichi

import (
	"slices"

	"github.com/parlor/parlor/riichi/tile"
)

// ActionKind is a kind of move.
type ActionKind uint8

// The kinds of action, each with the fields of Action that it sets.
const (
	Pass          ActionKind = iota // lets another seat's tile go
	Discard                         // Tile, Drawn
	Riichi                          // Tile, Drawn: declares riichi with that discard
	Chi                             // Tile claimed, Meld
	Pon                             // Tile claimed, Meld
	OpenKan                         // Tile claimed, Meld
	AddedKan                        // Tile added to a pon, Meld
	ConcealedKan                    // Meld
	Ron                             // Tile
	Tsumo                           // Tile
	NineTerminals                   // aborts the hand
)

// String is the kind's id, such as "added-kan".
func (k ActionKind) String() string {
	return nameOf(k,
		"pass", "discard", "riichi", "chi", "pon", "open-kan", "added-kan", "concealed-kan", "ron", "tsumo", "nine-terminals",
	)
}

// Action is what a seat asks to do. Equal actions compare equal.
type Action struct {
	Kind  ActionKind
	Tile  tile.Tile
	Drawn bool      // the discard is the tile just drawn, not one from the hand
	Meld  tile.Meld // the whole meld that results
}

// String writes the action for a log, such as "discard 5m", "riichi 3z drawn" or "chi 3m chi:345m".
func (a Action) String() string {
	switch a.Kind {
	case Pass, NineTerminals:
		return a.Kind.String()
	case ConcealedKan:
		return a.Kind.String() + " " + a.Meld.String()
	case Chi, Pon, OpenKan, AddedKan:
		return a.Kind.String() + " " + a.Tile.String() + " " + a.Meld.String()
	}
	if a.Drawn {
		return a.Kind.String() + " " + a.Tile.String() + " drawn"
	}
	return a.Kind.String() + " " + a.Tile.String()
}

// FromHand lists the concealed tiles that a call or a kan puts down.
func (a Action) FromHand() []tile.Tile {
	switch a.Kind {
	case Chi, Pon, OpenKan:
		tiles := a.Meld.Tiles()
		if at := slices.Index(tiles, a.Tile); at >= 0 {
			return slices.Delete(tiles, at, at+1)
		}
	case AddedKan:
		return []tile.Tile{a.Tile}
	case ConcealedKan:
		return a.Meld.Tiles()
	}
	return nil
}
