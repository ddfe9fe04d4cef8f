package textfile

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func readSettings(text string) (map[string]string, error) {
	settings := map[string]string{}
	return settings, EachSetting(text, columns, func(name, value string) error {
		settings[name] = value
		return nil
	})
}

func TestSettings(t *testing.T) {
	const both = "map[cards:T,6 max_hands:2] <nil>"
	for text, want := range map[string]string{
		"\ufeffMax-Hands = 2\r\ncards = 'T,6' # mine\r\n": both,
		"# Mine\r\rMax Hands\u00a0= 2 # two\rCARDS = T,6": both,
		"\"max_hands\" = \"\\u0032\"\ncards＝“T,6”":        both,
		"max_hand = 2":                 "Did you mean max_hands?",
		"max_hands = 2\nMAX_HANDS = 3": "Line 2: max_hands is given twice",
		"cards = [1]":                  "wrong type",
		"\n\ncards = 'T":               "Line 3: Cannot read “cards = 'T”",
		"My rules\ncards = T":          "Line 1: Cannot read “My rules”",
		"cards =\n":                    "Line 1: Cannot read",
		"cards = \xe9":                 "cards is not Unicode",
		"# nothing\n":                  "no setting",
	} {
		if got := fmt.Sprint(readSettings(text)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestASmallFileHasALimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rules.toml")
	for size, refused := range map[int]bool{MaxSmall: false, MaxSmall + 1: true} {
		if err := os.WriteFile(path, make([]byte, size), 0o600); err != nil {
			t.Fatal(err)
		}
		if text, err := ReadSmall(path); refused != strings.Contains(fmt.Sprint(err), "over the limit") || !refused && len(text) != size {
			t.Errorf("%d bytes gave %d, %v", size, len(text), err)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add("cards = 'T'\nmax_hands = 2")
	f.Fuzz(func(t *testing.T, text string) {
		settings, _ := readSettings(text)
		for name := range settings {
			if !slices.Contains(columns, name) {
				t.Errorf("%q set %s", text, name)
			}
		}
	})
}
