package odds

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/internal/riichi/handgraph"
	"github.com/parlor/parlor/riichi/tile"
)

// choosing is forced for a hand that keeps a draw only when that is better than letting it go.
func (s *sweep) choosing(row []Odds, n *handgraph.Node) {
	turns := len(row) - 1
	var afters [tile.Kinds][]Odds
	var copies [tile.Kinds]float64
	count := 0
	for _, d := range s.graph.Draws(n) {
		after, price := s.after[count][:turns], 0.0
		if d.Wins {
			price = s.pricer.price(n, d.Kind)
		}
		switch discards := s.graph.Discards(d); {
		case price > 0:
			for left := range after {
				after[left] = Odds{1, 1, price}
			}
		case len(discards) > 0:
			after = s.best(after, discards)
		default:
			continue
		}
		afters[count], copies[count] = after, float64(d.Copies)
		count++
	}

	var now Odds
	if n.Shanten == 0 {
		now.Tenpai = 1
	}
	row[0] = now
	var tenpai, win, points [tile.Kinds]offer
	for left := range turns {
		for i, after := range afters[:count] {
			tenpai[i], win[i], points[i] = offer{copies[i], after[left].Tenpai}, offer{copies[i], after[left].Win}, offer{copies[i], after[left].Points}
		}
		unseen := s.unseen[left+1]
		now = Odds{drawing(now.Tenpai, tenpai[:count], unseen), drawing(now.Win, win[:count], unseen), drawing(now.Points, points[:count], unseen)}
		row[left+1] = now
	}
}

// offer is what keeping one kind of draw is worth, in one measure.
type offer struct{ copies, value float64 }

// drawing is the value of one draw, if letting it go is worth miss. Where misses
// have left fewer tiles unseen than are worth keeping, the best are the ones
// left, so that a further way to play never lowers the odds.
func drawing(miss float64, offers []offer, unseen float64) float64 {
	// Swapping one useless tile for another can seem to gain a rounding error.
	least := miss * (1 + 1e-14)
	var gain, copies float64
	for _, o := range offers {
		if o.value > least {
			gain += o.copies * (o.value - miss)
			copies += o.copies
		}
	}
	if copies > unseen {
		slices.SortFunc(offers, func(a, b offer) int { return cmp.Compare(b.value, a.value) })
		gain, copies = 0, unseen
		for _, o := range offers {
			taken := min(o.copies, copies)
			gain += taken * (o.value - miss)
			copies -= taken
		}
	}
	return miss + gain/unseen
}
