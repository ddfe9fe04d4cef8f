package app

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

// pinnedSeat is a line of testdata/tables2.jsonl.
type pinnedSeat struct {
	Name  string `json:"name"`
	Table string `json:"table"`
	Token string `json:"token"`
	State any    `json:"state"`
}

func secondFormat(t *testing.T) *store.Store {
	folder := t.TempDir()
	content := sure(io.ReadAll(sure(gzip.NewReader(bytes.NewReader(sure(os.ReadFile("testdata/tables2.db.gz")))))))
	sure(0, os.WriteFile(filepath.Join(folder, store.FileName), content, 0o600))
	return storetest.In(t, folder)
}

// stillHolds compares decoded JSON, in which objects may since have gained keys.
func stillHolds(now, then any) bool {
	switch then := then.(type) {
	case map[string]any:
		object, ok := now.(map[string]any)
		for key, value := range then {
			ok = ok && stillHolds(object[key], value)
		}
		return ok
	case []any:
		items, ok := now.([]any)
		return ok && slices.EqualFunc(items, then, stillHolds)
	}
	return reflect.DeepEqual(now, then)
}

func TestTablesOfTheSecondFormatResumeAtTheSameDecision(t *testing.T) {
	tables := NewLastingTables(secondFormat(t), func() {})
	defer tables.Close()
	asked := map[string]*Seat{}
	for line := range bytes.Lines(sure(os.ReadFile("testdata/tables2.jsonl"))) {
		var pinned pinnedSeat
		sure(0, json.Unmarshal(line, &pinned))
		seat := &Seat{sure(sure(tables.Find(pinned.Table)).Seat(pinned.Token))}
		written := sure(json.Marshal(seat.Answer()))
		var state any
		if sure(0, json.Unmarshal(written, &state)); !stillHolds(state, pinned.State) {
			t.Errorf("a seat was\n%scame back as\n%s", line, written)
		}
		if len(seat.State().Actions) > 0 {
			asked[pinned.Name] = seat
		}
	}
	for _, name := range []string{"blackjack", "duel", "riichi", "riichi alone"} {
		if seat := asked[name]; seat == nil {
			t.Errorf("nobody is asked anything at %s", name)
		} else if _, err := Play(seat, seat.State().Actions[0]); err != nil || seat.Room().Unsaved {
			t.Errorf("%s does not go on: %v, %v", name, err, seat.Trouble())
		}
	}
}

func TestSecretsOfTheSecondFormatStillProveTheirPeople(t *testing.T) {
	s := secondFormat(t)
	guest := sure(s.Guest(t.Context(), store.HashSecret("the guest's browser")))
	if played := sure(guest.Games(t.Context(), "riichi", "", 9)); len(played) == 0 {
		t.Error("the guest has lost their games")
	}
	if owners := sure(s.Owners(t.Context())); !slices.Equal(owners, []store.Secret{store.HashSecret("the owner's browser")}) {
		t.Errorf("the owners are %x", owners)
	}
}
