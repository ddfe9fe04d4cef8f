package tui

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/app/practice"
	"github.com/parlor/parlor/internal/ink"
	"github.com/parlor/parlor/internal/locale"
	"github.com/parlor/parlor/internal/store/storetest"
)

func startDrill(t *testing.T, language locale.Language, kind, name string) *drilling {
	t.Helper()
	p, err := practice.For(storetest.Profile(t), kind)
	if err != nil {
		t.Fatal(err)
	}
	s := &practice.Sitting{Practice: p, Request: practice.Request{Drill: name, Seed: new(uint64(1))}, Length: 1, Limit: time.Second}
	if _, err := s.Advance(t.Context()); err != nil {
		t.Fatal(err)
	}
	return newDrilling(t.Context(), ink.Drill{Pen: ink.Pen{Language: language}, Kind: kind}, s)
}

func TestEveryDrillFitsAndRunsOutOfTime(t *testing.T) {
	for _, kind := range practice.Kinds() {
		for _, each := range practice.Drills(kind) {
			d := startDrill(t, "ru", kind, each.Name)
			var lines []string
			for ticking := true; ticking; {
				if lines = d.draw(leastWidth, leastHeight); len(lines) != leastHeight || widest(lines) > leastWidth {
					t.Fatalf("%s does not fit:\n%s", each.Name, strings.Join(lines, "\n"))
				}
				if _, ticking = d.pause(); ticking {
					if err := d.step(); err != nil {
						t.Fatal(err)
					}
				}
			}
			if screen := strings.Join(lines, "\n"); !strings.Contains(screen, d.Say("drill.late")) || d.sitting.Score != (practice.Score{Asked: 1, Millis: 1000}) {
				t.Errorf("%s ends with %+v and\n%s", each.Name, d.sitting.Score, screen)
			}
			if err := d.press("enter"); !errors.Is(err, errQuit) {
				t.Errorf("%s goes on after its last question: %v", each.Name, err)
			}
		}
	}
}

func TestATypedAnswerCanBeCorrected(t *testing.T) {
	d := startDrill(t, locale.English, "blackjack", "true-count")
	press := func(keys string) {
		for key := range strings.FieldsSeq(keys) {
			if err := d.press(key); err != nil {
				t.Fatal(err)
			}
		}
	}
	if press("enter z enter"); d.marked != nil || d.notice == "" {
		t.Fatalf("z was marked, or refused in silence: %+v", d.marked)
	}
	if press("backspace - 1 7 backspace enter"); d.marked == nil || d.marked.Verdict.Given != "-1" {
		t.Errorf("marked %+v; %s", d.marked, d.notice)
	}
}
