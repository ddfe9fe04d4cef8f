package handgraph

import (
	"context"
	"errors"
	"math/bits"

	"github.com/parlor/parlor/internal/riichi/distance"
	"github.com/parlor/parlor/riichi/tile"
)

// ErrTooLarge is the error of a build that outgrew its limit.
var ErrTooLarge = errors.New("handgraph: too many hands")

// manner is how play goes on from a hand.
type manner uint8

const (
	direct    manner = iota // straight for a win, as broadly as Plan.Closest
	detouring               // the same, with the detour still to take
	behind                  // straight for a win after a first discard that stepped back, as Plan.Back
	manners
)

// pollEvery is how many hands are added between looks at the context.
const pollEvery = 1024

// builder walks the hands depth first, changing held and drawn as it goes.
type builder struct {
	*Graph
	ctx   context.Context
	start *Start
	plan  Plan
	limit int
	err   error

	keys        keys
	held, drawn tile.Counts
	depth       uint8
}

// Build replaces the graph with the hands that plan reaches from start. It
// returns ErrTooLarge if there are over limit, or ctx's error; the graph is then unusable.
func (g *Graph) Build(ctx context.Context, start *Start, plan Plan, limit int) error {
	g.Nodes, g.Roots, g.draws, g.discards = g.Nodes[:0], g.Roots[:0], g.draws[:0], g.discards[:0]
	g.index.reset()
	b := builder{Graph: g, ctx: ctx, start: start, plan: plan, limit: limit, err: ctx.Err(), held: start.Hand}
	b.keys.fill()
	var hand distance.Hand
	hand.Set((*[tile.Kinds]uint8)(&start.Hand))
	var k key
	for kind, copies := range start.Hand {
		k += key(copies) * b.keys.held[kind]
	}

	closest, back := direct, direct
	if plan.Detours > 0 {
		closest = detouring
	}
	if plan.Back != plan.Closest {
		back = behind
	}
	shanten := hand.Shanten()
	if hand.Len()%3 == 1 {
		m := b.mannerAt(shanten, closest)
		g.Roots = append(g.Roots, Discard{Node: b.node(&hand, k+b.keys.manner[m], m)})
		return b.err
	}
	spare := tile.Set(hand.Spare())
	for kind := range tile.Set(hand.Tally().Held()).All() {
		switch {
		case spare == 0 || spare.Has(kind):
			g.Roots = append(g.Roots, b.discard(&hand, k, kind, b.mannerAt(max(shanten, 0), closest)))
		case !start.KeepShanten:
			g.Roots = append(g.Roots, b.discard(&hand, k, kind, back))
		}
	}
	return b.err
}

// mannerAt is the manner that is left to a hand of some shanten at the present depth.
func (b *builder) mannerAt(shanten int, m manner) manner {
	if m == detouring && (int(b.depth) >= b.plan.Detours || shanten == 0 && b.start.Riichi) {
		return direct
	}
	return m
}

// discard finds or adds the node that discarding leaves. The key k has no manner in it.
func (b *builder) discard(hand *distance.Hand, k key, kind tile.Kind, m manner) Discard {
	k += b.keys.manner[m] - b.keys.held[kind]
	forget := min(b.drawn[kind], 1)
	k -= key(forget) * b.keys.drawn[kind]
	if e := b.index.find(k); e.key != 0 {
		return Discard{e.first, kind}
	}
	after := *hand
	after.Discard(uint8(kind))
	b.held[kind]--
	b.drawn[kind] -= forget
	b.depth -= forget
	node := b.node(&after, k, m)
	b.held[kind]++
	b.drawn[kind] += forget
	b.depth += forget
	return Discard{node, kind}
}

// node adds a hand that has not drawn, after all that it can become.
func (b *builder) node(hand *distance.Hand, k key, m manner) int32 {
	if b.err != nil {
		return 0
	}
	outlook := hand.Outlook()
	kinds := outlook.Effective
	if m == detouring {
		kinds = 1<<tile.Kinds - 1
	}
	if left := b.start.Draws - int(b.depth); left == 0 || left < outlook.Shanten {
		kinds = 0
	}

	first := len(b.draws)
	if outlook.Shanten == 0 && m != detouring {
		b.draws = b.appendDraws(b.draws, kinds, true)
	} else {
		first = b.follow(hand, k-b.keys.manner[m], m, outlook, kinds)
	}
	id := int32(len(b.Nodes))
	b.Nodes = append(b.Nodes, Node{
		Hand: b.held, Drawn: b.drawn, Depth: b.depth, Shanten: int8(outlook.Shanten), Detour: m == detouring,
		count: uint8(len(b.draws) - first), first: int32(first),
	})
	b.add(entry{key: k, first: id})
	return id
}

// appendDraws appends a draw for each of the kinds that has an unseen copy.
func (b *builder) appendDraws(draws []Draw, kinds uint64, wins bool) []Draw {
	for ; kinds != 0; kinds &= kinds - 1 {
		kind := bits.TrailingZeros64(kinds)
		if copies := b.start.Unseen[kind] - b.drawn[kind]; copies > 0 {
			draws = append(draws, Draw{Kind: tile.Kind(kind), Copies: copies, Wins: wins})
		}
	}
	return draws
}

// follow adds all that comes of drawing the kinds, then the draws themselves, and returns where those start.
func (b *builder) follow(hand *distance.Hand, k key, m manner, outlook distance.Outlook, kinds uint64) int {
	var buffer [tile.Kinds]Draw
	draws := b.appendDraws(buffer[:0], kinds, false)
	if breadth := b.breadth(m); breadth.Samples > 0 && int(b.depth) >= breadth.SampleFrom {
		draws = sample(draws, breadth.Samples, k)
	}
	b.depth++
	for i := range draws {
		d := &draws[i]
		next, shanten := m, outlook.Shanten-1
		if !tile.Set(outlook.Effective).Has(d.Kind) {
			next, shanten = direct, outlook.Shanten
		}
		drawn := k + b.keys.held[d.Kind] + b.keys.drawn[d.Kind]
		e := *b.index.find(drawn + b.keys.manner[next])
		if e.key == 0 {
			e = b.choose(hand, drawn, d.Kind, next, shanten)
		}
		d.Wins, d.first, d.count = shanten < 0, e.first, e.count
	}
	b.depth--
	first := len(b.draws)
	b.draws = append(b.draws, draws...)
	return first
}

// choose adds the discards that follow a draw, which brings the hand to key k and that shanten.
func (b *builder) choose(before *distance.Hand, k key, draw tile.Kind, m manner, shanten int) entry {
	if b.err != nil {
		return entry{}
	}
	hand := *before
	hand.Draw(uint8(draw))
	b.held[draw]++
	b.drawn[draw]++

	var buffer [distance.MostTiles]Discard
	discards := buffer[:0]
	spare := hand.Spare()
	if most := b.breadth(m).Discards; most > 0 && bits.OnesCount64(spare) > most {
		spare = b.widest(&hand, spare, most)
	}
	next := b.mannerAt(shanten, m)
	for rest := spare; rest != 0; rest &= rest - 1 {
		discards = append(discards, b.discard(&hand, k, tile.Kind(bits.TrailingZeros64(rest)), next))
	}
	if m == detouring {
		// A step back may want its discard again, so it must not be one that Drawn would forget.
		for rest := hand.Tally().Held() &^ spare; rest != 0; rest &= rest - 1 {
			if kind := tile.Kind(bits.TrailingZeros64(rest)); b.drawn[kind] == 0 {
				discards = append(discards, b.discard(&hand, k, kind, direct))
			}
		}
	}

	b.held[draw]--
	b.drawn[draw]--
	e := entry{k + b.keys.manner[m], int32(len(b.discards)), uint8(len(discards))}
	b.discards = append(b.discards, discards...)
	b.add(e)
	return e
}

func (b *builder) add(e entry) {
	b.index.add(e)
	switch {
	case b.err != nil:
	case b.index.used > b.limit:
		b.err = ErrTooLarge
	case b.index.used%pollEvery == 0:
		b.err = b.ctx.Err()
	}
}
