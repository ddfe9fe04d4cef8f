package score

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/riichi/tile"
)

// Reading is a hand's result, with the grouping of its tiles that gives it.
type Reading struct {
	Result
	Form    Form
	Wait    Wait
	Groups  []Group  // the concealed ones in order, then one for each of Hand.Melds
	FuItems []FuItem // they add up to Fu, so there are none for a yakuman or with no yaku
}

// Form is one of the three shapes of a complete hand.
type Form uint8

// The forms.
const (
	Standard Form = iota
	SevenPairs
	ThirteenOrphans
)

// String is "standard", "seven_pairs" or "thirteen_orphans".
func (f Form) String() string { return [...]string{"standard", "seven_pairs", "thirteen_orphans"}[f] }

// Wait is the shape that the winning tile finished.
type Wait uint8

// The waits.
const (
	TwoSided      Wait = iota // ryanmen: 45 on 3 or 6
	Closed                    // kanchan: 46 on 5
	Edge                      // penchan: 12 on 3
	DoublePair                // shanpon: 44 and 77 on 4 or 7
	Single                    // tanki, or the one missing orphan
	ThirteenSided             // any of the thirteen orphans
)

// String is the wait's id, such as "two_sided".
func (w Wait) String() string {
	return [...]string{"two_sided", "closed", "edge", "double_pair", "single", "thirteen_sided"}[w]
}

// Shape is what a group is made of.
type Shape uint8

// The shapes.
const (
	Run Shape = iota
	Triplet
	Quad
	Pair
	Orphan // one unpaired tile of thirteen orphans
)

// String is "run", "triplet", "quad", "pair" or "orphan".
func (s Shape) String() string { return [...]string{"run", "triplet", "quad", "pair", "orphan"}[s] }

// Group is a set, a pair or a lone orphan.
type Group struct {
	Shape   Shape
	First   tile.Kind // its lowest kind
	Melded  bool      // it is one of Hand.Melds
	Open    bool      // it was called, or is a triplet finished by ron
	Winning bool      // the winning tile finished it
}

// Kinds returns the kind of each tile in the group.
func (g Group) Kinds() []tile.Kind {
	if g.Shape == Run {
		return []tile.Kind{g.First, g.First + 1, g.First + 2}
	}
	return slices.Repeat([]tile.Kind{g.First}, [...]int{Triplet: 3, Quad: 4, Pair: 2, Orphan: 1}[g.Shape])
}

// Explain is Of with the reading that it chose and the fu line by line.
func Explain(h *Hand, rules Rules) (Reading, error) {
	s := scorer{hand: h, rules: rules}
	if err := s.checkAndScore(); err != nil {
		return Reading{}, err
	}
	r := Reading{Result: s.result, Form: s.best.form, Wait: s.best.wait, Groups: s.concealedGroups()}
	for _, meld := range h.Melds {
		shape := [...]Shape{tile.Chi: Run, tile.Pon: Triplet, tile.Kan: Quad, tile.Ankan: Quad}[meld.Call()]
		r.Groups = append(r.Groups, Group{Shape: shape, First: meld.First(), Melded: true, Open: meld.Call() != tile.Ankan})
	}
	if r.Fu > 0 {
		r.FuItems = s.itemise(r.Groups)
	}
	return r, nil
}

func (s *scorer) concealedGroups() (groups []Group) {
	add := func(shape Shape, sets ...tile.Set) {
		for _, kinds := range sets {
			for k := range kinds.All() {
				groups = append(groups, Group{Shape: shape, First: k})
			}
		}
	}
	if b := s.best; b.form == Standard {
		add(Pair, b.pair)
		add(Triplet, b.triplets)
		add(Run, b.runs.one, b.runs.two, b.runs.three, b.runs.four)
	} else {
		add(Pair, s.concealed.two)
		add(Orphan, s.concealed.one&^s.concealed.two)
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return cmp.Compare(a.First, b.First) })
	winning := &groups[slices.IndexFunc(groups, func(g Group) bool { return g.finishedBy(first(s.win), s.best.wait) })]
	winning.Winning, winning.Open = true, winning.Shape == Triplet && !s.hand.Tsumo
	return groups
}

func (g Group) finishedBy(win tile.Kind, wait Wait) bool {
	switch {
	case g.Shape == Triplet:
		return g.First == win && wait == DoublePair
	case g.Shape != Run:
		return g.First == win && (wait == Single || wait == ThirteenSided)
	case g.First+1 == win:
		return wait == Closed
	case g.First == win && win.Number() == 7, g.First+2 == win && win.Number() == 3:
		return wait == Edge
	}
	return (g.First == win || g.First+2 == win) && wait == TwoSided
}
