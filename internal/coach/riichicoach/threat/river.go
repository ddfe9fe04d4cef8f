package threat

import (
	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// Stance is what a seat has shown of its intentions.
type Stance uint8

// The stances.
const (
	Quiet Stance = iota // closed, without riichi
	Open
	Riichi
	Stances = 3
)

// earlyDiscards is how many discards count as the opening of a hand.
const earlyDiscards = 6

// river is what a seat's discards and melds show. Tiles discarded after riichi
// were not chosen, and count only as safe.
type river struct {
	stance   Stance
	discards int
	chosen   int      // discards up to riichi
	own      tile.Set // every kind discarded
	safe     tile.Set // with those that it has let pass
	stale    tile.Set // others discarded these since its hand last changed
	values   tile.Set // its value honours

	early, late, drawn tile.Set // early discards; later ones from the hand; later ones as drawn
	last               tile.Set // the latest from the hand, or the riichi tile
	latest             tile.Set // the very latest
	fromHand           int      // discards from the hand
	middlesFromHand    int      // those from 3 to 7
	streak             int      // latest discards in a row that were just drawn
	doraDiscarded      bool
	ippatsu            bool
	earlyBySuit        [suits + 1]int
	lateBySuit         [suits + 1]int
	earlyMiddles       [suits + 1]int

	melds, calls, chis int
	meldsBySuit        [suits + 1]int
	melded             tile.Set
	yakuhai, dora      int // han in the melds
	kanFu              int // 1 for an open kan of simples, doubled for orphans and for concealment
}

func (r *river) read(view *riichi.View, seat int, s *sight) {
	p := &view.Players[seat]
	r.own, r.safe, r.discards = p.Discarded, p.Discarded|p.Passed, len(p.River)
	r.values = dragons.With(view.Round.Wind()).With(view.Round.SeatWind(seat))
	for i := range p.Melds {
		r.readMeld(p.Melds[i].Meld, view.Round, seat, s)
	}
	for i, discard := range p.River {
		r.readDiscard(discard, s)
		if discard.Riichi {
			// A view does not say when calls were made, so only the plainest ends of ippatsu are seen.
			r.ippatsu = i == len(p.River)-1 && !discard.Called && view.Phase != riichi.Discarding
			break
		}
	}
	switch {
	case p.Riichi != riichi.NoRiichi:
		r.stance = Riichi
		return
	case r.calls > 0:
		r.stance = Open
	}
	for other := range view.Players {
		tiles, since := view.Players[other].River, r.streak
		if n := len(tiles); n > 0 && p.Passed.Has(tiles[n-1].Tile.Kind()) {
			since++
		}
		for _, discard := range tiles[max(0, len(tiles)-since):] {
			r.stale = r.stale.With(discard.Tile.Kind())
		}
	}
}

func (r *river) readDiscard(discard riichi.RiverTile, s *sight) {
	k := discard.Tile.Kind()
	r.chosen++
	r.latest = only(k)
	r.doraDiscarded = r.doraDiscarded || s.dora[k] > 0 || discard.Tile.IsRed()
	if r.streak++; !discard.Drawn {
		r.streak, r.last = 0, only(k)
		r.fromHand++
		r.middlesFromHand += (middles & only(k)).Len()
	}
	if r.chosen <= earlyDiscards {
		r.early |= only(k)
		r.earlyBySuit[k.Suit()]++
		r.earlyMiddles[k.Suit()] += (middles & only(k)).Len()
		return
	}
	r.lateBySuit[k.Suit()]++
	if discard.Drawn {
		r.drawn |= only(k)
	} else {
		r.late |= only(k)
	}
}

func (r *river) readMeld(meld tile.Meld, round riichi.Round, seat int, s *sight) {
	k, call := meld.First(), meld.Call()
	r.melds++
	r.meldsBySuit[k.Suit()]++
	r.dora += meld.Reds()
	if call != tile.Ankan {
		r.calls++
	}
	if call == tile.Chi {
		r.chis++
		r.melded |= 7 << k
		r.dora += int(s.dora[k] + s.dora[k+1] + s.dora[k+2])
		return
	}
	r.melded |= only(k)
	r.dora += 3 * int(s.dora[k])
	if call != tile.Pon {
		r.dora += int(s.dora[k])
		r.kanFu += (1 + int(call-tile.Kan)) * (1 + (tile.Orphans & only(k)).Len())
	}
	r.yakuhai += (r.values & only(k)).Len()
	if k == round.Wind() && k == round.SeatWind(seat) {
		r.yakuhai++
	}
}

// needsYaku reports whether the hand is open and its melds give it no yaku.
func (r *river) needsYaku() bool { return r.stance == Open && r.yakuhai == 0 }

func (r *river) looksTanyao() bool { return r.stance == Open && r.melded&tile.Orphans == 0 }

// toitoi is how many triplets after the first are melded, in an open hand with no run.
func (r *river) toitoi() float64 {
	if r.stance != Open || r.chis > 0 {
		return 0
	}
	return float64(r.melds - 1)
}

// oddness is how many middle tiles the seat threw early, as seven pairs and outside hands do.
func (r *river) oddness() float64 {
	return float64(r.earlyMiddles[tile.Man] + r.earlyMiddles[tile.Pin] + r.earlyMiddles[tile.Sou])
}

// suji is the numbers on which every two-sided wait would also wait on one of safe.
func suji(safe tile.Set) tile.Set {
	return (above(safe, 3) | lowSide) & (below(safe, 3) | highSide)
}
