package transcript

import (
	"slices"

	"github.com/parlor/parlor/riichi"
)

// Likely returns the action with Drawn put right, where only the other reading
// of a discard is legal. Records and bots do not always tell the two apart.
func Likely(v *riichi.View, action riichi.Action) riichi.Action {
	other := action
	other.Drawn = !action.Drawn
	if legal := v.Actions(); !slices.Contains(legal, action) && slices.Contains(legal, other) {
		return other
	}
	return action
}
