package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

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

// An object is split off and compacted as encoding/json would do it.
func FuzzObjects(f *testing.F) {
	f.Add("{ \"a\" : [1, 2.5e3, true],\r\n\t\"b\\\"}\": {\"c\": \" \\\\\"} }")
	f.Fuzz(func(t *testing.T, text string) {
		objects, err := newObjects(strings.NewReader(text))
		var got []byte
		if err == nil {
			got, err = objects.next()
		}
		var want bytes.Buffer
		plain := strings.HasPrefix(text, "{") && utf8.ValidString(text) && strings.Count(text, "{")+strings.Count(text, "[") <= deepestRecord
		switch {
		case err != nil && !errors.Is(err, io.EOF) && message.AsRefusal(err) == nil:
			t.Errorf("not a refusal: %v", err)
		case plain && len(text) < mostValues && json.Compact(&want, []byte(text)) == nil && !bytes.Equal(got, want.Bytes()):
			t.Errorf("got %s, %v; want %s", got, err, &want)
		}
	})
}
