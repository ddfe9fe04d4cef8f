package store

import (
	"os"
	"strconv"
	"testing"
)

func TestTheLogIsCopiedOutsideCommits(t *testing.T) {
	s, p := openProfile(t)
	size := func(suffix string) int64 { return must(os.Stat(s.Path() + suffix)).Size() }
	empty := size("")
	for i := range commitsPerCheckpoint {
		check(saveLargeGame(p, strconv.Itoa(i)))
	}
	s.checkpointer.close()
	if size("-wal") >= longestLog {
		t.Fatal("the log grew until SQLite copied it")
	}
	if size("") <= empty {
		t.Error("nothing has reached the file")
	}
}

func TestTheLogShrinksAfterALargeWrite(t *testing.T) {
	s, p := openProfile(t)
	must(s.writer.Exec(`INSERT INTO journal VALUES ('large', 0, 0, hex(zeroblob(?)))`, longestLog/2+100_000))
	check(saveLargeGame(p, "next"))
	if size := must(os.Stat(s.Path() + "-wal")).Size(); size > longestLog {
		t.Errorf("the log has %d bytes", size)
	}
}
