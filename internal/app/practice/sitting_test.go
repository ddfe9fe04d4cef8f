package practice

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"

	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

// readOnlyPupil has a card at each spot, in a file that not even root can write.
func readOnlyPupil(t *testing.T, spots ...string) *pupil {
	p, folder := newPupil(t), t.TempDir()
	first := must(store.Open(folder))
	p.profile = must(first.Profile(t.Context(), ""))
	p.blunder(spots...)
	closeErr := first.Close()
	path := filepath.Join(folder, store.FileName)
	file := must(os.ReadFile(path))
	file[18] = 3 // SQLite only reads a file whose "write version" is above 2.
	if err := cmp.Or(closeErr, os.WriteFile(path, file, 0o600)); err != nil {
		t.Fatal(err)
	}
	p.profile = must(storetest.In(t, folder).Profile(t.Context(), ""))
	return p
}

func TestASittingThatCannotBeSavedSaysSoAndAsksEachCardOnce(t *testing.T) {
	s := Sitting{Practice: readOnlyPupil(t, "a", "b", "c").Practice, Length: 5}
	asked := ""
	for must(s.Advance(t.Context())) {
		asked += s.Turn.Question.Spot
		marked := must(s.Answer(t.Context(), "yes", 0))
		if !marked.Verdict.Correct || marked.Returns != nil || marked.Unsaved == nil || marked.Unsaved.ID != "refusals/store.not_saving" {
			t.Fatalf("marked %+v", marked)
		}
	}
	if asked != "abc" {
		t.Errorf("asked %s", asked)
	}
}

func TestOnlyARightAnswerLeavesFewerCardsDue(t *testing.T) {
	p := newPupil(t)
	p.blunder("a", "b")
	s := Sitting{Practice: p.Practice}
	for i, answer := range []string{"no", "yes"} {
		must(s.Advance(t.Context()))
		if must(s.Answer(t.Context(), answer, 0)); s.Turn.Deck.Due != 2-i {
			t.Errorf("after %s, %d are due", answer, s.Turn.Deck.Due)
		}
	}
}
