package store

import (
	"maps"
	"slices"
	"testing"
)

func openProfile(t *testing.T) (*Store, Profile) {
	t.Helper()
	s, err := Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s, must(s.Profile(t.Context(), ""))
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func TestAReplacedOrDeletedRoundLeavesEverySum(t *testing.T) {
	s, p := openProfile(t)
	ctx, game := t.Context(), Game{ID: "g", Kind: "riichi", Began: 5, Counted: true, Version: 1, Header: "{}"}
	blunder := Grading{Decisions: []Decision{{Event: 3, Topic: "defence", Mistake: true, Cost: 9}}, Cards: []Card{{Key: "k", Position: "{}"}}}
	for _, wins := range []int64{5, 1} {
		check(p.Save(game, Round{Number: 1, Ended: 7, Net: 2, Tallies: map[string]int64{"wins": wins}, Events: "[]"}))
		waiting := must(s.Ungraded(ctx, 9))
		check(waiting[0].Grade(blunder))
		check(waiting[0].Grade(blunder))
	}
	if got := must(p.Tallies(ctx, "riichi")); !maps.Equal(got, map[string]int64{"wins": 1}) {
		t.Errorf("tallies %v", got)
	}
	if got := must(p.Spots(ctx, "riichi")); !slices.Equal(got, []Spot{{"defence", "", 1, 1, 9}}) {
		t.Errorf("spots %v", got)
	}
	if got := must(p.Games(ctx, "riichi", "", 9)); !slices.Equal(got, []GameSums{{game, Sums{1, 1, 1, 9, 2, 0}, 0}}) {
		t.Errorf("games %v", got)
	}
	check(p.Delete("g"))
	if spots, tallies := must(p.Spots(ctx, "riichi")), must(p.Tallies(ctx, "riichi")); len(spots) > 0 || tallies["wins"] != 0 {
		t.Errorf("after deleting: %v and %v", spots, tallies)
	}
}
