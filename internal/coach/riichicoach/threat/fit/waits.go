package main

import (
	"math"

	"github.com/parlor/parlor/internal/coach/riichicoach/threat"
	"github.com/parlor/parlor/riichi/tile"
)

// waitRegression fits the weights of shapes and of rons together, by the log
// loss of every kind's chance to be a tenpai hand's winning tile.
type waitRegression struct {
	sums
	hands []waitingHand
}

// waitingHand's sums are one for each shape, and then one for each of its kinds.
type waitingHand struct {
	shapes     []possibleShape
	kinds, ron tile.Set
}

type possibleShape struct{ shape, ways uint8 }

func (r *waitRegression) observe(table *threat.Table, seat int, ron tile.Set) {
	hand := waitingHand{ron: ron}
	for i := range threat.Shapes {
		if ways := table.ShapeTells(seat, &threat.Shapes[i], r.open()); ways > 0 {
			r.keep()
			hand.shapes = append(hand.shapes, possibleShape{uint8(i), uint8(ways)})
			hand.kinds |= threat.Shapes[i].Waits
		}
	}
	for k := range hand.kinds.All() {
		table.RonTells(seat, k, r.open())
		r.keep()
	}
	r.hands = append(r.hands, hand)
}

func (r *waitRegression) fit() { r.solve(r.loss) }

func (r *waitRegression) loss(weights, gradient []float64) (loss float64) {
	var byShape [len(threat.Shapes)]float64
	first := 0
	for _, hand := range r.hands {
		var byKind, slopes [tile.Kinds]float64
		total, totalSlope := 0.0, 0.0
		for i, s := range hand.shapes {
			byShape[i] = float64(s.ways) * math.Exp(r.sum(first+i, weights))
			total += byShape[i]
			for k := range threat.Shapes[s.shape].Waits.All() {
				byKind[k] += byShape[i]
			}
		}
		next, likelihood := first+len(hand.shapes), 1.0
		for k := range hand.kinds.All() {
			odds := math.Exp(r.sum(next, weights)) * byKind[k] / total
			slope := odds / (1 + odds)
			if likelihood /= 1 + odds; hand.ron.Has(k) {
				likelihood *= odds
				slope--
			}
			r.spread(next, slope, gradient)
			slopes[k] = slope / byKind[k]
			totalSlope += slope / total
			next++
		}
		loss -= math.Log(likelihood)
		for i, s := range hand.shapes {
			slope := -totalSlope
			for k := range threat.Shapes[s.shape].Waits.All() {
				slope += slopes[k]
			}
			r.spread(first+i, slope*byShape[i], gradient)
		}
		first = next
	}
	return loss
}
