package typed

import (
	"strings"
	"testing"
)

func FuzzPersonName(f *testing.F) {
	scotland := "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	for _, name := range []string{"", "Mei", "雀士 <b>'; --", "👩\u200d🔬", scotland, "\U0001faff", strings.Repeat("я", LongestName)} {
		if f.Add(name); !IsPersonName(name) {
			f.Errorf("%q was refused", name)
		}
	}
	for _, name := range []string{"a\x1b[2J", "a\u009b2J", "a\nb", "a\u2028b", "a\u202eb", "a\u2066b", "a\u200bb", "\u200d", " \u0301", "\xff", strings.Repeat("я", LongestName+1)} {
		if f.Add(name); IsPersonName(name) {
			f.Errorf("%q was accepted", name)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if name := AsPersonName(text); !IsPersonName(name) || IsPersonName(text) && name != text {
			t.Errorf("%q became %q", text, name)
		}
	})
}
