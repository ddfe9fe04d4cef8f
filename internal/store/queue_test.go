package store

import (
	"database/sql"
	"slices"
	"testing"
)

func TestADeckKeepsToItsProfileKindAndTopic(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	s, err := Open(t.TempDir())
	check(err)
	defer func() { check(s.Close()) }()
	mine, err := s.Profile(t.Context(), "")
	check(err)
	other, err := s.Profile(t.Context(), "other")
	check(err)
	for _, profile := range []Profile{mine, other} {
		for i, card := range []Card{
			{Kind: "blackjack", Key: "a", Topic: "pairs"}, {Kind: "blackjack", Key: "b", Topic: "insurance"},
			{Kind: "blackjack", Key: "c", Topic: "pairs"}, {Kind: "riichi", Key: "a", Topic: "pairs"},
		} {
			check(s.write(func(tx *sql.Tx) error { return makeDue(tx, profile.id, card, Time(i+1)) }))
		}
	}
	want := func(keys ...string) func([]Card, error) {
		return func(cards []Card, err error) {
			t.Helper()
			if err != nil || !slices.EqualFunc(cards, keys, func(c Card, key string) bool { return c.Key == key }) {
				t.Errorf("got %+v (%v), want %v", cards, err, keys)
			}
		}
	}
	deck := mine.Deck("blackjack", "")
	want("a", "c")(mine.Deck("blackjack", "pairs").Due(t.Context(), 9, 0, 9))
	want("b")(deck.Due(t.Context(), 2, 1, 9))

	miss := Answer{ID: "x", Kind: "blackjack", At: 4}
	for _, at := range []Time{5, 6} {
		schedule, fresh, err := mine.AddAnswer(miss, "a", func(Card) Schedule { return Schedule{Due: at, Reviewed: at} })
		if err != nil || schedule.Due != 5 || fresh != (at == 5) {
			t.Errorf("the answer at %d gave %+v, fresh %v, %v", at, schedule, fresh, err)
		}
	}
	want("b", "c", "a")(deck.Due(t.Context(), 9, 0, 9))
	want("a")(deck.Missed(t.Context(), 0, 5, 9))
	want()(deck.Missed(t.Context(), 0, 4, 9))

	check(deck.Postpone(20, "b"))
	check(deck.Drop("a"))
	for deck, want := range map[Deck]Standing{deck: {2, 1, 20}, mine.Deck("riichi", ""): {1, 1, 0}, other.Deck("blackjack", ""): {3, 3, 0}} {
		if got, err := deck.Standing(t.Context(), 9); got != want {
			t.Errorf("%+v stands at %+v (%v), want %+v", deck, got, err, want)
		}
	}
}
