package solve

import (
	"math"
	"testing"

	"github.com/parlor/parlor/blackjack"
)

func TestOpeningsAreAdviceBeforeThePeek(t *testing.T) {
	rules, _ := blackjack.Preset("vegas")
	rules.Decks = 1
	removed, _ := blackjack.ParseCards("A,2,2,3,3,4,5,T,T")
	openings, err := Openings(rules, removed)
	if err != nil || len(openings) < 500 {
		t.Fatal(len(openings), err)
	}
	for i := 0; i < len(openings); i += 7 {
		o := openings[i]
		advice, err := Advise(rules, Position{Cards: o.Cards, Up: o.Up, Removed: removed})
		if err != nil {
			t.Fatal(err)
		}
		for j, value := range advice.Values {
			want := (1-advice.Natural)*value.EV - advice.Natural
			if got := o.Values[j]; got.Action != value.Action || math.Abs(got.EV-want) > 1e-12 {
				t.Errorf("%v against %v: %v, want %s at %v", o.Cards, o.Up, got, value.Action, want)
			}
		}
	}
}
