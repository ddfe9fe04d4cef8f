package textfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestSettings(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeffMax-Hands = 2\r\ncards = 'T,6' # mine\r\n": "map[cards:T,6 max_hands:2]",
		"max_hand = 2":                 "Did you mean max_hands?",
		"max_hands = 2\nMAX_HANDS = 3": "max_hands is given twice",
		"cards = [1]":                  "wrong type",
		"\n\ncards = T":                "Line 3: This is not valid TOML",
	} {
		if got := fmt.Sprint(ReadSettings(strings.NewReader(text), columns)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add("cards = 'T'\nmax_hands = 2")
	f.Fuzz(func(t *testing.T, text string) {
		settings, _ := ReadSettings(strings.NewReader(text), columns)
		for name := range settings {
			if !slices.Contains(columns, name) {
				t.Errorf("%q set %s", text, name)
			}
		}
	})
}
