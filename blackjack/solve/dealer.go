package solve

import (
	"math/bits"
	"slices"

	"github.com/parlor/parlor/blackjack"
)

const (
	// maxDraws is the most cards that a dealer takes, the hole card included.
	maxDraws = 12
	// maxPartials is a power of two above the number of sets of cards on which a dealer draws again.
	maxPartials = 1024
	// busted is the place of a bust in endings.
	busted = 22
)

// endings is the chance of each final total of the dealer's. A natural counts as 21.
type endings [busted + 1]float64

// dealer lists every set of cards that the dealer can draw to one up card.
//
// Every order of a set is equally likely, so its chance is the number of orders
// that the rules permit, times a product of card counts, over a product of shoe
// sizes. Each set is a smaller one plus a card, which makes that product one
// multiplication.
type dealer struct {
	partials   []draw // sets that draw again, each after the one it extends; the first is empty
	finals     []final
	copies     [values][]uint8 // of each value in each of the finals
	groups     []group         // consecutive runs of finals, by rising number of draws
	listsBusts bool            // otherwise a bust is whatever chance is left over
	most       [values]uint8   // the most copies of each value in a set

	products [maxPartials]float64
	counts   [256]float64 // cards left, by draw.card
	scales   [22]scale    // by the size of the hand, as last used
}

// draw is a set of cards: a partial one, and one card more.
type draw struct {
	from uint16
	card uint8 // 16 times the value, plus the copies of it already drawn
}

type final struct {
	orders float64
	draw
}

type group struct{ draws, total, start, end int }

// drawn is a set of cards while the list is being made.
type drawn struct {
	final
	copies [values]uint8
	cards  hand // with the up card
}

// newDealer lists the sets that the shoe can supply, of at most limit cards.
func newDealer(rules blackjack.Rules, from *shoe, up kind, limit int, listsBusts bool) *dealer {
	d := &dealer{partials: []draw{{}}, listsBusts: listsBusts}
	level := []drawn{{final: final{orders: 1}, cards: handOf(up)}}
	var next []drawn
	var sets index
	for draws := 1; len(level) > 0; draws++ {
		sets.clear()
		next = d.extend(next[:0], &sets, level, from)
		level = level[:0]
		done := next[:0]
		for _, set := range next {
			total := set.cards.total()
			if draws < limit && (total < 17 || total == 17 && rules.HitSoft17 && set.cards.soft()) {
				level = append(level, set)
				d.partials = append(d.partials, set.draw)
			} else {
				done = append(done, set)
			}
		}
		d.addFinals(done, draws)
	}
	return d
}

// extend adds each card to each of the latest partial sets, and merges equal results.
func (d *dealer) extend(next []drawn, sets *index, level []drawn, from *shoe) []drawn {
	for i, set := range level {
		for k := range kind(values) {
			cards := set.cards.with(k)
			if from.count[k] <= from.step*int(set.copies[k]) || cards.bust() && !d.listsBusts {
				continue
			}
			if number, isNew := sets.number(cards); !isNew {
				next[number].orders += set.orders
				continue
			}
			longer := drawn{set.final, set.copies, cards}
			longer.draw = draw{uint16(len(d.partials) - len(level) + i), uint8(k)<<4 | set.copies[k]}
			longer.copies[k]++
			d.most[k] = max(d.most[k], longer.copies[k])
			next = append(next, longer)
		}
	}
	return next
}

func (d *dealer) addFinals(done []drawn, draws int) {
	d.finals = slices.Grow(d.finals, len(done))
	var totals uint32 // a bit for each that occurs
	for i := range done {
		totals |= 1 << min(done[i].cards.total(), busted)
	}
	for ; totals != 0; totals &= totals - 1 {
		g := group{draws: draws, total: bits.TrailingZeros32(totals), start: len(d.finals)}
		for i := range done {
			if min(done[i].cards.total(), busted) == g.total {
				d.finals = append(d.finals, done[i].final)
				for k, copies := range done[i].copies {
					d.copies[k] = append(d.copies[k], copies)
				}
			}
		}
		g.end = len(d.finals)
		d.groups = append(d.groups, g)
	}
}

// scale is the chance of one given order of each number of cards, per unit of product.
type scale struct {
	left  int // the cards in the shoe that it is for
	draws [maxDraws + 1]float64
}

func (d *dealer) scale(from *shoe, h hand) *[maxDraws + 1]float64 {
	s := &d.scales[int(h.size)%len(d.scales)]
	if left := from.left(h); s.left != left {
		*s = scale{left: left, draws: [maxDraws + 1]float64{1}}
		for draws := 1; draws <= maxDraws && left > 0; draws, left = draws+1, left-from.step {
			s.draws[draws] = s.draws[draws-1] / float64(left)
		}
	}
	return &s.draws
}

// load computes the products of the partial sets for what h leaves in the shoe.
func (d *dealer) load(from *shoe, h hand) {
	step := float64(from.step)
	for k := range kind(values) {
		// A count passes zero before it turns negative, so such a product stays zero.
		left := float64(from.copiesLeft(h, k))
		for copies := range d.most[k] {
			d.counts[uint8(k)<<4|copies] = left
			left -= step
		}
	}
	products, counts := &d.products, &d.counts
	products[0] = 1
	sets := d.partials[1:]
	out := products[1:][:len(sets)]
	for i, set := range sets {
		out[i] = products[set.from%maxPartials] * counts[set.card]
	}
}

// play returns how the dealer ends, drawing from what h leaves in the shoe.
// Totals below lowest may be counted as busts, which saves summing them.
func (d *dealer) play(from *shoe, h hand, lowest int) (ends endings) {
	d.load(from, h)
	scale := d.scale(from, h)
	for _, g := range d.groups {
		if g.total >= lowest || d.listsBusts {
			ends[g.total] += scale[g.draws] * d.sum(d.finals[g.start:g.end])
		}
	}
	d.fillBust(&ends, 1)
	return ends
}

// sum keeps two running sums, since one addition would wait for the last.
func (d *dealer) sum(finals []final) float64 {
	var even, odd float64
	for ; len(finals) > 1; finals = finals[2:] {
		even += d.product(&finals[0])
		odd += d.product(&finals[1])
	}
	if len(finals) > 0 {
		even += d.product(&finals[0])
	}
	return even + odd
}

func (d *dealer) product(f *final) float64 {
	return f.orders * d.products[f.from%maxPartials] * d.counts[f.card]
}

// weights is a factor for each set, by its size and then by its copies of one value.
type weights [maxDraws + 1][16]float64

// playWeighted is play with each set's chance multiplied by its weight. The
// weight of the empty set must be the mean weight of the final ones.
func (d *dealer) playWeighted(from *shoe, h hand, lowest int, value kind, by *weights) (ends endings) {
	d.load(from, h)
	scale := d.scale(from, h)
	for _, g := range d.groups {
		if g.total >= lowest || d.listsBusts {
			ends[g.total] += scale[g.draws] * d.weightedSum(d.finals[g.start:g.end], d.copies[value][g.start:], &by[g.draws])
		}
	}
	d.fillBust(&ends, by[0][0])
	return ends
}

func (d *dealer) weightedSum(finals []final, copies []uint8, weight *[16]float64) float64 {
	var even, odd float64
	copies = copies[:len(finals)]
	for i := 1; i < len(finals); i += 2 {
		even += d.product(&finals[i-1]) * weight[copies[i-1]%16]
		odd += d.product(&finals[i]) * weight[copies[i]%16]
	}
	if last := len(finals) - 1; last%2 == 0 {
		even += d.product(&finals[last]) * weight[copies[last]%16]
	}
	return even + odd
}

func (d *dealer) fillBust(ends *endings, whole float64) {
	if !d.listsBusts {
		for _, chance := range ends[:busted] {
			whole -= chance
		}
		ends[busted] = max(whole, 0)
	}
}

// longest is the most cards in a listed set.
func (d *dealer) longest() int {
	if len(d.groups) == 0 {
		return 0
	}
	return d.groups[len(d.groups)-1].draws
}
