package review

import (
	"slices"
	"testing"
	"testing/cryptotest"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/app/grading"
	"github.com/parlor/parlor/internal/coach/riichicoach/tablecoach"
	"github.com/parlor/parlor/internal/drill"
	"github.com/parlor/parlor/internal/drill/riichidrill"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

func TestAHandAmongPeopleIsReviewedAndDrilledWithoutABotsMoves(t *testing.T) {
	const ownDiscards = 4
	cryptotest.SetGlobalRandom(t, 1) // A shared table takes no seed, and not every deal allows a mistake.
	profile := storetest.Profile(t)
	tables := app.NewTables(profile.Store(), func() {})
	defer tables.Close()
	at := must(tables.Open(t.Context(), store.Profile{}, app.Query{"game": "riichi", "bots": "passive", "pace": "instant"}))
	host, _, _ := app.Join(at, store.Profile{}, "A")
	guest, _, _ := app.Join(at, profile, "B")
	must(0, host.Start())
	view := func() games.RiichiView { return guest.State().View.(games.RiichiView) }
	for view().Result == nil {
		if len(view().Players[1].River) == ownDiscards {
			must(0, guest.HandOver(1))
		}
		for _, seat := range []*app.Seat{host, guest} {
			// The coach's last choice makes mistakes to drill.
			if now := must(app.CoachRiichi(t.Context(), seat, "")).Now; now != nil {
				options := slices.DeleteFunc(now.Options, func(o tablecoach.Option) bool { return o.Action.Kind == "nine-terminals" })
				must(app.Play(seat, options[len(options)-1].Action))
			}
		}
	}
	must(0, grading.CatchUp(t.Context(), profile))
	replay, graded := must(RiichiReplayOf(t.Context(), profile, guest.GameID(), 1)), must(profile.Decisions(t.Context(), guest.GameID()))
	handedOver := slices.IndexFunc(replay.Steps, func(s RiichiStep) bool { return s.Auto })
	if handedOver < 0 || len(graded) == 0 || replay.Retry || len(replay.Steps[0].Hidden) > 0 {
		t.Fatalf("the bot's first step is %d, %d moves are graded, and the deal shows %v", handedOver, len(graded), replay.Steps[0].Hidden)
	}
	for _, step := range replay.Steps[handedOver:] {
		if _, err := RiichiVerdictOn(t.Context(), profile, guest.GameID(), 1, step.Event); err == nil || step.Auto != (step.Played != nil) {
			t.Errorf("step %d has a verdict, or an unmarked move", step.Event)
		}
	}
	card := must(profile.Deck(history.Riichi, "").Due(t.Context(), store.Now(), 0, 1))[0]
	question := must(riichidrill.Drills{}.Ask(t.Context(), drill.Position(card.Position)))
	if last := graded[len(graded)-1]; last.Event > handedOver || card.Event > handedOver || question.Scene == nil {
		t.Errorf("the bot took over at %d, but %+v was graded, and the card of %d asks %v", handedOver, last, card.Event, question.Prompt)
	}
}
