package evaluator

import (
	"context"
	"slices"

	"github.com/parlor/parlor/internal/riichi/handgraph"
	"github.com/parlor/parlor/riichi/score"
	"github.com/parlor/parlor/riichi/tile"
)

const (
	// searchedShanten is the farthest hand that is searched. Beyond it, the first two steps are counted and the rest are typical.
	searchedShanten = 2
	// searchLimit is the most hands in one search.
	searchLimit = 12_000
)

// nodeLines values one hand of the graph twice: as it is, and as if some of its sets had been called.
type nodeLines struct {
	held, called line
	now          prospect // of held, with the search's draws left
	quiet        prospect // the same without riichi, for a tenpai hand
}

// search values the hands near tenpai that a holding can become. It returns a
// node for each first discard that it followed, or for kind 0 if the holding has not drawn.
func (e *Evaluator) search(h *holding, stepsBack bool) (roots [tile.Kinds]*nodeLines) {
	start := handgraph.Start{Hand: h.counts, Unseen: h.unseen, Draws: h.draws + 1, KeepShanten: !stepsBack}
	for kind, times := range e.dora {
		if times > 0 {
			start.Dora = start.Dora.With(tile.Kind(kind))
		}
	}
	if _, err := e.graph.Fit(context.Background(), &start, false, searchLimit); err != nil {
		return roots
	}
	e.nodes = slices.Grow(e.nodes[:0], len(e.graph.Nodes))[:len(e.graph.Nodes)]
	for i := range e.graph.Nodes {
		node := &e.graph.Nodes[i]
		if draws := max(0, h.draws-int(node.Depth)); node.Shanten == 0 {
			e.valueTenpai(&e.nodes[i], node, h, draws)
		} else {
			e.valueShort(&e.nodes[i], node, h, draws)
		}
	}
	for _, root := range e.graph.Roots {
		roots[root.Kind] = &e.nodes[root.Node]
	}
	return roots
}

// valueShort values a hand short of tenpai. A call leads to the same tiles as a draw would, but with the hand open.
func (e *Evaluator) valueShort(out *nodeLines, node *handgraph.Node, h *holding, draws int) {
	closed := h.isClosed()
	var lines [tile.Kinds][2]line
	var heldBuffer, calledBuffer [2 * tile.Kinds]step
	held, called := heldBuffer[:0], calledBuffer[:0]
	for i, draw := range e.graph.Draws(node) {
		if draws == 0 {
			break
		}
		discards := e.graph.Discards(draw)
		first := &e.nodes[discards[0].Node]
		kept, opened := &first.held, &first.called
		if len(discards) > 1 {
			lines[i][0], lines[i][1] = *kept, *opened
			kept, opened = &lines[i][0], &lines[i][1]
			for _, discard := range discards[1:] {
				if kept.keepBetter(&e.nodes[discard.Node].held, draws-1); closed {
					opened.keepBetter(&e.nodes[discard.Node].called, draws-1)
				}
			}
		}
		copies := float32(draw.Copies)
		calls := copies * e.horizon.offered[draw.Kind][0] * callShare(&node.Hand, draw.Kind)
		if !closed {
			held = append(held, step{copies + calls, kept})
			continue
		}
		held, called = append(held, step{copies, kept}), append(called, step{copies + calls, opened})
		if calls > 0 {
			held = append(held, step{calls, opened})
		}
	}
	if out.now = e.horizon.advance(&out.held, draws, held); closed {
		e.horizon.advance(&out.called, draws, called)
	}
	out.quiet = out.now
}

// callShare is the share of the other seats from which a hand could call a kind.
func callShare(hand *tile.Counts, kind tile.Kind) float32 {
	if hand[kind] >= 2 {
		return 1
	}
	has := func(offset int) bool { return heldNear(hand, kind, offset) > 0 }
	if has(-2) && has(-1) || has(-1) && has(1) || has(1) && has(2) {
		return 1.0 / 3
	}
	return 0
}

// heldNear is the copies of the tile so many numbers away in the same suit.
func heldNear(hand *tile.Counts, kind tile.Kind, offset int) int {
	if number := kind.Number() + offset; kind >= tile.East || number < 1 || number > 9 {
		return 0
	}
	return int(hand[int(kind)+offset])
}

// valueTenpai values a tenpai hand in riichi, quiet and called. Its wait does not change.
func (e *Evaluator) valueTenpai(out *nodeLines, node *handgraph.Node, h *holding, draws int) {
	s, closed, winners := &e.stakes, h.isClosed(), e.graph.Draws(node)
	var quiet, declared, called wait
	furiten := slices.ContainsFunc(winners, func(d handgraph.Draw) bool {
		return h.discarded.Has(d.Kind) || node.Depth == 0 && node.Hand[d.Kind] < h.counts[d.Kind]
	})
	for _, winner := range winners {
		copies, offered := float32(winner.Copies), e.horizon.offered[winner.Kind]
		if furiten {
			offered = [2]float32{}
		}
		r := e.scoreWin(h, &node.Hand, winner.Kind)
		if !closed {
			if r.hasYaku {
				quiet.add(copies, offered[0], s.prize(r.han, r.fu, true), s.prize(r.han, r.fu, false))
			}
			continue
		}
		var ron prize
		if r.hasYaku {
			ron = s.prize(r.han, r.fu, false)
		}
		quiet.add(copies, offered[0], s.prize(r.han+1, r.tsumoFu(), true), ron)
		declared.add(copies, offered[1], s.riichiPrize(r.han+1, r.tsumoFu(), true), s.riichiPrize(r.han, r.fu, false))
		if r.openHan > 0 {
			called.add(copies, offered[0], s.prize(r.openHan, 30, true), s.prize(r.openHan, 30, false))
		}
	}
	out.quiet = e.horizon.await(&out.held, draws, &quiet, false)
	if out.now = out.quiet; closed {
		var inRiichi line
		out.now = e.horizon.await(&inRiichi, draws, &declared, true)
		inRiichi[0] = prospect{} // It is too late to declare.
		out.held.keepBetter(&inRiichi, draws)
		e.horizon.await(&out.called, draws, &called, false)
	}
}

// scored is a win by ron, with no riichi.
type scored struct {
	han, fu int
	hasYaku bool
	openHan int // had some of its sets been called; 0 if it would then have no yaku
}

func (s scored) tsumoFu() int {
	if s.fu == 25 {
		return s.fu
	}
	return s.fu - 10
}

func (e *Evaluator) scoreWin(h *holding, tenpai *tile.Counts, winner tile.Kind) (s scored) {
	// Houtei stands in for a yaku, so that a hand with none still gets its fu and dora.
	hand := score.Hand{
		Concealed: *tenpai, Melds: h.melds, Win: winner.Tile(), Flags: score.FlagHoutei,
		Seat: e.view.Round.SeatWind(e.view.Seat), Round: e.view.Round.Wind(), Dora: e.view.Indicators,
	}
	for suit, reds := range h.reds {
		hand.Reds[suit] = min(reds, tenpai[tile.NewKind(tile.Suit(suit), 5)])
	}
	hand.Concealed[winner]++
	result, _ := score.Unchecked(&hand, e.view.Rules.Scoring)
	if result.Yakuman > 0 {
		if s = (scored{han: mostHan, fu: 40, hasYaku: true}); result.Yaku&closedOnly == 0 {
			s.openHan = mostHan
		}
		return s
	}
	dora := result.Dora + result.AkaDora
	s = scored{han: result.Han - 1, fu: result.Fu, hasYaku: result.Han-1 > dora}
	if result.Yaku.Has(score.Chiitoitsu) {
		return s
	}
	lost := closedOnly | 1<<score.Houtei | 1<<score.Dora | 1<<score.AkaDora
	if e.view.Rules.Scoring.NoOpenTanyao {
		lost |= 1 << score.Tanyao
	}
	for yaku := range (result.Yaku &^ lost).All() {
		s.openHan += yaku.Han(true)
	}
	if s.openHan > 0 {
		s.openHan += dora
	}
	return s
}

// closedOnly is the yaku that calls would spoil, besides those that score.Yaku.Han already knows.
const closedOnly score.YakuSet = 1<<score.Sanankou | 1<<score.Suuankou | 1<<score.SuuankouTanki |
	1<<score.Kokushi | 1<<score.Kokushi13 | 1<<score.Chuuren | 1<<score.JunseiChuuren
