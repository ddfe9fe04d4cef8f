package riichicoach

import (
	"slices"

	"github.com/parlor/parlor/riichi/odds"
	"github.com/parlor/parlor/riichi/tile"
)

// Upgrade is a draw that keeps shanten but widens the hand.
type Upgrade struct {
	Tile    string `json:"tile"`
	Unseen  int    `json:"unseen"`  // copies of Tile
	Discard string `json:"discard"` // what to let go for it
	Count   int    `json:"count"`   // the effective tiles after that
}

// GoodWait is how often a 1-shanten hand's next useful tile gives a wait of odds.GoodWait tiles or more.
type GoodWait struct {
	Tiles string  `json:"tiles"` // the draws that do, in mpsz
	Count int     `json:"count"` // their unseen copies
	Share float64 `json:"share"` // of the unseen effective tiles
}

// AddUpgrades gives each discard its upgrades, the widest first, and its chance of a good wait. The advice must be on p.
func (a *Advice) AddUpgrades(p Position) error {
	shapes, err := odds.Shapes(p.forOdds())
	if err != nil {
		return err
	}
	for _, shape := range shapes {
		d := a.discard(shape.Tile)
		d.Upgrades = make([]Upgrade, len(shape.Upgrades))
		for i, u := range shape.Upgrades {
			d.Upgrades[i] = Upgrade{Tile: u.Draw.String(), Unseen: u.Copies, Discard: u.Discard.String(), Count: u.Unseen}
		}
		slices.SortStableFunc(d.Upgrades, func(a, b Upgrade) int { return b.Count - a.Count })
		if shape.Shanten == 1 && shape.Unseen > 0 {
			d.GoodWait = &GoodWait{shape.GoodDraws.String(), shape.GoodUnseen, float64(shape.GoodUnseen) / float64(shape.Unseen)}
		}
	}
	return nil
}

// discard finds the entry for a tile of the hand, or the only entry of a hand that has not drawn.
func (a *Advice) discard(t tile.Tile) *Discard {
	return &a.Discards[slices.IndexFunc(a.Discards, func(d Discard) bool { return d.Tile == nil || *d.Tile == t.String() })]
}
