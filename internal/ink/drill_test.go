package ink

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/app/practice"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/drill/riichidrill"
	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/message"
)

var riichiDrillPen = Drill{Pen{Language: locale.English}, "riichi"}

func TestADrillsHandNamesItsHonours(t *testing.T) {
	lines := riichiDrillPen.Scene(drill.Question{Scene: riichidrill.Scene{Hand: []string{"1m", "3z", "3z", "7z"}}})
	if want := []string{"1m 337z", "3z West · 7z Red dragon"}; !slices.Equal(lines, want) {
		t.Errorf("got %q, want %q", lines, want)
	}
}

func TestAnUnsavedAnswerSaysSo(t *testing.T) {
	trouble := message.New("refusals/store.not_saving", "path", "parlor.db", "cause", message.New("refusals/store.full"))
	if said := strings.Join(riichiDrillPen.Explanation(practice.Marked{Unsaved: &trouble}), "\n"); !strings.Contains(said, "not being saved") {
		t.Errorf("it says %q", said)
	}
}
