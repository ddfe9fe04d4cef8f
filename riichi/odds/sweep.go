package odds

import (
	"context"
	"slices"

	"github.com/parlor/parlor/internal/riichi/handgraph"
	"github.com/parlor/parlor/riichi/tile"
)

const (
	// turnSlots is a power of two above MaxDraws.
	turnSlots = 32
	// waitSlots is above the most tiles that a hand can wait on, the 39 of thirteen orphans.
	waitSlots = 64
	// pollEvery is how many hands are valued between looks at the context.
	pollEvery = 512
)

// worth is a hand's odds for each number of draws left. Most hands are tenpai on
// a fixed wait, and their odds follow from the wait's size and mean price.
type worth struct {
	price float64
	row   int32 // where the odds start in sweep.rows, or fixedWait
	wait  uint8
}

const fixedWait = -1

// sweep values a graph's hands in order. A hand's odds are indexed by the draws
// left, up to as many as can be left at its depth.
type sweep struct {
	graph  *handgraph.Graph
	pricer pricer
	draws  int
	// mayPass is whether every hand may let an effective draw go, as an open one
	// must if it would leave no yaku.
	mayPass bool

	unseen [turnSlots]float64            // before a draw, by the draws left with it
	hits   [waitSlots][turnSlots]float64 // the chance to draw a winner, by their number and the draws left
	filled uint64                        // the rows of hits that are
	worths []worth
	rows   []Odds
	after  [tile.Kinds][turnSlots]Odds // scratch: the odds after each draw of one hand
	bySize [waitSlots]Odds             // scratch, left at zero: weights for each row of hits
}

func (s *sweep) run(ctx context.Context, graph *handgraph.Graph, v *view, options Options) error {
	s.graph, s.draws, s.mayPass, s.filled = graph, options.Draws, options.Model == Full && !v.closed, 0
	s.pricer.reset(v, options.Model)
	for left := range s.draws + 1 {
		s.unseen[left] = float64(s.pricer.total - s.draws + left)
	}
	size := 0
	for i := range graph.Nodes {
		size += s.turns(&graph.Nodes[i])
	}
	s.worths, s.rows = slices.Grow(s.worths[:0], len(graph.Nodes)), slices.Grow(s.rows[:0], size)
	for i := range graph.Nodes {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		n := &graph.Nodes[i]
		start, turns := len(s.rows), s.turns(n)
		if turns == 0 {
			s.worths = append(s.worths, s.wait(n))
			continue
		}
		s.rows = s.rows[:start+turns]
		switch row := s.rows[start:]; {
		case n.Detour || s.mayPass:
			s.choosing(row, n)
		case n.Shanten == 1:
			s.lastStep(row, n)
		default:
			s.forced(row, n)
		}
		s.worths = append(s.worths, worth{row: int32(start)})
	}
	return nil
}

// turns is the length of a hand's row, or 0 for a fixed wait.
func (s *sweep) turns(n *handgraph.Node) int {
	if n.Shanten == 0 && !n.Detour {
		return 0
	}
	return s.draws - int(n.Depth) + 1
}

// wait values a tenpai hand that will not change.
func (s *sweep) wait(n *handgraph.Node) worth {
	w := worth{row: fixedWait}
	for _, d := range s.graph.Draws(n) {
		if price := s.pricer.price(n, d.Kind); price > 0 {
			w.wait += d.Copies
			w.price += float64(d.Copies) * price
		}
	}
	w.price /= float64(max(w.wait, 1))
	if s.filled>>w.wait&1 == 0 {
		s.filled |= 1 << w.wait
		hits := &s.hits[w.wait]
		for left := 1; left <= s.draws; left++ {
			hits[left] = hits[left-1] + min(1, float64(w.wait)/s.unseen[left])*(1-hits[left-1])
		}
	}
	return w
}

// read fills row with a hand's odds.
func (s *sweep) read(row []Odds, node int32) {
	w := s.worths[node]
	if w.row != fixedWait {
		copy(row, s.rows[w.row:])
		return
	}
	for left, hit := range s.hits[w.wait][:len(row)] {
		row[left] = Odds{1, hit, hit * w.price}
	}
}

// best returns the most that the discards give of each measure, for as many turns as scratch has. It may use scratch.
func (s *sweep) best(scratch []Odds, discards []handgraph.Discard) []Odds {
	if w := s.worths[discards[0].Node]; len(discards) == 1 && w.row != fixedWait {
		return s.rows[w.row:][:len(scratch)]
	}
	s.read(scratch, discards[0].Node)
	for _, d := range discards[1:] {
		w := s.worths[d.Node]
		if w.row != fixedWait {
			row := s.rows[w.row:][:len(scratch)]
			for left := range scratch {
				scratch[left] = scratch[left].or(row[left])
			}
			continue
		}
		for left, hit := range s.hits[w.wait][:len(scratch)] {
			scratch[left] = scratch[left].or(Odds{1, hit, hit * w.price})
		}
	}
	return scratch
}

// or is the better of two choices in each measure.
func (o Odds) or(other Odds) Odds {
	if other.Tenpai > o.Tenpai {
		o.Tenpai = other.Tenpai
	}
	if other.Win > o.Win {
		o.Win = other.Win
	}
	if other.Points > o.Points {
		o.Points = other.Points
	}
	return o
}
