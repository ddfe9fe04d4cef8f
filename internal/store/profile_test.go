package store

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/typed"
)

func TestProfileNames(t *testing.T) {
	for _, name := range []string{"", "Mei", "雀士 <b>'; --", "👩\u200d🔬", strings.Repeat("я", typed.LongestName)} {
		if got, err := ProfileName(" " + name + " "); got != name || err != nil {
			t.Errorf("%q became %q: %v", name, got, err)
		}
	}
	for _, name := range []string{"a\x1b[2J", "a\nb", "a\u202eb", "a\u2066b", "\u200d", "\xff", strings.Repeat("я", typed.LongestName+1)} {
		if _, err := ProfileName(name); refusalCode(err) != "store.bad_name" {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestRenamingKeepsAndDeletingLeavesNothing(t *testing.T) {
	s, p := openProfile(t)
	ctx := t.Context()
	check(saveLargeGame(p, "g"))
	check(must(s.Ungraded(ctx, 1))[0].Grade(Grading{Decisions: []Decision{{Topic: "defence"}}, Cards: []Card{{Key: "k", Position: "{}"}}}))
	check(p.Choose(map[string]json.RawMessage{"muted": []byte("true")}))
	check(s.RenameProfile("", "Mei"))
	if got := must(s.Profiles(ctx)); !slices.Equal(got, []ProfileSums{{"", 0, 0}, {"Mei", 1, 1}}) {
		t.Errorf("profiles %v", got)
	}
	for want, err := range map[string]error{
		"store.name_taken": s.CreateProfile("Mei "), "store.no_name": s.RenameProfile("Mei", " "), "store.no_profile": s.DeleteProfile("Ana"),
	} {
		if refusalCode(err) != want {
			t.Errorf("%v, want %s", err, want)
		}
	}
	check(s.DeleteProfile("Mei"))
	for _, table := range []string{"settings", "games", "rounds", "decisions", "cards", "tallies", "minutes", "spots"} {
		var rows int
		if check(s.readers.QueryRow(`SELECT count(*) FROM ` + table).Scan(&rows)); rows > 0 {
			t.Errorf("%s still has %d rows", table, rows)
		}
	}
	check(s.CreateProfile("Ana"))
	if err := saveLargeGame(p, "late"); err == nil {
		t.Error("a deleted profile's table saved a game")
	}
}

func TestSettingsChangeAllOrNone(t *testing.T) {
	_, p := openProfile(t)
	check(p.Choose(map[string]json.RawMessage{"bet": []byte("25")}))
	if err := p.Choose(map[string]json.RawMessage{"bet": []byte("50"), "a b": []byte("1")}); refusalCode(err) != "store.bad_setting" {
		t.Error(err)
	}
	if got := must(p.Settings(t.Context())); len(got) != 1 || string(got["bet"]) != "25" {
		t.Errorf("settings %s", got)
	}
}
