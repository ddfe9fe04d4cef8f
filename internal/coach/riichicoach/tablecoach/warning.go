package tablecoach

import (
	"slices"

	"github.com/parlor/parlor/internal/coach/riichicoach"
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// Warnings lists what bars a win or a riichi now, the calls among the actions
// that leave no yaku in sight, and the discards that leave the hand furiten.
func Warnings(view *riichi.View, actions []riichi.Action) []Warning {
	warnings := []Warning{}
	for _, obstacle := range view.Obstacles() {
		warnings = append(warnings, Warning{"obstacle", Action{Kind: obstacle.Kind.String()}, message.AsRefusal(obstacle.Reason).Message})
	}
	for _, action := range actions {
		h := handAfter(view, action)
		switch {
		case isDiscard(action) && view.Me().Riichi == riichi.NoRiichi:
			outlook, err := shanten.Effective(&h.concealed, nil)
			if own := outlook.Effective & view.Me().Discarded.With(action.Tile.Kind()); err == nil && outlook.Shanten == 0 && own != 0 {
				text := message.New("advice.warning.furiten", "tile", riichicoach.TileName(action.Tile), "waits", kindNames(own))
				warnings = append(warnings, Warning{string(Furiten), ActionOf(action), text})
			}
		case (isCall(action) || action.Kind == riichi.OpenKan) && !h.hasYakuInSight(view):
			warnings = append(warnings, Warning{string(NoYaku), ActionOf(action), message.New("advice.warning.no_yaku", "move", Describe(action))})
		}
	}
	return warnings
}

// hasYakuInSight reports whether an open hand is within a few tiles of a yaku that its melds allow.
func (h *hand) hasYakuInSight(view *riichi.View) bool {
	const fewStrays = 3
	return h.valueCopies(view) >= 2 || h.straysFromFlush() <= fewStrays+1 ||
		!view.Rules.Scoring.NoOpenTanyao && h.strays(simples) <= fewStrays ||
		h.nearsTriplets() || h.nearsOutside() || h.nearsThreeRuns()
}

// nearsTriplets covers toitoi, and the yaku of three triplets.
func (h *hand) nearsTriplets() bool {
	runs, pairs, triplets := 0, 0, 0
	for _, meld := range h.melds {
		if meld.Call() == tile.Chi {
			runs++
		} else {
			triplets++
		}
	}
	for _, copies := range h.concealed {
		if copies > 2 {
			triplets++
		} else if copies == 2 {
			pairs++
		}
	}
	return runs == 0 && triplets+pairs >= 4 || runs == 1 && triplets >= 2 && triplets+pairs >= 4
}

func (h *hand) nearsOutside() bool {
	const middles = tile.Set(0b111000 | 0b111000<<9 | 0b111000<<18)
	isInside := func(m tile.Meld) bool {
		return !slices.ContainsFunc(m.Tiles(), func(t tile.Tile) bool { return tile.Orphans.Has(t.Kind()) })
	}
	return !slices.ContainsFunc(h.melds, isInside) && middles.Among(&h.concealed) <= 2 && tile.Orphans.Among(&h.whole) >= 5
}

// nearsThreeRuns covers sanshoku and ittsu: two tiles short at most, with one meld at most that is none of the runs.
func (h *hand) nearsThreeRuns() bool {
	nears := func(firsts ...tile.Kind) bool {
		missing, melded := 0, 0
		for _, first := range firsts {
			if slices.ContainsFunc(h.melds, func(m tile.Meld) bool { return m.Call() == tile.Chi && m.First() == first }) {
				melded++
				continue
			}
			for _, copies := range h.concealed[first : first+3] {
				missing += 1 - min(1, int(copies))
			}
		}
		return missing <= 2 && len(h.melds)-melded <= 1
	}
	for first := range tile.Kind(7) {
		if nears(first, first+9, first+18) {
			return true
		}
	}
	return nears(0, 3, 6) || nears(9, 12, 15) || nears(18, 21, 24)
}
