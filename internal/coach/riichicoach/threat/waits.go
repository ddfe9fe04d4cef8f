package threat

import "github.com/parlor/parlor/riichi/tile"

// form is a kind of wait.
type form uint8

const (
	ryanmen form = iota
	kanchan
	penchan
	shanpon
	tanki
	honourShanpon
	honourTanki
	forms
)

// Shape is the unfinished part of a tenpai hand. Each pair of a shanpon is a shape of its own.
type Shape struct {
	Waits     tile.Set
	form      form
	low, high tile.Kind // the tiles held; the same for a pair or a single
	wait      tile.Kind // the lowest of Waits
	held      tile.Set
	beside    tile.Set // one step from what is held
}

// Shapes is every shape.
var Shapes = allShapes()

func allShapes() (shapes [2*tile.Kinds + suits*(8+7)]Shape) {
	n := 0
	add := func(f form, low, high, wait tile.Kind, waits tile.Set) {
		held := only(low) | only(high)
		shapes[n] = Shape{waits, f, low, high, wait, held, around(held, 1) &^ held &^ waits}
		n++
	}
	for k := range tile.Kind(tile.Kinds) {
		if k >= tile.East {
			add(honourShanpon, k, k, k, only(k))
			add(honourTanki, k, k, k, only(k))
			continue
		}
		add(shanpon, k, k, k, only(k))
		add(tanki, k, k, k, only(k))
		switch number := k.Number(); {
		case number == 1:
			add(penchan, k, k+1, k+2, only(k+2))
		case number == 8:
			add(penchan, k, k+1, k-1, only(k-1))
		case number < 8:
			add(ryanmen, k, k+1, k-1, only(k-1)|only(k+2))
		}
		if k.Number() < 8 {
			add(kanchan, k, k+2, k+1, only(k+1))
		}
	}
	return shapes
}

// ways is how many ways the unseen tiles can make the shape.
func (s *Shape) ways(unseen *tile.Counts) int {
	n := int(unseen[s.low])
	switch s.form {
	case tanki, honourTanki:
		return n
	case shanpon, honourShanpon:
		return n * (n - 1) / 2
	default:
		return n * int(unseen[s.high])
	}
}

func (t *Table) readWaits(seat int) {
	waits, total := &t.Opponents[seat].Waits, 0.0
	for i := range Shapes {
		var tells Tells
		shape := &Shapes[i]
		ways := t.ShapeTells(seat, shape, &tells)
		if ways == 0 {
			continue
		}
		weight := float64(ways) * quickExp(tells.Sum)
		total += weight
		waits[shape.wait] += weight
		if shape.form == ryanmen {
			waits[shape.high+1] += weight
		}
	}
	for k, weight := range waits {
		if weight == 0 {
			continue
		}
		var tells Tells
		t.RonTells(seat, tile.Kind(k), &tells)
		odds := quickExp(tells.Sum) * weight / total
		waits[k] = odds / (1 + odds)
	}
}

// ShapeTells sums to the log of the weight of one way of holding a shape, and
// returns the number of ways: 0, adding nothing, if the seat cannot ron with it.
func (t *Table) ShapeTells(seat int, s *Shape, tells *Tells) (ways int) {
	r, w, o := &t.rivers[seat], &t.model.Shape, &t.Opponents[seat]
	single := s.form == tanki || s.form == honourTanki
	if ways = s.ways(&t.unseen); ways == 0 || s.Waits&r.safe != 0 || r.melds == 4 && !single {
		return 0
	}
	tells.add(&w.Form[s.form], 1)
	tells.when(&w.Stale, s.Waits&r.stale != 0)
	tells.when(&w.HoldsDora, s.held&t.doraKinds != 0)
	if s.form != ryanmen {
		tells.when(&w.PoorWithoutRiichi, r.stance != Riichi)
		tells.add(&w.PoorCopiesGone, float64(t.onTable(s.wait)))
	}
	if s.low == s.high {
		tells.add(&w.PairToitoi, r.toitoi())
	}
	tells.when(&w.TankiDora, single && s.held&t.doraKinds != 0)
	if s.low >= tile.East {
		tells.add(&w.HonourFlush, o.anyFlush())
		if !single && s.held&r.values != 0 {
			tells.add(&w.ValuePair, 1)
			tells.when(&w.ValuePairNeeded, r.needsYaku() && !r.looksTanyao())
		}
		return ways
	}
	otherFlush := o.anyFlush() - o.Flush[s.low.Suit()]
	tells.add(&w.OtherFlush, otherFlush)
	tells.when(&w.NearMeld, (s.held|s.Waits)&r.melded != 0)
	t.neighbourTells(r, s, tells)
	return ways
}

// neighbourTells weighs a numbered shape by the discards near it: players keep
// what works with their shapes for longest, and do not refuse a better wait.
func (t *Table) neighbourTells(r *river, s *Shape, tells *Tells) {
	w := &t.model.Shape
	if s.low == s.high {
		tells.when(&w.PairBesideEarly, s.beside&r.early&^r.last != 0)
		tells.when(&w.PairNearEarly, around(s.held, 2)&r.early != 0)
		tells.when(&w.PairMiddle, s.held&middles != 0)
	} else {
		tells.when(&w.HoldsEarly, s.held&r.early&^r.last != 0)
		tells.when(&w.HoldsLate, s.held&r.late&^r.last != 0)
		tells.when(&w.HoldsDrawn, s.held&r.drawn != 0)
		tells.when(&w.HoldsLast[min(s.form, kanchan)], s.held&r.last != 0)
	}
	switch s.form {
	case ryanmen:
		tells.when(&w.RyanmenNearEarly, around(s.held, 2)&^s.Waits&r.early != 0)
	case kanchan:
		tells.when(&w.KanchanRefusedBetter, s.beside&(r.early|r.late|r.drawn)&^terminals != 0)
		tells.when(&w.KanchanFromLast, around(s.Waits, 3)&r.last != 0)
		tells.when(&w.KanchanCentral, s.Waits&centrals != 0)
	}
}

// RonTells sums to the log of what turns a kind's share of the shapes into the
// odds of a ron, allowing for many-sided waits, furiten and the want of a yaku.
func (t *Table) RonTells(seat int, k tile.Kind, tells *Tells) {
	r, w := &t.rivers[seat], &t.model.Ron
	tells.add(&w.Base[r.stance], 1)
	tells.when(&w.TanyaoOrphan, r.looksTanyao() && (tile.Orphans&^r.values).Has(k))
	tells.when(&w.NoYakuShown, r.needsYaku() && !r.looksTanyao() && !r.values.Has(k))
}
