package blackjackdrill

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/blackjack"
	"github.com/parlor/parlor/blackjack/count"
	"github.com/parlor/parlor/internal/coach/blackjackcoach"
)

// offsets are how far from its index a count is drawn. The play changes between -1 and 0.
var offsets = []int{-3, -2, -1, -1, -1, 0, 0, 0, 1, 2}

// indexed is a hand whose play changes at an index.
type indexed struct {
	hand  hand
	index count.Index
}

// drawIndexPlay draws a hand and a shoe whose count is near the hand's index. It leaves no hand if no decision has one.
func (p *position) drawIndexPlay(random *rand.Rand, all []candidate[decision], weak map[string]float64) error {
	indices, err := blackjackcoach.IndicesFor(p.rules, p.system)
	if err != nil {
		return err
	}
	candidates := withIndices(indices, all)
	if len(candidates) == 0 {
		return nil
	}
	// Next to an index, the exact cards may favour the other play, and then both would pass. So look on a little.
	const tries = 4
	chosen := pick(random, candidates, weak)
	for range tries {
		next, h := *p, chosen.hand
		next.Hand, h.Basis = &h, blackjackcoach.CountedShoe
		next.dealTo(random, h.deal(random, p.rules), chosen.index.Count+offsets[random.IntN(len(offsets))])
		w, err := next.weigh()
		if err != nil {
			return err
		}
		if p.Hand = &h; len(w.right) == 1 {
			break
		}
	}
	return nil
}

// withIndices pairs each decision with every index that changes its play, weighted by what the index gains.
func withIndices(indices *count.Indices, all []candidate[decision]) (found []candidate[indexed]) {
	byUp := map[int][]count.Index{}
	for _, index := range indices.List() {
		byUp[index.Up.Value()] = append(byUp[index.Up.Value()], index)
	}
	shared := map[count.Index]float64{}
	for _, c := range all {
		h := c.item.hand
		total, _ := h.Cards.Total()
		for _, index := range byUp[h.Up.Value()] {
			if index.Action != blackjack.Insure && index.Row.Total != total && !h.Cards.IsPair() {
				continue
			}
			below, used := indices.Explain(h.Cards, h.Up, c.item.allowed, index.Count-1)
			if slices.Contains(used, index) && below != indices.Play(h.Cards, h.Up, c.item.allowed, index.Count) {
				found = append(found, candidate[indexed]{indexed{h, index}, c.spot, c.weight})
				shared[index] += c.weight
			}
		}
	}
	// The power lets the small indices come up too, and the floor those that gain nothing to speak of.
	const power, floor = 0.75, 1e-5
	for i, c := range found {
		found[i].weight *= math.Pow(c.item.index.Gain+floor, power) / shared[c.item.index]
	}
	return found
}

// dealTo discards from the rest of the shoe, about halfway to the cut card as the indices
// assume, and exchanges cards until the count is the wanted one or as near as it gets.
func (p position) dealTo(random *rand.Rand, rest blackjack.Hand, want int) {
	const leastShare, exchanges = 0.2, 2000
	depth := int(float64(len(rest)) * max(p.rules.Penetration*(0.35+0.3*random.Float64()), leastShare))
	gone, left := rest[:depth], rest[depth:]
	goal := float64(want)
	if p.system.Balanced(p.rules) {
		goal = (goal + 0.5) / count.True(1, len(left))
	}
	miss := p.system.Running(p.rules, slices.Concat(gone, p.Hand.Cards, blackjack.Hand{p.Hand.Up})) - goal
	for range exchanges {
		i, j := random.IntN(len(gone)), random.IntN(len(left))
		if next := miss + p.tag(left[j]) - p.tag(gone[i]); math.Abs(next) < math.Abs(miss) {
			gone[i], left[j], miss = left[j], gone[i], next
		}
	}
	p.Hand.Gone = countBare(p.rules, gone)
}

func (p position) tag(card blackjack.Card) float64 { return p.system.Tags[card.Value()-1] }
