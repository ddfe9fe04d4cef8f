package odds

import (
	"fmt"
	"testing"
)

func TestStrictMatchesTheReference(t *testing.T) {
	for _, line := range lines(t, "odds.tsv")[1:] {
		var hand, discard string
		var draws int
		var want Odds
		if _, err := fmt.Sscan(line, &hand, &draws, &discard, &want.Tenpai, &want.Win, &want.Points); err != nil {
			t.Fatal(err)
		}
		result := searched(t, position(t, hand), Options{Draws: draws, Model: Strict, KeepShanten: true})
		if got := discarding(t, result, discard).Odds; !within(got, want, 1e-8) {
			t.Errorf("%s less %s: got %v, want %v", hand, discard, got, want)
		}
	}
}
