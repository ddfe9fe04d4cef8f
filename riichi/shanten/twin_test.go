package shanten_test

import (
	"sync"

	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// This file is shanten by its definition: the fewest tiles that a hand lacks of
// any complete hand, less one.

type suitCopies [9]uint8

// shapes lists everything that one suit of a complete hand can hold, by sets and pairs.
type shapes [5][2][]suitCopies

func listShapes(kinds int, runs bool) *shapes {
	var sets []suitCopies
	for i := range kinds {
		var triplet, run suitCopies
		triplet[i] = 3
		sets = append(sets, triplet)
		if runs && i+2 < kinds {
			run[i], run[i+1], run[i+2] = 1, 1, 1
			sets = append(sets, run)
		}
	}
	var all shapes
	var extend func(shape suitCopies, count, from int)
	extend = func(shape suitCopies, count, from int) {
		for _, copies := range shape {
			if copies > tile.Copies {
				return
			}
		}
		all[count][0] = append(all[count][0], shape)
		for i := range kinds {
			paired := shape
			if paired[i] += 2; paired[i] <= tile.Copies {
				all[count][1] = append(all[count][1], paired)
			}
		}
		for s := from; s < len(sets) && count < 4; s++ {
			larger := shape
			for i, copies := range sets[s] {
				larger[i] += copies
			}
			extend(larger, count+1, s)
		}
	}
	extend(suitCopies{}, 0, 0)
	return &all
}

var shapesBySuit = sync.OnceValue(func() [4]*shapes {
	numbers := listShapes(9, true)
	return [4]*shapes{numbers, numbers, numbers, listShapes(7, false)}
})

func lacking(held, wanted []uint8) (n int) {
	for i, copies := range held {
		n += max(0, int(wanted[i])-int(copies))
	}
	return n
}

func slowStandard(hand tile.Counts) int {
	var lacks [4][5][2]int
	for suit, all := range shapesBySuit() {
		held := hand[9*suit : min(9*suit+9, tile.Kinds)]
		for sets := range hand.Len()/3 + 1 {
			for pairs := range 2 {
				least := shanten.Never
				for i := range all[sets][pairs] {
					least = min(least, lacking(held, all[sets][pairs][i][:]))
				}
				lacks[suit][sets][pairs] = least
			}
		}
	}
	var share func(suit, sets, pairs int) int
	share = func(suit, sets, pairs int) int {
		if suit == 3 {
			return lacks[suit][sets][pairs]
		}
		least := shanten.Never
		for s := range sets + 1 {
			for p := range pairs + 1 {
				least = min(least, lacks[suit][s][p]+share(suit+1, sets-s, pairs-p))
			}
		}
		return least
	}
	return share(0, hand.Len()/3, 1) - 1
}

func slowSevenPairs(hand tile.Counts) int {
	lacks := 0
	for range 7 {
		most := 0
		for k := range hand {
			if hand[k] > hand[most] {
				most = k
			}
		}
		lacks += max(0, 2-int(hand[most]))
		hand[most] = 0
	}
	return lacks - 1
}

func slowThirteenOrphans(hand tile.Counts) int {
	least := shanten.Never
	for pair := range tile.Orphans.All() {
		var wanted tile.Counts
		for k := range tile.Orphans.All() {
			wanted[k] = 1
		}
		wanted[pair] = 2
		least = min(least, lacking(hand[:], wanted[:]))
	}
	return least - 1
}

func slowForms(hand tile.Counts) shanten.Forms {
	if hand.Len() < 13 {
		return shanten.Forms{Standard: slowStandard(hand), SevenPairs: shanten.Never, ThirteenOrphans: shanten.Never}
	}
	return shanten.Forms{Standard: slowStandard(hand), SevenPairs: slowSevenPairs(hand), ThirteenOrphans: slowThirteenOrphans(hand)}
}

// slowOutlook tries every draw. It leans on Of, which is itself held to slowForms.
func slowOutlook(hand, seen tile.Counts) shanten.Outlook {
	now, _ := shanten.Of(&hand)
	outlook := shanten.Outlook{Shanten: now.Least()}
	for k := range tile.Kind(tile.Kinds) {
		drawn := hand
		drawn[k]++
		if after, err := shanten.Of(&drawn); err == nil && after.Least() < now.Least() {
			outlook.Effective = outlook.Effective.With(k)
			outlook.Unseen += tile.Copies - int(hand[k]+seen[k])
		}
	}
	return outlook
}
