package riichi

import (
	"slices"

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

// Likely returns the action with Drawn put right, where only the other reading
// of a discard is legal. Records and bots do not always tell the two apart.
func (v *View) Likely(action Action) Action {
	other := action
	other.Drawn = !action.Drawn
	if legal := v.Actions(); !slices.Contains(legal, action) && slices.Contains(legal, other) {
		return other
	}
	return action
}
