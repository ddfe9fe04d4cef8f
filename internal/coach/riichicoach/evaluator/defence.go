package evaluator

import (
	"slices"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

var (
	costOfPushing = staged("cost.later_pushes", 1)
	costOfFolding = fitted("cost.folding", 0.5)
	// Players weigh a quiet or open hand's threat differently from a riichi's.
	costOfQuietLoss = fitted("cost.loss_to_no_riichi", 0)
	costOfAnyRisk   = fitted("cost.not_genbutsu", 0)
	// A tile that will be dangerous is better let go now, and a safe one kept.
	costOfLatent   = staged("cost.later_danger_shed", 0)
	costOfNoRefuge = staged("cost.no_safe_tile_kept", 0)
)

// loss is what discarding a tile now is expected to cost, and the part of that which is to seats not in riichi.
func (e *Evaluator) loss(x tile.Tile) (loss, quiet float64) {
	for seat := range riichi.Seats {
		if seat == e.view.Seat {
			continue
		}
		chance, points := e.threats.RiskTo(seat, x)
		cost := chance * points * e.stakes.loss[seat]
		if loss += cost; e.view.Players[seat].Riichi == riichi.NoRiichi {
			quiet += cost
		}
	}
	return loss, quiet
}

// latent is what a kind would cost if every seat that is not yet tenpai were, on average over them.
func (e *Evaluator) latent(kind tile.Kind) (loss float64) {
	for seat := range e.threats.Opponents {
		o := &e.threats.Opponents[seat]
		loss += (1 - o.Tenpai) * o.Waits[kind] * o.Points / 3
	}
	return loss
}

func (e *Evaluator) riskDiscard(t *term, x tile.Tile) {
	var quiet float64
	t.Risk, _ = e.threats.Risk(x)
	t.Loss, quiet = e.loss(x)
	t.costs.add(costOfQuietLoss, quiet/100)
	t.costs.flag(costOfAnyRisk, t.Loss > quiet)
	t.costs.add(costOfLatent.at(t.stage), e.latent(x.Kind())/100*e.lateness())
}

// lateness grows from 0 at the deal to 1 by the middle of the hand.
func (e *Evaluator) lateness() float64 { return min(1, float64(len(e.view.Me().River))/8) }

// keepCosts adds what a holding is expected to lose on later turns.
func (e *Evaluator) keepCosts(t *term, h *holding) {
	t.costs.add(costOfPushing.at(t.stage), float64(t.best.loss)/100)
	if h.inRiichi {
		return
	}
	// To fold is to discard the safest kinds in turn. A second copy is free, and new safe tiles keep coming.
	type refuge struct {
		loss   float64
		copies int
	}
	var buffer [14]refuge
	refuges, leastLatent := buffer[:0], 1000.0
	for kind, copies := range h.counts {
		if copies > 0 {
			loss, _ := e.loss(tile.Kind(kind).Tile())
			refuges, leastLatent = append(refuges, refuge{loss, int(copies)}), min(leastLatent, e.latent(tile.Kind(kind)))
		}
	}
	slices.SortFunc(refuges, func(a, b refuge) int { return int(1000 * (a.loss/float64(a.copies) - b.loss/float64(b.copies))) })
	folding, needed, left := 0.0, 1.0, h.draws
	for _, r := range refuges {
		if left > 0 {
			folding += r.loss * needed * 0.6
		}
		for range r.copies {
			needed, left = needed*0.6, left-1
		}
	}
	mayFold := max(0, 1-2*float64(t.best.win))
	t.costs.add(costOfFolding, folding/100*mayFold)
	t.costs.add(costOfNoRefuge.at(t.stage), leastLatent/100*e.lateness())
}
