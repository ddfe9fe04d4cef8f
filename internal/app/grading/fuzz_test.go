package grading

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/riichi"
)

// samples are rounds of the first format, each as its kind, its header and its events.
func samples(t testing.TB) (all [][3]string) {
	for _, path := range must(filepath.Glob("../../history/testdata/v1/*.jsonl")) {
		kind, _, _ := strings.Cut(filepath.Base(path), "-")
		lines := strings.Split(strings.TrimSpace(string(must(os.ReadFile(path)))), "\n")
		for _, round := range lines[1:] {
			all = append(all, [3]string{kind, lines[0], round})
		}
	}
	if len(all) == 0 {
		t.Fatal("no samples")
	}
	return all
}

// use does with a valid round all that the product does, and reports whether it was valid.
func use(t *testing.T, kind, header, events string) bool {
	validate, err := history.Validate(kind, history.Version, header)
	if err == nil {
		_, err = validate(events)
	}
	if err != nil {
		return false
	}
	game := store.Game{Kind: kind, Version: history.Version, Header: header}
	grading, _ := grade(t.Context(), store.Ungraded{Game: game, Number: 1, Events: events})
	if kind == history.Blackjack {
		h, round := must(history.Read[history.BlackjackHeader](1, header)), must(history.Read[history.BlackjackRound](1, events))
		for _, d := range grading.Decisions {
			if table, err := games.RetryBlackjack(h, round, d.Event, nil); err == nil {
				table.View(0)
			}
		}
		return true
	}
	h, hand := must(history.Read[history.RiichiHeader](1, header)), must(history.Read[history.RiichiHand](1, events))
	viewer := must(games.NewRiichiViewer(must(h.Rules()), h.Seat))
	for _, e := range hand.Events {
		must(viewer.Hear(e))
		viewer.View()
	}
	setup := games.RiichiSetup{Rules: must(h.Rules()), People: riichi.Seats, Retry: &games.RiichiRetry{Hand: hand, Seat: h.Seat, Event: len(hand.Events) - 1}}
	_, _ = games.NewRiichi(setup)
	return true
}

func FuzzAValidRoundCanBeUsed(f *testing.F) {
	for _, sample := range samples(f) {
		f.Add(sample[0], sample[1], sample[2])
	}
	f.Fuzz(func(t *testing.T, kind, header, events string) { use(t, kind, header, events) })
}

// Changes of whole events and fields reach further than a fuzzer's changes of bytes.
func TestATamperedRoundIsRefusedOrCanBeUsed(t *testing.T) {
	dice, all, valid := rand.New(rand.NewPCG(1, 2)), samples(t), 0
	const tries = 300
	for range tries {
		sample := all[dice.IntN(len(all))]
		var round map[string]any
		if err := json.Unmarshal([]byte(sample[2]), &round); err != nil {
			t.Fatal(err)
		}
		delete(round, "basis") // A fresh shoe is quicker to grade.
		events := round["events"].([]any)
		at, other := dice.IntN(len(events)), dice.IntN(len(events))
		switch dice.IntN(4) {
		case 0:
			events = slices.Delete(events, min(at, other), max(at, other))
		case 1:
			events = slices.Insert(events, at, events[other])
		case 2:
			events[at], events[other] = events[other], events[at]
		default:
			field := []string{"seat", "from", "hand", "tile", "card", "action", "phase"}[dice.IntN(7)]
			events[at].(map[string]any)[field] = events[other].(map[string]any)[field]
		}
		if round["events"] = events; use(t, sample[0], sample[1], history.Write(round)) {
			valid++
		}
	}
	if valid == 0 || valid == tries {
		t.Errorf("%d of %d were valid", valid, tries)
	}
}
