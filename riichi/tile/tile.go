// Package tile holds the tiles of riichi mahjong, the melds made of them, and
// the notations that people write them in.
//
// Tiles are printed in mpsz: a number and then its suit, m (characters),
// p (circles), s (bamboo) or z (honours, 1 to 7 for east, south, west, north,
// white, green and red). A red five is 0.
package tile

import (
	"cmp"
	"slices"
)

// Suit is one of the three numbered suits, or the honours.
type Suit uint8

// The suits, in the order that hands are printed in.
const (
	Man Suit = iota
	Pin
	Sou
	Honours
)

const suitLetters = "mpsz"

// String is the suit's letter in mpsz.
func (s Suit) String() string { return suitLetters[s : s+1] }

// Kind is a tile's face without its colour: 0-8 are 1m-9m, 9-17 are 1p-9p,
// 18-26 are 1s-9s and 27-33 are the honours.
type Kind uint8

// The honours.
const (
	East Kind = 27 + iota
	South
	West
	North
	White
	Green
	Red
)

const (
	// Kinds is the number of kinds.
	Kinds = 34
	// Copies is how many tiles there are of each kind.
	Copies = 4
)

// NewKind returns the kind with that number, from 1 to 9, or to 7 for honours.
// It panics on any other.
func NewKind(suit Suit, number int) Kind {
	if !exists(suit, number) {
		panic("tile: no such kind")
	}
	return Kind(9*int(suit) + number - 1)
}

func exists(suit Suit, number int) bool {
	return number >= 1 && number <= 9 && 9*int(suit)+number <= Kinds
}

// Suit is the kind's suit.
func (k Kind) Suit() Suit { return Suit(k / 9) }

// Number is the kind's number in mpsz, from 1.
func (k Kind) Number() int { return int(k%9) + 1 }

// Tile is the plain tile of this kind.
func (k Kind) Tile() Tile { return Tile(k) }

// String is the kind in mpsz, such as "5m".
func (k Kind) String() string { return k.Tile().String() }

// Tile is a tile as a player sees it. A plain tile has the value of its Kind,
// and the red fives follow.
type Tile uint8

// The red fives.
const (
	RedMan Tile = Kinds + iota
	RedPin
	RedSou
)

func redFive(suit Suit) Tile { return RedMan + Tile(suit) }

// IsRed reports whether t is a red five.
func (t Tile) IsRed() bool { return t >= RedMan }

// Kind is the tile's kind; that of a red five is the five.
func (t Tile) Kind() Kind {
	if t.IsRed() {
		return Kind(9*(t-RedMan) + 4)
	}
	return Kind(t)
}

// Dora is the kind that t makes dora when it is the indicator.
func (t Tile) Dora() Kind {
	switch k := t.Kind(); {
	case k == North:
		return East
	case k == Red:
		return White
	case k.Number() == 9:
		return k - 8
	default:
		return k + 1
	}
}

func (t Tile) digit() byte {
	if t.IsRed() {
		return '0'
	}
	return '0' + byte(t.Kind().Number())
}

// String is the tile in mpsz, such as "5m" or "0p".
func (t Tile) String() string { return string(t.digit()) + t.Kind().Suit().String() }

// MarshalText writes the tile in mpsz.
func (t Tile) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads one tile in any form that Parse takes.
func (t *Tile) UnmarshalText(text []byte) (err error) {
	*t, err = ParseOne(string(text))
	return err
}

// Compare orders tiles as hands are printed: by kind, a red five before the plain ones.
func Compare(a, b Tile) int {
	return cmp.Or(cmp.Compare(a.Kind(), b.Kind()), cmp.Compare(b, a))
}

// Format writes tiles in mpsz, sorted: "123m406p789s1122z".
func Format(tiles []Tile) string {
	sorted := slices.Clone(tiles)
	slices.SortFunc(sorted, Compare)
	text := make([]byte, 0, len(tiles)+len(suitLetters))
	for i, t := range sorted {
		text = append(text, t.digit())
		if suit := t.Kind().Suit(); i+1 == len(sorted) || sorted[i+1].Kind().Suit() != suit {
			text = append(text, suitLetters[suit])
		}
	}
	return string(text)
}
