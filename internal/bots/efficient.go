package bots

import (
	"slices"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// Efficient takes the widest discard, declares riichi and wins. It never calls and never defends.
type Efficient struct{}

// Choose implements Player.
func (Efficient) Choose(view *riichi.View, actions []riichi.Action) riichi.Action {
	if first := actions[0]; first.Kind == riichi.Ron || first.Kind == riichi.Tsumo {
		return first
	}
	best := Passive{}.Choose(view, actions)
	if best.Kind == riichi.Pass || view.Me().Riichi == riichi.InRiichi {
		return best
	}
	unseen := view.Unseen()
	outlooks := outlooksOf(view, &unseen)
	var most merit
	for _, action := range actions {
		if action.Kind != riichi.Discard && action.Kind != riichi.Riichi {
			continue
		}
		if m := meritOf(view, action, outlooks[action.Tile.Kind()], &unseen); slices.Compare(m[:], most[:]) >= 0 {
			best, most = action, m
		}
	}
	return best
}

// outlooksOf returns what discarding each kind in the hand would leave.
func outlooksOf(view *riichi.View, unseen *tile.Counts) (outlooks [tile.Kinds]shanten.Outlook) {
	hand, seen := view.Counts(), unseen.Rest()
	for kind, held := range hand {
		seen[kind] -= held
	}
	discards, _ := shanten.AppendDiscards(make([]shanten.Discard, 0, 14), &hand, &seen) // A view holds only legal hands.
	for _, discard := range discards {
		outlooks[discard.Kind] = discard.Outlook
	}
	return outlooks
}

// merit ranks discards: greater is better, and an earlier entry outranks all later ones.
type merit [7]int

func meritOf(view *riichi.View, discard riichi.Action, left shanten.Outlook, unseen *tile.Counts) merit {
	kind := discard.Tile.Kind()
	furiten := left.Shanten == shanten.Tenpai && left.Effective&view.Me().Discarded.With(kind) != 0
	return merit{
		one(left.Unseen > 0), // A hand that no tile can improve steps back.
		shanten.Never - left.Shanten,
		left.Unseen,
		one(!furiten),
		-doraIn(view, discard.Tile),
		-partners(view, kind, unseen),
		one(discard.Kind == riichi.Riichi),
	}
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func doraIn(view *riichi.View, t tile.Tile) int {
	dora := one(t.IsRed())
	for _, indicator := range view.Indicators {
		dora += one(indicator.Dora() == t.Kind())
	}
	return dora
}

// partners is how many unseen tiles would start a set with a kind. Those of an honour that scores count double.
func partners(view *riichi.View, kind tile.Kind, unseen *tile.Counts) int {
	if kind >= tile.East {
		scores := kind >= tile.White || kind == view.Round.Wind() || kind == view.Round.SeatWind(view.Seat)
		return int(unseen[kind]) << one(scores)
	}
	n := 0
	for number := max(1, kind.Number()-2); number <= min(9, kind.Number()+2); number++ {
		n += int(unseen[tile.NewKind(kind.Suit(), number)])
	}
	return n
}
