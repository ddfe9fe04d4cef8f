package promise

import (
	"net/netip"
	"slices"
	"testing"
)

func TestKeysAreThoseThatJSONWrites(t *testing.T) {
	type shared struct {
		Won bool `json:"won"`
	}
	type answer struct {
		*shared
		Untagged int
		Skipped  int                    `json:"-"`
		Text     netip.Addr             `json:"text"`
		Rows     []map[string]*[2]int64 `json:"rows,omitempty"`
		Inner    struct{ Free any }     `json:"inner"`
		Next     *answer                `json:"next"`
	}
	want := []string{"a: .won boolean", "a: .Untagged number", "a: .text string", "a: .rows?[].*[] number", "a: .inner.Free any", "a: .next recurs"}
	if got := Keys(map[string]any{"a": answer{}}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
