package backup

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/drill/blackjackdrill"
	"github.com/parlor/parlor/internal/drill/riichidrill"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func firstBackup() string { return string(must(os.ReadFile("testdata/format1.jsonl"))) }

func firstDatabase(t *testing.T) *store.Store {
	folder := t.TempDir()
	content := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile("testdata/format1.db.gz")))))))
	must(0, os.WriteFile(filepath.Join(folder, store.FileName), content, 0o600))
	return storetest.In(t, folder)
}

// records is a backup without its first line, which has the time.
func records(backup string) string { return backup[strings.IndexByte(backup, '\n')+1:] }

func exported(t testing.TB, s *store.Store) string {
	var text strings.Builder
	must(Export(t.Context(), s, &text))
	return text.String()
}

func TestTheFirstFormatOpensWhole(t *testing.T) {
	restored := storetest.New(t)
	must(Import(t.Context(), restored, strings.NewReader(firstBackup())))
	for name, s := range map[string]*store.Store{"database": firstDatabase(t), "backup": restored} {
		if records(exported(t, s)) != records(firstBackup()) {
			t.Errorf("the %s no longer holds what it did", name)
		}
		p := must(s.Profile(t.Context(), ""))
		for kind, drills := range map[string]drill.Game{history.Blackjack: blackjackdrill.Drills{}, history.Riichi: riichidrill.Drills{}} {
			cards := must(p.Deck(kind, "").Due(t.Context(), lastTime, 0, 100))
			if len(cards) == 0 || len(must(p.Spots(t.Context(), kind))) == 0 || len(must(p.Tallies(t.Context(), kind))) == 0 {
				t.Errorf("the %s lacks the cards or the sums of %s", name, kind)
			}
			for _, card := range cards {
				if _, err := drills.Ask(t.Context(), drill.Position(card.Position)); err != nil {
					t.Errorf("the %s's card %s: %v", name, card.Key, err)
				}
			}
		}
	}
}
