package shanten

import (
	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/riichi/distance"
	"github.com/parlor/parlor/riichi/tile"
)

// Outlook is how a hand stands before its draw.
type Outlook struct {
	Shanten int
	// Effective is the kinds that lower Shanten; at tenpai, the waits. A kind is
	// listed even if every other copy has been seen, but not if the hand holds all four.
	Effective tile.Set
	// Unseen is the number of effective tiles that are neither in the hand nor seen.
	Unseen int
}

// Discard is the outlook that discarding a kind leaves. The discarded tile counts as seen.
type Discard struct {
	Kind tile.Kind
	Outlook
}

// Effective returns the outlook of a hand that has not drawn: one of 1, 4, 7, 10
// or 13 tiles. Seen is every other visible tile: melds, discards and dora
// indicators, or nil for none. It refuses a fifth copy across the two.
func Effective(hand, seen *tile.Counts) (Outlook, error) {
	var h distance.Hand
	live, err := loadInView(&h, hand, seen)
	if err != nil {
		return Outlook{}, err
	}
	if h.Len()%3 != 1 {
		return Outlook{}, message.Refuse("refusals/riichi.must_discard", "count", h.Len())
	}
	return counted(h.Outlook(), live), nil
}

// AppendDiscards appends to discards an entry for each kind in a hand that has
// drawn, in ascending order; there are at most 14. Seen is as for Effective.
func AppendDiscards(discards []Discard, hand, seen *tile.Counts) ([]Discard, error) {
	var h distance.Hand
	live, err := loadInView(&h, hand, seen)
	if err != nil {
		return discards, err
	}
	if h.Len()%3 != 2 {
		return discards, message.Refuse("refusals/riichi.not_drawn", "count", h.Len())
	}
	var outlooks [distance.MostTiles]distance.Outlook
	h.Discards(&outlooks)
	next := 0
	for kind := range tile.Set(h.Tally().Held()).All() {
		discards = append(discards, Discard{kind, counted(outlooks[next], live)})
		next++
	}
	return discards, nil
}

// loadInView loads a hand, and returns the tiles that its player cannot see.
func loadInView(h *distance.Hand, hand, seen *tile.Counts) (distance.Tally, error) {
	if !load(h, hand) {
		return distance.Tally{}, refusal(hand)
	}
	return unseen(hand, seen)
}

func unseen(hand, seen *tile.Counts) (distance.Tally, error) {
	if seen == nil {
		seen = &tile.Counts{}
	}
	var left [tile.Kinds]uint8
	for k := range left {
		copies := tile.Copies - int(hand[k]) - int(seen[k])
		if copies < 0 {
			return distance.Tally{}, message.Refuse("refusals/riichi.fifth_copy", "tile", tile.Kind(k).String())
		}
		left[k] = uint8(copies)
	}
	tally, _ := distance.NewTally(&left)
	return tally, nil
}

func counted(o distance.Outlook, unseen distance.Tally) Outlook {
	return Outlook{o.Shanten, tile.Set(o.Effective), unseen.Among(o.Effective)}
}
