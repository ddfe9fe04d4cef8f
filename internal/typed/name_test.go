package typed

import (
	"strings"
	"testing"
)

func TestClosest(t *testing.T) {
	names := []string{"decks", "das", "max_hands", "up"}
	for typed, want := range map[string]string{
		"deks": "decks", "Max Hand": "max_hands", "--max-hands": "max_hands", "dsa": "das", "sad": "", "note": "", "": "", strings.Repeat("d", 1e5): "",
	} {
		if got := Closest(typed, names); got != want {
			t.Errorf("%.20q: got %q, want %q", typed, got, want)
		}
	}
}

func TestNarrowKeepsCircledDigits(t *testing.T) {
	if got := Narrow("１２ｍ　④"); got != "12m ④" {
		t.Errorf("got %q", got)
	}
}
