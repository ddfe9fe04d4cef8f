package tablecoach

import (
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// Action is a riichi.Action as JSON carries it. Equal actions compare equal.
type Action struct {
	// Kind is pass, discard, riichi, chi, pon, open-kan, added-kan, concealed-kan, ron, tsumo or nine-terminals.
	Kind  string `json:"kind"`
	Tile  string `json:"tile,omitempty"`  // discarded, claimed, added or won on, such as "0p"
	Drawn bool   `json:"drawn,omitempty"` // the discard is the tile just drawn
	Meld  string `json:"meld,omitempty"`  // the whole meld that results, such as "chi:345m"
}

// ActionOf writes an action with only the fields that its kind has.
func ActionOf(a riichi.Action) Action {
	written := Action{Kind: a.Kind.String(), Drawn: a.Drawn}
	if a.Kind != riichi.Pass && a.Kind != riichi.ConcealedKan && a.Kind != riichi.NineTerminals {
		written.Tile = a.Tile.String()
	}
	if isCall(a) || isKan(a) {
		written.Meld = a.Meld.String()
	}
	return written
}

// Parse is the inverse of ActionOf, and refuses anything that ActionOf would not have written.
func (a Action) Parse() (riichi.Action, error) {
	action := riichi.Action{Drawn: a.Drawn}
	for action.Kind < riichi.NineTerminals && action.Kind.String() != a.Kind {
		action.Kind++
	}
	if t, err := tile.ParseOne(a.Tile); err == nil {
		action.Tile = t
	}
	if melds, err := tile.ParseMelds(a.Meld); err == nil && len(melds) == 1 {
		action.Meld = melds[0]
	}
	if ActionOf(action) != a {
		return riichi.Action{}, message.Refuse("refusals/referee.no_such_action")
	}
	return action, nil
}

func isDiscard(a riichi.Action) bool { return a.Kind == riichi.Discard || a.Kind == riichi.Riichi }

func isCall(a riichi.Action) bool { return a.Kind == riichi.Chi || a.Kind == riichi.Pon }

func isKan(a riichi.Action) bool {
	return a.Kind == riichi.OpenKan || a.Kind == riichi.AddedKan || a.Kind == riichi.ConcealedKan
}

func isWin(a riichi.Action) bool { return a.Kind == riichi.Ron || a.Kind == riichi.Tsumo }
