package wire

import (
	"slices"
	"strings"
	"testing"
)

func FuzzSplitWords(f *testing.F) {
	f.Add(`python3 "my bot.py" --seat='{seat}' C:\bots ""`)
	f.Fuzz(func(t *testing.T, command string) {
		words, closed := splitWords(command)
		var quoted []string
		for _, word := range words {
			quoted = append(quoted, `"`+strings.ReplaceAll(word, `"`, `"'"'"`)+`"`)
		}
		if again, _ := splitWords(strings.Join(quoted, " ")); closed && !slices.Equal(again, words) {
			t.Errorf("%q, quoted, is split as %q", words, again)
		}
	})
}
