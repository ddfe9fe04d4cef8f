package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"os"
	"strings"
	"testing"
	"time"
)

func TestOnlyOneWriteWaitsInVainForAnotherProcess(t *testing.T) {
	folder, _ := playedFolder(t)
	s, other := must(Open(folder)), must(Open(folder))
	defer func() { check(errors.Join(s.Close(), other.Close())) }()
	p := must(s.Profile(t.Context(), ""))
	waits := func() (millis int64) {
		check(s.writer.QueryRow(`PRAGMA busy_timeout`).Scan(&millis))
		return millis
	}
	must(s.writer.Exec(`PRAGMA busy_timeout(5)`))
	check(other.write(func(*sql.Tx) error {
		if err := saveLargeGame(p, "locked out"); refusalCode(err) != "store.not_saving" || waits() != 0 {
			t.Errorf("%v, and the next write would wait %d ms", err, waits())
		}
		_, err := p.Game(t.Context(), "first")
		return err
	}))
	if check(saveLargeGame(p, "let in")); s.Trouble() != nil || waits() != patience.Milliseconds() {
		t.Errorf("the trouble is %v, and the next write would wait %d ms", s.Trouble(), waits())
	}
}

func TestDamageThatAReadMeetsStopsAllWriting(t *testing.T) {
	for name, read := range map[string]func(Profile) error{
		"a query":    func(p Profile) error { _, err := p.Game(t.Context(), "first"); return err },
		"a snapshot": func(p Profile) error { return p.store.Snapshot(t.Context(), func(Record) error { return nil }) },
	} {
		folder, path := playedFolder(t)
		s := must(Open(folder))
		p := must(s.Profile(t.Context(), ""))
		var page, size int64
		check(s.readers.QueryRow(`SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'games'`).Scan(&page, &size))
		file := must(os.OpenFile(path, os.O_WRONLY, 0))
		must(file.WriteAt(bytes.Repeat([]byte{0xa5}, int(size)), (page-1)*size))
		s.reconnect() // The connections had the page in their caches.
		if err := read(p); refusalCode(err) != "store.damaged" || refusalCode(s.SetOwners(nil)) != "store.damaged" {
			t.Errorf("%s: %v, and the trouble is %v", name, err, s.Trouble())
		}
		check(errors.Join(s.Close(), file.Close()))
	}
}

// The driver interrupts a query by marking its connection, and in memory that connection is the database.
func TestACancelledReadSaysSoAndHarmsNothing(t *testing.T) {
	for _, s := range []*Store{must(Open(t.TempDir())), must(InMemory())} {
		p := must(s.Profile(t.Context(), ""))
		check(saveLargeGame(p, "before"))
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		_, err := listIDs(ctx, s.readers, `SELECT (WITH RECURSIVE endless (n) AS (SELECT 1 UNION ALL SELECT n FROM endless) SELECT count(*) FROM endless)`)
		if cancel(); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a query gave %v", err)
		}
		ctx, cancel = context.WithCancel(t.Context())
		err = s.read(ctx, func(tx *sql.Tx) (err error) {
			for cancel(); err == nil; {
				_, err = listIDs(context.WithoutCancel(ctx), tx, `SELECT 1`)
			}
			return err
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("a transaction gave %v", err)
		}
		check(saveLargeGame(p, "after"))
		if hands := must(p.Tallies(t.Context(), "riichi"))["hands"]; hands != 2 {
			t.Errorf("%d hands are kept", hands)
		}
		check(s.Close())
	}
}

func TestACrowdOfReadersSharesAFewConnections(t *testing.T) {
	s, _ := openProfile(t)
	for range mostReaders {
		conn := must(s.readers.Conn(t.Context()))
		defer func() { check(conn.Close()) }()
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := s.Owners(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("one more reader did not queue: %v", err)
	}
}

func TestAnAddressKeepsAWindowsDriveOrShare(t *testing.T) {
	for path, want := range map[string]string{
		"C:/My games/parlor.db":   "file:///C:/My%20games/parlor.db?",
		"//nas/share/#/parlor.db": "file:////nas/share/%23/parlor.db?",
	} {
		if got := address(path); !strings.HasPrefix(got, want) {
			t.Errorf("%s is at %s", path, got)
		}
	}
}
