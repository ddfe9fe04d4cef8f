package riichi

import (
	"testing"

	"github.com/parlor/parlor/internal/message"
)

// A switch is refused, or gives rules that their own settings restore.
func FuzzSetRule(f *testing.F) {
	for key, value := range (Rules{Length: EastOnly}).Settings() {
		f.Add(key, value)
	}
	f.Fuzz(func(t *testing.T, key, text string) {
		var rules, again Rules
		if err := rules.Set(key, text); err != nil && message.AsRefusal(err) == nil {
			t.Fatalf("not a refusal: %v", err)
		}
		for key, value := range rules.Settings() {
			if err := again.Set(key, value); err != nil {
				t.Fatal(err)
			}
		}
		if again != rules {
			t.Errorf("%+v is restored as %+v", rules, again)
		}
	})
}
