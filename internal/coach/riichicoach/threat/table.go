// Package threat estimates what the other seats are doing, from one seat's view
// alone: who is tenpai, on what, for how much, and how the hand will go on.
//
// Each estimate is a weighted sum of tells. Model names the weights, and the
// program in fit sets them from records, through the methods that end in Tells.
// Nothing here allocates unless it is asked to record tells.
package threat

import (
	"math"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// HonbaPoints is what each honba adds to a ron.
const HonbaPoints = 300

// Opponent is what one other seat is thought to hold.
type Opponent struct {
	Stance Stance
	Tenpai float64             // chance that it is tenpai now
	Waits  [tile.Kinds]float64 // chance that it would ron this kind, given tenpai
	Points float64             // mean value of its ron, without honba
	Flush  [suits]float64      // chance that it holds only this suit and honours, given tenpai
}

// Table is a seat's reading of the other three. It keeps nothing of the view's memory.
type Table struct {
	// Opponents is zero for the view's own seat, and for every seat in a solo game.
	Opponents [riichi.Seats]Opponent

	model  *Model
	rivers [riichi.Seats]river
	sight
}

// Read reads the table with the fitted model.
func Read(view *riichi.View) Table { return fitted.Read(view) }

// Read reads the table with these weights, which must outlive the result.
func (m *Model) Read(view *riichi.View) Table {
	t := Table{model: m, sight: look(view)}
	for seat := range t.rivers {
		t.rivers[seat].read(view, seat, &t.sight)
	}
	for seat := range t.Opponents {
		if !t.isOpponent(seat) {
			continue
		}
		o := &t.Opponents[seat]
		o.Stance = t.rivers[seat].stance
		t.readFlush(seat)
		t.readTenpai(seat)
		t.readWaits(seat)
		o.Points = t.meanPoints(seat, 0)
	}
	return t
}

func (t *Table) isOpponent(seat int) bool { return seat != t.seat && !t.length.IsSolo() }

// Risk is the chance that discarding x now deals in to anyone, and the points
// that it is expected to lose, honba included.
func (t *Table) Risk(x tile.Tile) (chance, loss float64) {
	for seat := range t.Opponents {
		dealsIn, points := t.RiskTo(seat, x)
		chance += (1 - chance) * dealsIn
		loss += dealsIn * points
	}
	return chance, loss
}

// RiskTo is the chance that discarding x now deals in to a seat, and what it
// would then cost, honba included. Both are 0 if it cannot.
func (t *Table) RiskTo(seat int, x tile.Tile) (chance, points float64) {
	var choice, value Tells
	if t.ChoiceTells(seat, x.Kind(), &choice) == 0 {
		return 0, 0
	}
	t.HandValueTells(seat, 0, &value)
	t.TileValueTells(seat, x, &value)
	return logistic(choice.Sum), t.points(seat, value.Sum) + float64(HonbaPoints*t.honba)
}

// ChoiceTells sums to the log-odds that a tile which a player chose to discard
// deals in. It returns the chance for a tile taken blindly, and adds nothing if that is 0.
func (t *Table) ChoiceTells(seat int, k tile.Kind, tells *Tells) (blind float64) {
	o, w := &t.Opponents[seat], &t.model.Choice
	if blind = o.Tenpai * o.Waits[k]; blind > 0 {
		tells.add(&w.Base[o.Stance], 1)
		tells.add(&w.Blind[o.Stance], math.Log(blind))
	}
	return blind
}
