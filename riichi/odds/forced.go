package odds

import (
	"math/bits"

	"github.com/parlor/parlor/internal/riichi/handgraph"
)

// forced values a hand of 2-shanten or more that keeps every effective draw. With d
// draws left and n tiles unseen, over the effective kinds k:
//
//	V(d) = V(d-1) + sum of copies(k)/n * (after(k, d-1) - V(d-1))
//
// Where misses have left n below the sum of those copies, the sum replaces it.
func (s *sweep) forced(row []Odds, n *handgraph.Node) {
	clear(row)
	// The next hands have no chance with fewer draws than their shanten.
	least := min(int(n.Shanten)-1, len(row)-1)
	sums, total := row[1+least:], 0.0
	next := func(d handgraph.Discard) []Odds { return s.rows[int(s.worths[d.Node].row)+least:][:len(sums)] }
	for _, d := range s.graph.Draws(n) {
		copies, discards := float64(d.Copies), s.graph.Discards(d)
		total += copies
		after := next(discards[0])
		for _, other := range discards[1:] {
			scratch, rival := s.after[0][:len(after)], next(other)[:len(after)]
			for left := range after {
				scratch[left] = after[left].or(rival[left])
			}
			after = scratch
		}
		for left := range after {
			sum, a := &sums[left], &after[left]
			sum.Tenpai += copies * a.Tenpai
			sum.Win += copies * a.Win
			sum.Points += copies * a.Points
		}
	}
	s.accumulate(row, total)
}

// lastStep is forced for a 1-shanten hand. Its draws lead to fixed waits, so all
// those that lead to a wait of one size are summed before the turns are.
func (s *sweep) lastStep(row []Odds, n *handgraph.Node) {
	clear(row)
	sums, total, last := row[1:], 0.0, len(row)-2
	var sizes uint64
	for _, d := range s.graph.Draws(n) {
		copies, discards := float64(d.Copies), s.graph.Discards(d)
		total += copies
		// A wider wait gains most on a narrower with one draw left, and least with
		// all of them, so a discard that pays best at both ends does so throughout.
		first := &s.worths[discards[0].Node]
		widest, late, early := first.wait, first, first
		for _, other := range discards[1:] {
			w := &s.worths[other.Node]
			widest = max(widest, w.wait)
			if s.pays(w, 1) > s.pays(late, 1) {
				late = w
			}
			if s.pays(w, last) > s.pays(early, last) {
				early = w
			}
		}
		s.bySize[widest].Win += copies
		sizes |= 1 << widest
		if late == early {
			s.bySize[late.wait].Points += copies * late.price
			sizes |= 1 << late.wait
			continue
		}
		for left, after := range s.best(s.after[0][:len(sums)], discards) {
			sums[left].Points += copies * after.Points
		}
	}
	for ; sizes != 0; sizes &= sizes - 1 {
		size := bits.TrailingZeros64(sizes) % waitSlots
		weight := s.bySize[size]
		s.bySize[size] = Odds{}
		for left, hit := range s.hits[size][:len(sums)] {
			sums[left].Win += weight.Win * hit
			sums[left].Points += weight.Points * hit
		}
	}
	for left := range sums {
		sums[left].Tenpai = total
	}
	s.accumulate(row, total)
}

// pays is the mean points of a fixed wait.
func (s *sweep) pays(w *worth, left int) float64 { return w.price * s.hits[w.wait%waitSlots][left] }

// accumulate turns row[d], the sum of copies(k) * after(k, d-1), into V(d). Total is the sum of the copies.
func (s *sweep) accumulate(row []Odds, total float64) {
	var now Odds
	for left := 1; left < len(row); left++ {
		each := 1 / max(s.unseen[left%turnSlots], total)
		miss, sum := 1-total*each, &row[left]
		now = Odds{now.Tenpai*miss + sum.Tenpai*each, now.Win*miss + sum.Win*each, now.Points*miss + sum.Points*each}
		*sum = now
	}
}
