package riichi

import (
	"github.com/parlor/parlor/riichi/tile"
)

// Action returns the action that an event records, and false if it records none.
// The discard that follows RiichiDeclared is given as a plain Discard.
func (e Event) Action() (Action, bool) {
	action := Action{Tile: e.Tile, Drawn: e.Drawn, Meld: e.Meld}
	switch {
	case e.Kind == Discarded:
		action.Kind = Discard
	case e.Kind == Called && e.Meld.Call() == tile.Chi:
		action.Kind = Chi
	case e.Kind == Called && e.Meld.Call() == tile.Pon:
		action.Kind = Pon
	case e.Kind == Called:
		action.Kind = OpenKan
	case e.Kind == KanAdded:
		action.Kind = AddedKan
	case e.Kind == KanConcealed:
		action.Kind = ConcealedKan
	case e.Kind == Won && e.Seat == e.From:
		action.Kind = Tsumo
	case e.Kind == Won:
		action.Kind = Ron
	default:
		return Action{}, false
	}
	return action, true
}
