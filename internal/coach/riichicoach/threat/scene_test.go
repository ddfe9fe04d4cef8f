package threat

import (
	"strings"
	"testing"

	"github.com/parlor/parlor/riichi"
	"github.com/parlor/parlor/riichi/tile"
)

// scene is seat 0's view of a hand, written in notation.
type scene struct {
	rules     riichi.Rules
	standing  riichi.Standing
	hand      string // 13 tiles
	indicator string
	// moves are separated by commas: "1 1z9p" for discards from seat 1's hand,
	// "1 riichi 4m", or "1 calls 555z" for a meld whose first tile seat 3 feeds.
	moves  string
	hidden string // what seat 1 is dealt; its first tile is also what discarders draw
}

func tiles(t testing.TB, text string) []tile.Tile {
	t.Helper()
	parsed, err := tile.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func (s scene) view(t testing.TB) *riichi.View {
	t.Helper()
	if s.hand == "" {
		s.hand = "19m19p19s1234567z"
	}
	if s.indicator == "" {
		s.indicator = "3z"
	}
	view, deal := riichi.NewView(s.rules, 0), riichi.Deal{Standing: s.standing, Indicator: tiles(t, s.indicator)[0]}
	deal.Hands[0] = tiles(t, s.hand)
	var drawn tile.Tile
	if s.hidden != "" {
		deal.Hands[1], drawn = tiles(t, s.hidden), tiles(t, s.hidden)[0]
	}
	apply := func(e riichi.Event) {
		t.Helper()
		if err := view.Apply(e); err != nil {
			t.Fatal(err)
		}
	}
	discard := func(seat int, x tile.Tile, declares bool) {
		if view.Phase != riichi.Discarding {
			apply(riichi.Event{Kind: riichi.Drew, Seat: seat, Tile: drawn})
		}
		if declares {
			apply(riichi.Event{Kind: riichi.RiichiDeclared, Seat: seat})
		}
		apply(riichi.Event{Kind: riichi.Discarded, Seat: seat, Tile: x})
		if declares {
			apply(riichi.Event{Kind: riichi.RiichiAccepted, Seat: seat})
		}
	}
	apply(riichi.Event{Kind: riichi.Dealt, Deal: &deal})
	for move := range strings.SplitSeq(s.moves, ",") {
		words := strings.Fields(move)
		seat, named := int(words[0][0]-'0'), tiles(t, words[len(words)-1])
		if words[1] != "calls" {
			for _, x := range named {
				discard(seat, x, words[1] == "riichi")
			}
			continue
		}
		call := tile.Chi
		if named[0] == named[1] {
			call = tile.Pon
		}
		meld, err := tile.NewMeld(call, named...)
		if err != nil {
			t.Fatal(err)
		}
		discard(3, named[0], false)
		apply(riichi.Event{Kind: riichi.Called, Seat: seat, From: 3, Tile: named[0], Meld: meld})
	}
	apply(riichi.Event{Kind: riichi.Drew, Seat: 2})
	return view
}

func (s scene) read(t testing.TB) *Table {
	t.Helper()
	return new(Read(s.view(t)))
}

// risk is RiskTo seat 1.
func risk(t *testing.T, table *Table, x string) (chance, points float64) {
	t.Helper()
	return table.RiskTo(1, tiles(t, x)[0])
}

// rising checks that each tile is more likely to deal in to seat 1 than the one before.
func rising(t *testing.T, table *Table, order ...string) {
	t.Helper()
	for i, x := range order[1:] {
		safer, _ := risk(t, table, order[i])
		if riskier, _ := risk(t, table, x); riskier <= safer {
			t.Errorf("%s risks %.4f, and %s only %.4f", order[i], safer, x, riskier)
		}
	}
}
