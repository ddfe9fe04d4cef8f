package backup

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/message"
	"github.com/parlor/parlor/internal/store"
)

// Whatever is imported is exported again as a backup that adds nothing.
func FuzzImport(f *testing.F) {
	lines := slices.Collect(strings.Lines(firstBackup()))
	for _, kind := range []string{`{"setting"`, `{"game"`, `{"card"`, `{"answer"`} {
		at := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, kind) })
		part := lines[at : at+1]
		if kind == `{"game"` {
			part = lines[at : at+2]
		}
		f.Add(lines[0] + lines[1] + strings.Join(part, "") + fmt.Sprintf(`{"end":{"records":%d}}`, 1+len(part)))
	}
	// Making a store takes far longer than an import, so one is emptied after each.
	s := must(store.InMemory())
	f.Cleanup(func() { _ = s.Close() })
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Import(t.Context(), s, strings.NewReader(text)); err != nil {
			if message.AsRefusal(err) == nil {
				t.Fatal(err)
			}
			return
		}
		if again, err := Import(t.Context(), s, strings.NewReader(exported(t, s))); err != nil || again.Added != (Contents{}) {
			t.Errorf("its own backup: %+v, %v", again, err)
		}
		for _, profile := range must(s.Profiles(t.Context())) {
			must(0, s.DeleteProfile(profile.Name))
		}
	})
}
