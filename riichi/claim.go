package riichi

import (
	"slices"

	"github.com/parlor/parlor/riichi/tile"
)

// appendClaims lists what the seat may do with another's tile, then Pass; or nothing at all.
func (v *View) appendClaims(actions []Action) []Action {
	before := len(actions)
	if v.waits.Has(v.Tile.Kind()) {
		if furiten, _ := v.Furiten(); furiten == NotFuriten && v.hasYaku() {
			actions = append(actions, Action{Kind: Ron, Tile: v.Tile})
		}
	}
	if v.Phase == Claiming && v.Me().Riichi == NoRiichi && v.TilesLeft > 0 && !v.kansAbort() {
		actions = v.appendSets(actions)
		if v.Seat == nextSeat(v.Turn) && v.Tile.Kind() < tile.East {
			actions = v.appendRuns(actions)
		}
	}
	if len(actions) == before {
		return actions
	}
	return append(actions, Action{Kind: Pass})
}

func (v *View) appendSets(actions []Action) []Action {
	if v.copies(v.Tile.Kind()) < 2 {
		return actions
	}
	own := v.tilesOf(v.Tile.Kind())
	if len(own) == 3 && v.kans < maxKans {
		actions = append(actions, Action{Kind: OpenKan, Tile: v.Tile, Meld: meld(tile.Kan, v.Tile, own[0], own[1], own[2])})
	}
	actions = append(actions, Action{Kind: Pon, Tile: v.Tile, Meld: meld(tile.Pon, v.Tile, own[0], own[1])})
	if len(own) == 3 && own[0].IsRed() {
		actions = append(actions, Action{Kind: Pon, Tile: v.Tile, Meld: meld(tile.Pon, v.Tile, own[1], own[2])})
	}
	return actions
}

func (v *View) appendRuns(actions []Action) []Action {
	claimed, held := v.Tile.Kind(), v.heldKinds()
	for place := min(2, claimed.Number()-1); place >= max(0, claimed.Number()-7); place-- {
		first := claimed - tile.Kind(place)
		needed := tile.Set(0b111<<first) &^ tile.Set(0).With(claimed)
		if held&needed != needed {
			continue
		}
		low, high := first, first+2
		if low == claimed {
			low++
		} else if high == claimed {
			high--
		}
		for _, a := range slices.Compact(v.tilesOf(low)) {
			for _, b := range slices.Compact(v.tilesOf(high)) {
				if run := meld(tile.Chi, v.Tile, a, b); v.leavesDiscard(run, low, high) {
					actions = append(actions, Action{Kind: Chi, Tile: v.Tile, Meld: run})
				}
			}
		}
	}
	return actions
}

// leavesDiscard reports whether a chi made with those two kinds leaves a tile that may be discarded.
func (v *View) leavesDiscard(run tile.Meld, low, high tile.Kind) bool {
	rest := v.shape.Tally()
	rest.Remove(uint8(low))
	rest.Remove(uint8(high))
	return tile.Set(rest.Held())&^swapsAfter(run, v.Tile.Kind()) != 0
}

// swapsAfter is the kinds that may not be discarded straight after a call:
// those that would have made a set with the same two tiles.
func swapsAfter(called tile.Meld, claimed tile.Kind) tile.Set {
	swaps := tile.Set(0).With(claimed)
	switch first := called.First(); {
	case called.Call() != tile.Chi:
	case claimed == first && first.Number() < 7:
		swaps = swaps.With(first + 3)
	case claimed == first+2 && first.Number() > 1:
		swaps = swaps.With(first - 1)
	}
	return swaps
}

// Swaps is the kinds that may not be discarded straight after this chi or pon.
func (a Action) Swaps() tile.Set { return swapsAfter(a.Meld, a.Tile.Kind()) }
