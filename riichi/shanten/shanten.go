// Package shanten says exactly how far a riichi hand is from tenpai, and which
// tiles bring it closer.
//
// A hand is its 1 to 14 concealed tiles; the sets that it is too small for
// count as melds. No complete hand uses five of a kind, so a hand that holds all
// four copies of its only wait is not tenpai. As on Tenhou, only concealed
// copies count for this: beside a pon of 7z, a single 7z is tenpai, on a wait
// with no unseen copy.
//
// Counts are passed by pointer for speed, and are neither changed nor kept.
// Every function is safe for concurrent use, and allocates only to refuse a
// hand or to grow the slice that it was given.
package shanten

import (
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/distance"
	"github.com/parlor/parlor/riichi/tile"
)

const (
	// Complete is the shanten of a winning hand.
	Complete = -1
	// Tenpai is the shanten of a hand that is one tile from winning.
	Tenpai = 0
	// Never is the shanten of seven pairs and of thirteen orphans for a hand of
	// under 13 tiles. It is greater than any other.
	Never = 99
)

var _ = [1]int{}[Never-distance.Never] // compiles only while the two agree

// Forms is a hand's shanten for each shape of complete hand.
type Forms struct {
	Standard        int // four sets and a pair
	SevenPairs      int // of seven different kinds
	ThirteenOrphans int
}

// Least is the hand's shanten.
func (f Forms) Least() int { return min(f.Standard, f.SevenPairs, f.ThirteenOrphans) }

// Of returns a hand's shanten, before or after its draw. It refuses a fifth
// copy, and a number of tiles that is over 14 or a multiple of three.
func Of(hand *tile.Counts) (Forms, error) {
	var h distance.Hand
	if !load(&h, hand) {
		return Forms{}, refusal(hand)
	}
	return Forms{h.Standard(), h.SevenPairs(), h.ThirteenOrphans()}, nil
}

func load(h *distance.Hand, hand *tile.Counts) bool {
	return h.Set((*[tile.Kinds]uint8)(hand)) && h.Len()%3 != 0
}

// refusal says why a hand did not load.
func refusal(hand *tile.Counts) error {
	if _, err := unseen(hand, nil); err != nil {
		return err
	}
	size := hand.Len()
	if size == 0 || size > distance.MostTiles {
		return message.Refuse("refusals/riichi.hand_size", "count", size)
	}
	return message.Refuse("refusals/riichi.multiple_of_three", "count", size)
}
