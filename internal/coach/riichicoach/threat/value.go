package threat

import (
	"github.com/parlor/parlor/riichi/tile"
)

// ValueUnit is the points that one unit of a value's tells stands for, when a seat wins by ron.
func (t *Table) ValueUnit(seat int) float64 {
	if seat == t.dealer {
		return 1500
	}
	return 1000
}

// points turns a sum of value tells into points, which are never less than the cheapest hand's.
func (t *Table) points(seat int, sum float64) float64 { return max(1, sum) * t.ValueUnit(seat) }

// meanPoints is the value of a seat's ron over all its waits, so many go-arounds ahead.
func (t *Table) meanPoints(seat, ahead int) float64 {
	var hand Tells
	t.HandValueTells(seat, ahead, &hand)
	return t.points(seat, hand.Sum+t.meanTileValue(seat))
}

func (t *Table) meanTileValue(seat int) float64 {
	sum, total := 0.0, 0.0
	for k, chance := range &t.Opponents[seat].Waits {
		if chance > 0 {
			var tells Tells
			t.TileValueTells(seat, tile.Tile(k), &tells)
			if t.redsUnseen.Has(tile.Kind(k)) {
				tells.add(&t.model.Value.WinsOnRed, 1/float64(t.unseen[k]))
			}
			sum += chance * tells.Sum
			total += chance
		}
	}
	if total == 0 {
		return 0
	}
	return sum / total
}

// HandValueTells and TileValueTells sum to the value of a ron, in ValueUnit.
// These are the tells that do not depend on the winning tile, so many go-arounds ahead.
func (t *Table) HandValueTells(seat, ahead int, tells *Tells) {
	r, w, o := &t.rivers[seat], &t.model.Value, &t.Opponents[seat]
	tells.add(&w.Base[r.stance], 1)
	tells.when(&w.Ippatsu, r.ippatsu && ahead == 0)
	tells.when(&w.Dealer, seat == t.dealer && r.stance == Riichi)
	tells.add(&w.DoraShown, float64(r.dora))
	tells.add(&w.Yakuhai, float64(r.yakuhai))
	tells.add(&w.DoraUnseen[r.stance], float64(t.doraUnseen*(13-3*r.melds))/float64(max(1, t.unseenTotal)))
	tells.add(&w.Flush, o.anyFlush())
	tells.add(&w.Toitoi, r.toitoi())
	tells.add(&w.KanFu, float64(r.kanFu))
	tells.when(&w.TwoDragons, (r.melded&dragons).Len() >= 2)
	if r.stance == Riichi {
		tells.add(&w.KanUra, float64(t.kanDora))
	} else {
		tells.add(&w.Later[r.stance], t.newShare(seat, ahead))
	}
}

// TileValueTells adds what the winning tile says of the value.
func (t *Table) TileValueTells(seat int, x tile.Tile, tells *Tells) {
	r, w, k := &t.rivers[seat], &t.model.Value, x.Kind()
	tells.add(&w.WinsOnDora, float64(t.dora[k]))
	tells.when(&w.WinsOnRed, x.IsRed())
	tells.when(&w.WinsNearDora, (around(t.doraKinds, 1) | around(t.doraKinds, 2)).Has(k))
	tells.when(&w.WinsOnValueHonour, r.values.Has(k))
	if k < tile.East {
		o := &t.Opponents[seat]
		tells.add(&w.WinsOffFlush, o.anyFlush()-o.Flush[k.Suit()])
	}
}
