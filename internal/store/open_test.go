package store

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/message"
)

func refusalCode(err error) string {
	if refusal := message.AsRefusal(err); refusal != nil {
		return refusal.Code()
	}
	return fmt.Sprint(err)
}

// saveLargeGame stores a game of one round, large enough to need new pages.
func saveLargeGame(p Profile, id string) error {
	return p.Save(Game{ID: id, Kind: "riichi", Counted: true, Version: 1, Header: "{}"},
		Round{Number: 1, Tallies: map[string]int64{"hands": 1}, Events: `"` + strings.Repeat("x", 20_000) + `"`})
}

// playedFolder holds a closed store with one game.
func playedFolder(t *testing.T) (folder, path string) {
	folder = t.TempDir()
	s := must(Open(folder))
	check(saveLargeGame(must(s.Profile(t.Context(), "")), "first"))
	check(s.Close())
	return folder, s.Path()
}

func runSQL(path, statements string) {
	db := must(sql.Open("sqlite", address(path)))
	must(db.Exec(statements))
	check(db.Close())
}

func TestARefusedFileIsLeftAsItIs(t *testing.T) {
	_, good := playedFolder(t)
	whole := must(os.ReadFile(good))
	scribbled := bytes.Clone(whole)
	copy(scribbled[len(whole)/2/4096*4096:], bytes.Repeat([]byte{0xa5}, 4096))
	for name, c := range map[string]struct {
		content   []byte
		sql, want string
	}{
		"one byte":         {content: []byte("x"), want: "store.damaged"},
		"garbage":          {content: bytes.Repeat([]byte("garbage!"), 1024), want: "store.damaged"},
		"zeros":            {content: make([]byte, 8192), want: "store.damaged"},
		"a page short":     {content: whole[:len(whole)-4096], want: "store.damaged"},
		"a sector short":   {content: whole[:len(whole)-512], want: "store.damaged"},
		"a byte short":     {content: whole[:len(whole)-1], want: "store.damaged"},
		"a bad page":       {content: scribbled, want: "store.damaged"},
		"no migrations":    {whole, `DROP TABLE goose_db_version`, "store.damaged"},
		"newer":            {whole, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`, "store.newer"},
		"another's tables": {nil, `CREATE TABLE profiles (name)`, "store.foreign"},
		"another's id":     {nil, `PRAGMA application_id = 7`, "store.foreign"},
	} {
		path := filepath.Join(t.TempDir(), FileName)
		if check(os.WriteFile(path, c.content, 0o600)); c.sql != "" {
			runSQL(path, c.sql)
		}
		before := must(os.ReadFile(path))
		if _, err := Open(filepath.Dir(path)); refusalCode(err) != c.want {
			t.Errorf("%s: %v, want %s", name, err, c.want)
		}
		if !bytes.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

// A newer parlor that was killed leaves its last migration in the log, which closing would fold into the file.
func TestANewerLogIsLeftAsItIs(t *testing.T) {
	s, _ := openProfile(t)
	must(s.writer.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`))
	folder, before := t.TempDir(), map[string][]byte{}
	for _, suffix := range []string{"", "-wal"} {
		path := filepath.Join(folder, FileName+suffix)
		before[path] = must(os.ReadFile(s.Path() + suffix))
		check(os.WriteFile(path, before[path], 0o600))
	}
	if _, err := Open(folder); refusalCode(err) != "store.newer" {
		t.Error(err)
	}
	for path, content := range before {
		if !bytes.Equal(content, must(os.ReadFile(path))) {
			t.Errorf("%s was changed", path)
		}
	}
}

func TestAnyFolderHoldsOnePrivateFile(t *testing.T) {
	name := "a #1 100%41 &mode=ro 麻雀"
	if runtime.GOOS != "windows" {
		name += "?_pragma=query_only(1)"
	}
	folder := filepath.Join(t.TempDir(), name, "data")
	s := must(Open(folder))
	check(saveLargeGame(must(s.Profile(t.Context(), "")), "g"))
	for _, name := range []string{".", FileName, FileName + "-wal"} {
		if info := must(os.Stat(filepath.Join(folder, name))); info.Mode()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%s has mode %v", name, info.Mode())
		}
	}
	check(s.Close())
	if files := must(os.ReadDir(folder)); len(files) != 1 {
		t.Errorf("closing left %v", files)
	}
	if _, err := Open(s.Path()); refusalCode(err) != "store.not_a_folder" {
		t.Error(err)
	}
}

func TestProcessesCreateAndShareOneFile(t *testing.T) {
	const processes, games = 4, 10
	if folder := os.Getenv("PARLOR_TEST_FOLDER"); folder != "" {
		_, _ = os.Stdin.Read(make([]byte, 1)) // It ends for all at once.
		s := must(Open(folder))
		for i := range games {
			check(saveLargeGame(must(s.Profile(t.Context(), "shared")), fmt.Sprint(os.Getpid(), "-", i)))
		}
		check(s.Trouble())
		return // without closing, as if killed
	}
	folder := filepath.Join(t.TempDir(), "new")
	wait, start, err := os.Pipe()
	check(err)
	var children []*exec.Cmd
	for range processes {
		child := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
		child.Env = append(os.Environ(), "PARLOR_TEST_FOLDER="+folder, "GORACE=atexit_sleep_ms=0")
		child.Stdin, child.Stderr = wait, os.Stderr
		check(child.Start())
		children = append(children, child)
	}
	check(start.Close())
	for _, child := range children {
		if err := child.Wait(); err != nil {
			t.Error(err)
		}
	}
	s := must(Open(folder))
	defer func() { check(s.Close()) }()
	if got := must(must(s.Profile(t.Context(), "shared")).Tallies(t.Context(), "riichi"))["hands"]; got != processes*games {
		t.Errorf("%d hands were kept", got)
	}
}
