package ink

import (
	"slices"
	"testing"
)

func TestWrapKeepsWordsAndPunctuationTogether(t *testing.T) {
	for text, want := range map[string][]string{
		"hit is 1-shanten":           {"hit is", "1-shanten"},
		"和了率は高。です":                   {"和了率は", "高。です"},
		"和了率は420点":                   {"和了率は", "420点"},
		"카드를 한 장 더":                  {"카드를 한", "장 더"},
		"discard \x1b[33m5m\x1b[m×4": {"discard", "\x1b[33m5m\x1b[m×4"},
		"hit is -0.540":              {"hit is", "-0.540"},
		"規則は［downtown、duel］":         {"規則は", "［downtown、", "duel］"},
		"\x1b[1mStand\x1b[m  now":    {"\x1b[1mStand\x1b[m  now"},
	} {
		if got := Wrap(text, 10); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
