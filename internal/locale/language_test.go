package locale

import (
	"slices"
	"testing"
)

func FuzzLanguage(f *testing.F) {
	for _, text := range []string{"fr-CH, ko;q=0.9, en;q=0.8, *;q=0.5", "ja_JP.UTF-8", "zh-Hant-TW", ";q="} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		named, _ := Parse(text)
		for _, chosen := range []Language{named, FromHeader(text), FromEnvironment(func(string) string { return text })} {
			if !slices.Contains(Languages(), chosen) {
				t.Errorf("the catalogue has no %q", chosen)
			}
		}
	})
}
