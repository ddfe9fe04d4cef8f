package store

import (
	"slices"
	"testing"
)

func TestAJournalTakesEachNumberOnceAndForgetsOldTables(t *testing.T) {
	s, _ := openProfile(t)
	journal := s.Journal()
	fresh := []bool{
		must(journal.Append("a", 0, []string{"open", "join"})), must(journal.Append("a", 1, []string{"other", "more"})),
		must(journal.Append("b", 0, []string{"open"})),
	}
	if entries := must(journal.Entries("a")); !slices.Equal(fresh, []bool{true, false, true}) || !slices.Equal(entries, []string{"open", "join"}) || s.Trouble() != nil {
		t.Errorf("%v left %v and %v", fresh, entries, s.Trouble())
	}
	must(s.writer.Exec(`UPDATE journal SET at = 1 WHERE number = 0`))
	check(journal.Prune(t.Context(), 2))
	if a, b := must(journal.Entries("a")), must(journal.Entries("b")); len(a) != 2 || len(b) != 0 {
		t.Errorf("pruning left %v and %v", a, b)
	}
}
