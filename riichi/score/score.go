// Package score values a winning hand of riichi mahjong: its yaku, han, fu and
// limit, and who pays what.
//
// Of checks a hand and scores it, and Explain also says how it was read and where
// each fu comes from. A search that builds only possible hands can use Unchecked
// and HasYaku, and Points to price han that it adds itself. Only Explain and
// refusals allocate.
//
// Of the ways to read a hand, the best has the most points, then a true yakuman,
// then the most han, then the most fu.
package score

import (
	"slices"

	"iter"

	"github.com/parlor/parlor/riichi/tile"
)

// Hand is a winning hand and how it was won.
type Hand struct {
	Concealed tile.Counts // with the winning tile, and without any meld
	Reds      [3]uint8    // how many of each suit's concealed fives are red
	Melds     []tile.Meld // concealed kans too
	Win       tile.Tile
	Tsumo     bool        // else ron
	Seat      tile.Kind   // a wind; East is the dealer
	Round     tile.Kind   // a wind
	Dora      []tile.Tile // indicators
	Ura       []tile.Tile // indicators, only with riichi
	Flags     Flags
}

// Add puts tiles into Concealed and Reds.
func (h *Hand) Add(tiles ...tile.Tile) {
	for _, t := range tiles {
		// Stopping at a fifth copy, which Of refuses, keeps the count from wrapping round.
		if k := t.Kind(); h.Concealed[k] <= tile.Copies {
			h.Concealed[k]++
			if t.IsRed() {
				h.Reds[k.Suit()]++
			}
		}
	}
}

// Tiles lists the concealed tiles in order, with the winning tile.
func (h *Hand) Tiles() []tile.Tile {
	var tiles []tile.Tile
	for kind, copies := range h.Concealed {
		tiles = append(tiles, slices.Repeat([]tile.Tile{tile.Kind(kind).Tile()}, int(copies))...)
	}
	for suit, reds := range h.Reds {
		if red := tile.RedMan + tile.Tile(suit); reds > 0 {
			tiles[slices.Index(tiles, red.Kind().Tile())] = red
		}
	}
	return tiles
}

// Result is the value of a hand. With no yaku it is the zero value, whatever the
// dora. A true yakuman has no han, fu, dora or lesser yaku.
type Result struct {
	Yaku    YakuSet // with each kind of dora that the hand has
	Han     int     // with dora
	Fu      int     // rounded up
	Yakuman int     // how many true yakuman the hand counts as
	Dora    int
	AkaDora int
	UraDora int
	Base    int // base points, as Pay takes them
	Points  int // what the winner collects, without honba or sticks
	Limit   Limit
	Open    bool // the hand has a meld other than a concealed kan
}

// All yields each yaku and kind of dora with its han, which is 0 for a yakuman.
func (r Result) All() iter.Seq2[Yaku, int] {
	return func(yield func(Yaku, int) bool) {
		for y := range r.Yaku.All() {
			han := y.Han(r.Open)
			if y >= Dora {
				han = [...]int{r.Dora, r.AkaDora, r.UraDora}[y-Dora]
			}
			if !yield(y, han) {
				return
			}
		}
	}
}

// Of scores a hand. It refuses one that is not complete or that contradicts
// itself; having no yaku is not an error.
func Of(h *Hand, rules Rules) (Result, error) {
	s := scorer{hand: h, rules: rules}
	err := s.checkAndScore()
	return s.result, err
}

// Unchecked scores a hand without looking for contradictions, and reports whether
// it is complete. The result means nothing if Of would refuse it for another cause.
func Unchecked(h *Hand, rules Rules) (result Result, complete bool) {
	s := scorer{hand: h, rules: rules}
	s.load()
	complete = s.score()
	return s.result, complete
}

// HasYaku reports whether the hand is complete and has a yaku. Like Unchecked, it trusts the hand.
func HasYaku(h *Hand, rules Rules) bool {
	s := scorer{hand: h, rules: rules, anyYaku: true}
	s.load()
	s.read()
	return s.best.yaku != 0
}
