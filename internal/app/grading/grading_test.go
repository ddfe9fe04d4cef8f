package grading

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/internal/app"
	"github.com/parlor/parlor/internal/coach"
	"github.com/parlor/parlor/internal/games"
	"github.com/parlor/parlor/internal/history"
	"github.com/parlor/parlor/internal/store"
	"github.com/parlor/parlor/internal/store/storetest"
)

type verdict struct {
	grade coach.Grade
	cost  store.Amount
}

func verdicts(t *testing.T, profile store.Profile, game string) (all []verdict) {
	if err := CatchUp(t.Context(), profile); err != nil {
		t.Fatal(err)
	}
	stored(t, profile, game)
	for _, d := range must(profile.Decisions(t.Context(), game)) {
		all = append(all, verdict{coach.Grade(d.Grade), d.Cost})
	}
	return all
}

func TestBlackjackIsGradedAsTheTableGradedIt(t *testing.T) {
	for preset, basis := range map[string]string{"single-deck": "shoe", "downtown": "count", "european": "fresh", "five-card": "shoe"} {
		profile, dice, asked := storetest.Profile(t), rand.New(rand.NewPCG(1, 2)), app.Query{"basis": basis}
		seat := sit(t, profile, app.Query{"game": "blackjack", "rules": preset, "seed": "3"})
		var live []verdict
		for view := (games.BlackjackView{}); view.Round < 12 || view.Turn != nil; view = seat.State().View.(games.BlackjackView) {
			must(app.CoachBlackjack(seat, asked))
			playAnything(seat, dice)
			if last := must(app.CoachBlackjack(seat, asked)).Last; last != nil && len(last.Advice.Options) > 1 {
				option, _ := last.Advice.Option(last.Played)
				live = append(live, verdict{option.Grade, store.AmountOf(option.Cost)})
			}
		}
		if got := verdicts(t, profile, seat.GameID()); !slices.Equal(got, live) || len(live) < 8 {
			t.Errorf("%s: stored %v, and the table said %v", preset, got, live)
		}
	}
}

func TestRiichiIsGradedAsTheTableGradedIt(t *testing.T) {
	for _, length := range []string{"east", "solo", "solo-silent"} {
		profile, dice := storetest.Profile(t), rand.New(rand.NewPCG(1, 2))
		seat := sit(t, profile, app.Query{"game": "riichi", "length": length, "bots": "efficient", "seed": "3"})
		var live []verdict
		var inPoints []bool
		for seat.GameID() == "" {
			playAnything(seat, dice)
			if last := must(app.CoachRiichi(t.Context(), seat, "")).Last; len(last.Advice.Options) > 1 {
				option := last.Advice.Find(must(last.Played.Parse()))
				live, inPoints = append(live, verdict{option.Grade, store.AmountOf(float64(option.Cost))}), append(inPoints, last.Advice.InPoints())
			}
		}
		got := verdicts(t, profile, seat.GameID())
		for i := range min(len(got), len(live)) {
			if !inPoints[i] {
				live[i].cost = got[i].cost
			}
		}
		if !slices.Equal(got, live) || len(live) < 5 {
			t.Errorf("%s: stored %v, and the table said %v", length, got, live)
		}
	}
}

func TestAMistakeMakesACardAndABadRoundBlocksNothing(t *testing.T) {
	profile := storetest.Profile(t)
	header := `{"preset":"vegas","seats":1}`
	for id, events := range map[string]string{"garbled": `{`, "panics": `{"events":[{"event":"bet","seat":5}]}`} {
		if err := profile.Save(store.Game{ID: id, Kind: history.Blackjack, Version: 1, Header: header}, store.Round{Number: 1, Events: events}); err != nil {
			t.Fatal(err)
		}
	}
	seat := sit(t, profile, app.Query{"game": "blackjack", "stack": "T,A,K,9,5"})
	for _, action := range []games.BlackjackAction{{Type: games.Bet, Amount: 5 * games.MinBet}, {Type: "decline"}, {Type: "hit"}} {
		must(app.Play(seat, action))
	}
	waiting := must(profile.Store().Ungraded(t.Context(), 3))[2]
	if cards := must(grade(t.Context(), waiting)).Cards; len(cards) != 1 || !strings.HasPrefix(cards[0].Key, "pair/T/A") {
		t.Errorf("cards %+v", cards)
	}
	var reported [][2]int
	err := CatchUpReporting(OnCores(t.Context(), 1), profile, func(done, total int) { reported = append(reported, [2]int{done, total}) })
	if err != nil || !slices.Equal(reported, [][2]int{{1, 3}, {2, 3}, {3, 3}}) {
		t.Fatal(reported, err)
	}
	round := must(profile.Timeline(t.Context(), seat.GameID()))[0]
	if round.Decisions != 2 || round.Mistakes != 1 || round.Net.Units() != -1 || round.Cost.Units() < 1 || round.Expected >= 0 || round.Expected.Units() < -0.01 {
		t.Errorf("declining insurance and hitting 20 gave %+v", round)
	}
}

func TestNobodyWaitsForAnotherProfilesGrades(t *testing.T) {
	mine := storetest.Profile(t)
	theirs := must(mine.Store().Profile(t.Context(), "Ann"))
	for _, profile := range []store.Profile{theirs, mine, theirs} {
		seat := sit(t, profile, app.Query{"game": "blackjack", "rules": "pocket", "stack": "T,6,K,9,5"})
		must(app.Play(seat, games.BlackjackAction{Type: games.Deal}))
		must(app.Play(seat, games.BlackjackAction{Type: "hit"}))
	}
	if err := CatchUp(t.Context(), mine); err != nil {
		t.Fatal(err)
	}
	if got := []int{must(mine.Waiting(t.Context())), must(theirs.Waiting(t.Context()))}; !slices.Equal(got, []int{0, 2}) {
		t.Errorf("rounds waiting: %v", got)
	}
}

func TestAGraderStandsAsideForACrowd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const crowded = 10 * lull
		grader, began := &Grader{}, time.Now()
		go func() {
			for ; time.Since(began) < crowded; time.Sleep(lull / (2 * crowd)) {
				grader.Wake()
			}
		}()
		if !grader.awaitQuiet(t.Context()) || time.Since(began) != crowded+lull {
			t.Errorf("it began after %v", time.Since(began))
		}
	})
}

func TestAGraderFollowsPlay(t *testing.T) {
	profile := storetest.Profile(t)
	grader := Start(profile.Store())
	defer grader.Stop()
	tables := app.NewTables(profile.Store(), grader.Wake)
	seat := must(tables.SitAlone(t.Context(), profile, app.Query{"game": "blackjack", "rules": "pocket", "stack": "T,6,K,9,5"}))
	must(app.Play(seat, games.BlackjackAction{Type: games.Deal}))
	must(app.Play(seat, games.BlackjackAction{Type: "hit"}))
	for must(profile.Store().Waiting(t.Context())) > 0 {
		time.Sleep(10 * time.Millisecond)
	}
	if decisions := must(profile.Decisions(t.Context(), seat.GameID())); len(decisions) != 1 {
		t.Errorf("decisions %v", decisions)
	}
}
