package store

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTroubleLastsUntilAWriteWorks(t *testing.T) {
	for pragma, why := range map[string]string{"max_page_count = 1": "the disk is full", "query_only = 1": "read-only"} {
		s, p := openProfile(t)
		must(s.writer.Exec("PRAGMA " + pragma)) // It lasts as long as the connection.
		if err := saveLargeGame(p, "lost"); err == nil || s.Trouble() == nil || !strings.Contains(s.Trouble().Error(), why) {
			t.Errorf("with %s: %v, and the trouble is %v", pragma, err, s.Trouble())
		}
		must(s.writer.Exec("PRAGMA max_page_count = 1000000"))
		check(saveLargeGame(p, "kept"))
		if hands := must(p.Tallies(t.Context(), "riichi"))["hands"]; s.Trouble() != nil || hands != 1 {
			t.Errorf("after %s: %d hands, and the trouble is %v", pragma, hands, s.Trouble())
		}
	}
}

func TestAProfileThatCouldNotBeCreatedIsCreatedLater(t *testing.T) {
	s, _ := openProfile(t)
	must(s.writer.Exec("PRAGMA query_only = 1"))
	check(saveLargeGame(must(s.Profile(t.Context(), "Mei")), "g"))
	if got := must(s.Profiles(t.Context())); len(got) != 2 || got[1] != (ProfileSums{Name: "Mei", Games: 1}) {
		t.Errorf("profiles %v", got)
	}
}

func TestAReadOnlyFileIsStillRead(t *testing.T) {
	if os.Geteuid() == 0 || runtime.GOOS == "windows" {
		t.Skip("a folder's mode does not stop this user")
	}
	for _, folderMode := range []os.FileMode{0o500, 0o700} {
		folder, path := playedFolder(t)
		check(os.Chmod(path, 0o400))
		check(os.Chmod(folder, folderMode))
		s := must(Open(folder))
		p := must(s.Profile(t.Context(), ""))
		if _, err := p.Game(t.Context(), "first"); err != nil || refusalCode(s.Trouble()) != "store.not_saving" {
			t.Errorf("%v, and the trouble is %v", err, s.Trouble())
		}
		check(os.Chmod(folder, 0o700))
		check(os.Chmod(path, 0o600))
		check(saveLargeGame(p, "second"))
		if _, err := p.Game(t.Context(), "second"); err != nil || s.Trouble() != nil {
			t.Errorf("once writable: %v, and the trouble is %v", err, s.Trouble())
		}
		check(s.Close())
	}
}

func TestMemoryStandsInForAFileThatCannotBeMade(t *testing.T) {
	_, file := playedFolder(t)
	s := must(Open(filepath.Join(file, "below")))
	defer func() { check(s.Close()) }()
	p := must(s.Profile(t.Context(), "Mei"))
	check(saveLargeGame(p, "g"))
	if _, err := p.Game(t.Context(), "g"); err != nil || s.OnDisk() || refusalCode(s.Trouble()) != "store.in_memory" {
		t.Errorf("%v, and the trouble is %v", err, s.Trouble())
	}
}
