package riichicoach

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/riichi/shanten"
	"github.com/parlor/parlor/riichi/tile"
)

// option is a discard with what ranks it.
type option struct {
	shanten.Outlook
	tile       tile.Tile
	neighbours int
	dora       int
}

// compare ranks by tile efficiency alone; options that it finds equal are tied.
func (o option) compare(other option) int {
	return cmp.Or(cmp.Compare(o.Shanten, other.Shanten), cmp.Compare(other.Unseen, o.Unseen))
}

// Advise ranks the discards of a position by the shanten that they leave, and
// then by unseen effective tiles. Among tied discards, the tile with the fewest
// live neighbours comes first, and then the one worth the fewest dora. A plain
// five stands for a red one of its suit.
func Advise(p Position) (Advice, error) {
	hand, outside, err := p.count()
	if err != nil {
		return Advice{}, err
	}
	forms, err := shanten.Of(&hand)
	if err != nil {
		return Advice{}, err
	}
	unseen := outside.Rest()
	for k, copies := range hand {
		unseen[k] -= copies
	}
	advice := Advice{Shanten: forms.Least(), Drawn: len(p.Hand)%3 == 2, Form: closest(forms)}

	if !advice.Drawn {
		outlook, err := shanten.Effective(&hand, &outside)
		if err != nil {
			return Advice{}, err
		}
		only := describe(outlook, &unseen)
		only.Best, only.Furiten = true, p.furiten(outlook)
		advice.Discards, advice.Reason = []Discard{only}, waitingReason(outlook)
		advice.Blocks, advice.Loose = divide(p.Hand, advice.Form, 0)
		return advice, nil
	}

	table, err := shanten.AppendDiscards(nil, &hand, &outside)
	if err != nil {
		return Advice{}, err
	}
	options := p.rank(table, &unseen)
	for i, o := range options {
		discard := describe(o.Outlook, &unseen)
		discard.Tile, discard.Furiten = new(o.tile.String()), p.furiten(o.Outlook, o.tile)
		discard.Best, discard.Tied = standing(options, i, option.compare)
		advice.Discards = append(advice.Discards, discard)
	}
	advice.Reason = discardReason(options, &unseen, advice.Shanten == shanten.Complete)
	advice.Blocks, advice.Loose = divide(p.Hand, advice.Form, tile.Set(0).With(options[0].tile.Kind()))
	return advice, nil
}

// standing says whether an item of a sorted list is as good as the first, and whether it equals another.
func standing[T any](sorted []T, i int, compare func(a, b T) int) (best, tied bool) {
	equals := func(j int) bool { return j >= 0 && j < len(sorted) && compare(sorted[i], sorted[j]) == 0 }
	return equals(0), equals(i-1) || equals(i+1)
}

func (p Position) rank(table []shanten.Discard, unseen *tile.Counts) []option {
	options := make([]option, len(table))
	for i, discard := range table {
		t := p.spare(discard.Kind)
		options[i] = option{discard.Outlook, t, neighbours(discard.Kind).Among(unseen), p.dora(t)}
	}
	slices.SortStableFunc(options, func(a, b option) int {
		return cmp.Or(a.compare(b), cmp.Compare(a.neighbours, b.neighbours), cmp.Compare(a.dora, b.dora))
	})
	return options
}

// neighbours is the kinds that would make a pair or a partial run with k.
func neighbours(k tile.Kind) tile.Set {
	set := tile.Set(0).With(k)
	if k.Suit() != tile.Honours {
		for number := max(1, k.Number()-2); number <= min(9, k.Number()+2); number++ {
			set = set.With(tile.NewKind(k.Suit(), number))
		}
	}
	return set
}

func describe(outlook shanten.Outlook, unseen *tile.Counts) Discard {
	effective := make([]Effective, 0, outlook.Effective.Len())
	for k := range outlook.Effective.All() {
		effective = append(effective, Effective{k.String(), int(unseen[k])})
	}
	return Discard{Shanten: outlook.Shanten, Tiles: outlook.Effective.String(), Count: outlook.Unseen, Effective: effective}
}

// closest is the form with the least shanten; the standard form wins a tie.
func closest(forms shanten.Forms) Form {
	switch forms.Least() {
	case forms.Standard:
		return Standard
	case forms.SevenPairs:
		return SevenPairs
	}
	return ThirteenOrphans
}
