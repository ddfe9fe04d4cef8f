package riichidrill

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/riichi/tile"
)

// win builds a winning hand of a common kind. Easy ones are closed and have few fu, and hard ones have kans and honba.
func (d dealer) win() candidate {
	b := box{dealer: d}
	w := &win{Tsumo: d.chance(0.45), Winds: history.Tiles{(tile.East + tile.Kind(d.random.IntN(4))).Tile(), (tile.East + tile.Kind(d.random.IntN(2))).Tile()}}
	open := d.chance(byLevel(d, 0.15, 0.4, 0.5))
	if !open && d.chance(0.12) {
		for range 7 {
			w.Concealed = append(w.Concealed, b.take(anyKind, 2)...)
		}
	} else if !b.standard(w, open) {
		return candidate{}
	}
	if len(w.Concealed) == 0 {
		return candidate{}
	}
	for suit := range tile.Suit(3) {
		if i := slices.Index(w.Concealed, tile.NewKind(suit, 5).Tile()); i >= 0 && d.chance(float64(b.used[w.Concealed[i]])/4) {
			w.Concealed[i] = tile.RedMan + tile.Tile(suit)
		}
	}
	last, winner := len(w.Concealed)-1, d.random.IntN(len(w.Concealed))
	w.Concealed[last], w.Concealed[winner] = w.Concealed[winner], w.Concealed[last]
	if !open && d.chance(0.75) {
		if w.Flags = "riichi"; d.chance(0.15) {
			w.Flags += " ippatsu"
		}
	}
	for range 1 + strings.Count(w.Melds, "kan") {
		if w.Dora = append(w.Dora, b.take(anyKind, 1)...); w.Flags != "" {
			w.Ura = append(w.Ura, b.take(anyKind, 1)...)
		}
	}
	if d.level == hard && d.chance(0.3) {
		w.Honba = 1 + d.random.IntN(3)
	}
	s, err := solveScore(w)
	if err != nil || !s.fitsRedFives() {
		return candidate{}
	}
	weight := 1.0
	switch {
	case s.sheet.Limit != "":
		weight = 0.4
	case s.sheet.Fu >= 50:
		weight = byLevel(d, 0, 1.0, 2)
	}
	return candidate{position{Win: w}, s.spot(), weight}
}

// standard gives a win four sets and a pair. An open one is built around a yaku.
func (b *box) standard(w *win, open bool) bool {
	from, triplets, valued := anyKind, byLevel(b.dealer, 0.1, 0.22, 0.4), false
	switch plan := b.random.Float64(); {
	case plan < 0.2:
		from = simples
	case plan < 0.3:
		from = suitOf(b.random.IntN(3)) | honours
	case plan < 0.36 && open:
		triplets = 1
	default:
		valued = open || b.chance(0.1)
	}
	w.Concealed = b.take(from, 2)
	var melds []string
	for i := range 4 {
		var set []tile.Tile
		if i == 0 && valued {
			set = b.take(tile.Set(7<<tile.White).With(w.Winds[0].Kind()).With(w.Winds[1].Kind()), 3)
		} else {
			set = b.set(from, triplets)
		}
		if set == nil {
			return false
		}
		called := open && (i == 0 || i < 3 && b.chance(0.4))
		call := tile.Chi
		if set[0] == set[1] {
			if call = tile.Pon; b.chance(byLevel(b.dealer, 0, 0.08, 0.25)) {
				if fourth := b.take(tile.Set(0).With(set[0].Kind()), 1); fourth != nil {
					if set, call = append(set, fourth...), tile.Kan; !called {
						call = tile.Ankan
					}
				}
			}
		}
		if meld, err := tile.NewMeld(call, set...); err == nil && (called || call == tile.Ankan) {
			melds = append(melds, meld.String())
		} else {
			w.Concealed = append(w.Concealed, set...)
		}
	}
	w.Melds = strings.Join(melds, " ")
	return true
}

// fitsRedFives reports whether no suit shows four plain fives, since the box has three and a red one.
func (s *scoring) fitsRedFives() bool {
	tiles := slices.Concat(s.Concealed, s.Dora, s.Ura)
	for _, meld := range s.hand.Melds {
		tiles = append(tiles, meld.Tiles()...)
	}
	var copies [tile.RedSou + 1]int
	for _, t := range tiles {
		if copies[t]++; copies[t] == tile.Copies && t.Kind() < tile.East && t.Kind().Number() == 5 {
			return false
		}
	}
	return true
}
